#pragma once

#include <memory>

#include "eqlab/core/budget.hpp"
#include "eqlab/core/decision_tree.hpp"
#include "eqlab/core/hypothesis_class.hpp"

namespace eqlab {

class DepthSearch;

/// The Littlestone dimension of the version spaces of one class: the greatest depth of a complete
/// binary tree of instances, with two different labels at each node, whose every path some
/// hypothesis follows. One hypothesis has dimension 0, and the empty space -1.
///
/// Answers are remembered, so keep one object for many questions, and one for each thread. The
/// class and the budget must outlive it. Every call may throw LimitReached, and leaves the object
/// usable.
class Littlestone {
 public:
  Littlestone(const HypothesisClass& cls, Budget& budget);
  Littlestone(Littlestone&&) noexcept;
  Littlestone& operator=(Littlestone&&) noexcept;
  ~Littlestone();

  [[nodiscard]] int of(const VersionSpace& space);
  /// Whether of(space) >= depth; often much cheaper than of().
  [[nodiscard]] bool at_least(const VersionSpace& space, int depth);
  /// The shattered tree of depth of(space) that takes at each node the lowest instance, then the
  /// lowest pair of labels, that reaches the depth. The space must not be empty.
  [[nodiscard]] DecisionTree shattered_tree(const VersionSpace& space);

 private:
  std::unique_ptr<DepthSearch> search_;
};

}  // namespace eqlab
