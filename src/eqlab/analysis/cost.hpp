#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "eqlab/core/budget.hpp"
#include "eqlab/protocol/learner.hpp"

namespace eqlab {

/// Makes a learner for each thread.
using LearnerFactory = std::function<std::unique_ptr<Learner>()>;

/// The learner's exact expected number of queries for each target. Throws LimitReached, and
/// InputError if the learner or the adversary breaks its contract.
[[nodiscard]] std::vector<Rational> expected_costs(const Environment& environment,
                                                   const LearnerFactory& make, Count count,
                                                   Budget& budget);

}  // namespace eqlab
