#pragma once

#include <vector>

#include "eqlab/core/budget.hpp"
#include "eqlab/core/enclosure.hpp"
#include "eqlab/core/hypothesis_class.hpp"

/// The dimensions of a whole class. None throws LimitReached: the value is exact unless the budget
/// runs out, and then both its ends are proven.
namespace eqlab {

struct VcDimension {
  /// Exact unless the budget ran out.
  Enclosure value;
  /// As many instances as the lower bound, increasing, on which every labelling occurs.
  std::vector<std::size_t> shattered;
};

/// Throws InputError if an instance has more than two labels.
[[nodiscard]] VcDimension vc_dimension(const HypothesisClass& cls, Budget& budget);

/// BL(V) = max over splitting x, min over labels y in use at x, of 1 + BL({h in V: h(x) != y}).
[[nodiscard]] Enclosure bandit_ldim(const HypothesisClass& cls, Budget& budget);

/// RL(V) = max over splitting x of (1 + RL(V0) + RL(V1)) / 2. Throws InputError if an instance has
/// more than two labels.
[[nodiscard]] Enclosure randomized_ldim(const HypothesisClass& cls, Budget& budget);

}  // namespace eqlab
