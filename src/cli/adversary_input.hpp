#pragma once

#include <memory>

#include "cli/invocation.hpp"
#include "eqlab/adversaries/spec.hpp"
#include "eqlab/protocol/environment.hpp"

namespace eqlab::cli {

[[nodiscard]] Option adversary_option();
[[nodiscard]] Option feedback_option();
[[nodiscard]] Option count_option();

/// The adversary of --adversary, and the rules that it sets with --feedback.
struct LoadedAdversary {
  AdversarySpec spec;
  std::unique_ptr<Adversary> adversary;
  Environment environment;
};

/// Also introduces the adversary and the feedback in the output.
[[nodiscard]] LoadedAdversary load_adversary(Invocation& invocation, const HypothesisClass& cls);
[[nodiscard]] Feedback load_feedback(const Invocation& invocation);
[[nodiscard]] Count load_count(const Invocation& invocation);

}  // namespace eqlab::cli
