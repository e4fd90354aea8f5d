#pragma once

#include "eqlab/game/zero_sum.hpp"

namespace eqlab::reference {

/// strategy * matrix.
[[nodiscard]] std::vector<Rational> against_columns(const Matrix<Rational>& matrix,
                                                    const std::vector<Rational>& strategy);

/// The lexicographically greatest of the row strategies of least worst loss, found among all the
/// vertices of {(x, v): x is a strategy, x * loss <= v}. For a few rows and columns.
[[nodiscard]] std::vector<Rational> greatest_optimal_vertex(const Matrix<Rational>& loss);

/// What solve_loss_game returns, by the textbook simplex method with one objective after another.
[[nodiscard]] GameSolution loss_game_by_tableau(const Matrix<Rational>& loss);

}  // namespace eqlab::reference
