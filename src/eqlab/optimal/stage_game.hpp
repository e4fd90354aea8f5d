#pragma once

#include <vector>

#include "eqlab/core/matrix.hpp"
#include "eqlab/game/zero_sum.hpp"

namespace eqlab::planning {

/// One round against a target that is chosen anew. Rows are queries and columns targets.
struct StageGame {
  /// The expected cost of this round and the later ones, unless play comes straight back.
  Matrix<Rational> loss;
  /// The chance that play comes straight back.
  Matrix<Rational> again;
};

enum class Side { kLower, kUpper };

/// A bound on the game's value, with the mixed query (`row`) or the mixed target (`column`) that
/// proves it. `guess` is a bound on the same side, and the result is the value itself if the two
/// are equal and `rounded` is false. Numbers that grow too long are rounded outward.
struct StageBound : GameSolution {
  bool rounded = false;
};
[[nodiscard]] StageBound bound_stage(const StageGame& game, const Rational& guess, Side side,
                                     Budget& budget);

/// The value if the learner must be deterministic. `row` is its query, and `column` is empty.
[[nodiscard]] StageBound bound_pure_stage(const StageGame& game, Side side);

}  // namespace eqlab::planning
