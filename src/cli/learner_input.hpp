#pragma once

#include "cli/invocation.hpp"
#include "eqlab/analysis/policy.hpp"
#include "eqlab/learners/learners.hpp"

namespace eqlab::cli {

/// --ties and --weights.
[[nodiscard]] Options rule_options();
[[nodiscard]] LearnerOptions load_rules(const Invocation& invocation, const HypothesisClass& cls);

/// --learner with its rules, --adversary, --feedback and --count.
[[nodiscard]] Options interaction_options();
/// Checks the learner against the environment, and introduces it and the count in the output.
[[nodiscard]] LearnerFactory load_learner(Invocation& invocation, const Environment& environment);

/// The hypothesis that --target names; nothing for "uniform", the default.
[[nodiscard]] std::optional<std::size_t> load_target(const Invocation& invocation,
                                                     const HypothesisClass& cls);

}  // namespace eqlab::cli
