#include "eqlab/dimension/dimensions.hpp"

#include "eqlab/dimension/depth_search.hpp"
#include "eqlab/dimension/randomized_search.hpp"
#include "eqlab/dimension/vc_search.hpp"

namespace eqlab {

VcDimension vc_dimension(const HypothesisClass& cls, Budget& budget) {
  return VcSearch(cls, budget).dimension();
}

Enclosure bandit_ldim(const HypothesisClass& cls, Budget& budget) {
  return DepthSearch(cls, DepthSearch::Kind::kBandit, budget).bounds(cls.all());
}

Enclosure randomized_ldim(const HypothesisClass& cls, Budget& budget) {
  return RandomizedSearch(cls, budget).bounds();
}

}  // namespace eqlab
