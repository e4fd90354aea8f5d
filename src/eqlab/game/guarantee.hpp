#pragma once

#include "eqlab/game/mix.hpp"

namespace eqlab::game {

/// The strategy nearest to floating-point weights on `rows`, or no rows if none is positive.
[[nodiscard]] Mix nearest_strategy(std::span<const std::size_t> rows,
                                   std::span<const double> weights);

/// The greatest entry of strategy * matrix if `sign` is 1, and the least if it is -1. Throws
/// std::logic_error unless the weights are probabilities.
[[nodiscard]] Rational extreme_payoff(const LossView& matrix, const Mix& strategy, int sign);

}  // namespace eqlab::game
