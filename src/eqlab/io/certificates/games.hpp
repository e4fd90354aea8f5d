#pragma once

#include "eqlab/game/zero_sum.hpp"
#include "eqlab/io/json.hpp"

namespace eqlab {

/// Proves the value of the game in which the row player maximises `payoff`.
[[nodiscard]] Json matrix_game_certificate(const Matrix<Rational>& payoff,
                                           const GameSolution& solution);

}  // namespace eqlab
