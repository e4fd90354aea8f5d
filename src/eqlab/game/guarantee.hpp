#pragma once

#include <functional>

#include "eqlab/core/budget.hpp"
#include "eqlab/game/mix.hpp"

namespace eqlab::game {

/// A strategy for each player.
struct StrategyPair {
  Mix row;
  Mix column;
};

/// Runs `task` for each player: side by side if the budget has threads and the support is large.
void for_both_players(std::size_t support, Budget& budget, const std::function<void(Player)>& task);

/// True if both mixes are probability distributions with the same level, no column makes the row's
/// lose more, and no row loses less against the column's. Every value rests on this test alone.
[[nodiscard]] bool proves_value(const LossView& loss, const StrategyPair& pair, Budget& budget);

/// The strategy nearest to floating-point weights on `rows`, or no rows if none is positive.
[[nodiscard]] Mix nearest_strategy(std::span<const std::size_t> rows,
                                   std::span<const double> weights);

/// The greatest entry of strategy * matrix if `sign` is 1, and the least if it is -1.
[[nodiscard]] Rational extreme_payoff(const LossView& matrix, const Mix& strategy, int sign);

}  // namespace eqlab::game
