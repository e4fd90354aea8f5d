#pragma once

#include <vector>

#include "eqlab/core/budget.hpp"
#include "eqlab/core/matrix.hpp"
#include "eqlab/core/rational.hpp"

namespace eqlab {

/// The value of a zero-sum game, with an optimal mixed strategy for each player.
struct GameSolution {
  Rational value;
  std::vector<Rational> row;
  std::vector<Rational> column;
};

/// Solves the game in which the row player maximises `payoff`. Among optimal strategies the choice
/// depends only on the matrix. Throws InputError on an empty matrix, and LimitReached.
[[nodiscard]] GameSolution solve_game(const Matrix<Rational>& payoff, Budget& budget);

/// Solves the game in which the row player minimises `loss`. `row` is the lexicographically
/// greatest optimal strategy: as much weight as possible on row 0, then on row 1, and so on.
[[nodiscard]] GameSolution solve_loss_game(const Matrix<Rational>& loss, Budget& budget);

}  // namespace eqlab
