#pragma once

#include <vector>

#include "eqlab/core/budget.hpp"
#include "eqlab/game/loss_view.hpp"

namespace eqlab::game {

/// What floating point makes of a game. Nothing rests on it until exact arithmetic agrees.
struct Guess {
  /// Square, and empty only if the budget ran out before the first pivot.
  Lines support;
  /// Roughly proportional to the probabilities of those lines.
  std::vector<double> row_weights;
  std::vector<double> column_weights;
};

/// Runs the simplex method in doubles on the `kept` lines of a game given by its columns, and
/// numbers the support within `kept`. `guess` is also filled in when LimitReached is thrown.
void guess_in_doubles(const Matrix<double>& by_columns, const Lines& kept, Choice choice,
                      Guess& guess, Budget& budget);

/// The same with about 100 or 1,000 digits, for entries or gaps that doubles cannot tell apart.
enum class Digits { kHundred, kThousand };
[[nodiscard]] Lines guess_in_long_floats(const LossView& loss, Digits digits, Choice choice,
                                         Budget& budget);

}  // namespace eqlab::game
