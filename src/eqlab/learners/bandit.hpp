#pragma once

#include <memory>

#include "eqlab/learners/experts.hpp"

namespace eqlab {

/// BLMMN's bandit-feedback algorithm (Appendix D.1) with any rule for the weights.
[[nodiscard]] std::unique_ptr<Learner> make_bandit_learner(const Environment& environment,
                                                           ExpertRule rule, Budget& budget);

/// Whether to round the weights when the user does not say: exact ones suit only short runs.
[[nodiscard]] inline bool rounds_weights_by_default(const HypothesisClass& cls) {
  return cls.hypotheses() > 10;
}

}  // namespace eqlab
