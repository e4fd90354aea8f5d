#pragma once

#include <cstdint>
#include <optional>

#include "eqlab/core/budget.hpp"
#include "eqlab/game/guarantee.hpp"

namespace eqlab::game {

/// The revised simplex method in exact arithmetic, from any square `guess` at the support. A right
/// guess is confirmed without a pivot. Each pivot spends the area of its support from `effort`, and
/// the result is empty if that runs out; otherwise it has passed proves_value().
[[nodiscard]] std::optional<StrategyPair> exact_simplex(const LossView& loss, Lines guess,
                                                        Choice choice, std::uint64_t effort,
                                                        Budget& budget);

}  // namespace eqlab::game
