#pragma once

#include <cstdint>
#include <vector>

#include "eqlab/core/budget.hpp"
#include "eqlab/search/rows.hpp"

namespace eqlab {

/// From `least` to `most`, both included.
struct CountRange {
  std::size_t least = 1;
  std::size_t most = 1;
  [[nodiscard]] bool contains(std::size_t value) const { return least <= value && value <= most; }
  friend bool operator==(const CountRange&, const CountRange&) = default;
};

/// Part `index` of `count`, from 1.
struct Shard {
  std::uint64_t index = 1;
  std::uint64_t count = 1;
  friend bool operator==(const Shard&, const Shard&) = default;
};

/// Orderly generation (Read 1978): each class of the given sizes exactly once up to isomorphism,
/// as its canonical matrix. Canonical matrices form a tree under adding a last row, so nothing
/// needs remembering but the branches that are still to be walked.
///
/// A branch is a canonical matrix followed by one more row. It stands for that row and every later
/// one in its place, each with all its extensions.
struct Enumeration {
  CountRange hypotheses;
  std::size_t instances = 1;
  /// The most labels at one instance.
  std::size_t labels = 2;
  Shard shard;

  struct Step {
    std::vector<LabelRows> classes;
    /// What is left of the branch. Walking the last first keeps their number small.
    std::vector<LabelRows> branches;
  };

  /// The branch that holds every class.
  [[nodiscard]] static LabelRows root(std::size_t instances);
  /// Walks `branch` until it ends or `effort` matrices have been tried. Throws InputError if its
  /// size or labels do not fit, and LimitReached.
  [[nodiscard]] Step walk(const LabelRows& branch, std::size_t effort, Budget& budget) const;
};

}  // namespace eqlab
