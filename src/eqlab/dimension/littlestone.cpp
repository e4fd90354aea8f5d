#include "eqlab/dimension/littlestone.hpp"

#include "eqlab/dimension/depth_search.hpp"

namespace eqlab {

Littlestone::Littlestone(const HypothesisClass& cls, Budget& budget)
    : search_(std::make_unique<DepthSearch>(cls, DepthSearch::Kind::kLittlestone, budget)) {}
Littlestone::Littlestone(Littlestone&&) noexcept = default;
Littlestone& Littlestone::operator=(Littlestone&&) noexcept = default;
Littlestone::~Littlestone() = default;

int Littlestone::of(const VersionSpace& space) { return search_->of(space); }

bool Littlestone::at_least(const VersionSpace& space, int depth) {
  return search_->at_least(space, depth);
}

DecisionTree Littlestone::shattered_tree(const VersionSpace& space) {
  const int depth = of(space);
  return search_->witness(space, depth, depth, UINT64_MAX).tree;
}

}  // namespace eqlab
