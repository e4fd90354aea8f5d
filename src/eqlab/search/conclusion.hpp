#pragma once

#include <span>
#include <vector>

#include "eqlab/search/driver.hpp"

namespace eqlab {

/// The classes with some numbers of hypotheses on one number of instances.
struct SizeBand {
  CountRange hypotheses;
  std::size_t instances;
  friend bool operator==(const SizeBand&, const SizeBand&) = default;
};

/// What one or more shards of a search have established.
struct Conclusion {
  /// Sizes past the first with a counterexample are left out, unless the search was to keep going:
  /// how much of them was seen is an accident.
  Tallies sizes;
  Tally total;
  /// The sizes of which these shards have examined every class that is theirs.
  std::vector<SizeBand> exhausted;
  /// True if these shards have no work left that could change the result.
  bool complete = false;
  /// True if they are all the shards.
  bool whole = false;
  /// True if there is a counterexample and every class of a smaller size satisfies the claim.
  bool smallest = false;
};

/// `shards` must be different shards of one question.
[[nodiscard]] Conclusion conclude(std::span<const SearchState> shards);

}  // namespace eqlab
