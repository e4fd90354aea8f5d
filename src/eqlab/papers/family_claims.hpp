#pragma once

#include <span>

#include "eqlab/adversaries/spec.hpp"
#include "eqlab/claims/claim.hpp"
#include "eqlab/optimal/optimal.hpp"

namespace eqlab::papers {

/// AD's claims that `check` decides only when they are named. Those about one family recognise it
/// from the matrix, and are not-applicable to any other class.
[[nodiscard]] std::span<const Claim> family_claims();

/// The construction of AD's Theorem 25, for a binary class.
struct ShatteredCube {
  std::size_t dimension = 0;
  /// Almost uniform on a largest shattered set.
  AdversarySpec adversary;
  /// The target is the first row with a random labelling of that set.
  OptimalOptions question;
};
/// May throw LimitReached.
[[nodiscard]] ShatteredCube shattered_cube(const HypothesisClass& cls, Budget& budget);

/// The best consistent learner for a uniform target, counted as AD count, with a cap on effort.
[[nodiscard]] OptimalOptions best_for_uniform_target();

}  // namespace eqlab::papers
