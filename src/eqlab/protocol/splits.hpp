#pragma once

#include <vector>

#include "eqlab/core/hypothesis_class.hpp"

namespace eqlab {

/// An instance on which a version space V disagrees, with the non-empty V_{x->y} by label.
struct Split {
  std::size_t instance;
  std::vector<Cell> cells;
};

/// By increasing instance.
[[nodiscard]] std::vector<Split> splits_of(const HypothesisClass& cls, const VersionSpace& space);

}  // namespace eqlab
