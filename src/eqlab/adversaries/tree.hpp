#pragma once

#include "eqlab/adversaries/spec.hpp"
#include "eqlab/core/budget.hpp"

namespace eqlab {

/// BLMMN's A* (Appendix C.2): the adversary of the canonical shattered tree of depth Ldim.
[[nodiscard]] AdversarySpec a_star(const HypothesisClass& cls, Budget& budget);

}  // namespace eqlab
