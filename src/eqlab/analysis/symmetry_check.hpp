#pragma once

#include <optional>
#include <string>

#include "eqlab/core/budget.hpp"
#include "eqlab/protocol/environment.hpp"

namespace eqlab {

/// Whether an adversary meets BLMMN Definition 1.
struct SymmetryCheck {
  struct Fault {
    Position position;
    std::size_t hypothesis;
    std::size_t target;
    /// What is wrong, in words.
    std::string cause;
  };
  /// The first pair whose answer is not a distribution over counterexamples and ACCEPT, or changes
  /// when query and target swap.
  std::optional<Fault> fault;
  /// How many positions, and unordered pairs in all of them, were checked.
  std::size_t positions = 0;
  std::size_t pairs = 0;
};

/// Checks every pair after every history. If the adversary reads the version space, it checks the
/// pairs within each position that consistent queries can reach. Throws LimitReached.
[[nodiscard]] SymmetryCheck check_symmetry(const Environment& environment, Budget& budget);

}  // namespace eqlab
