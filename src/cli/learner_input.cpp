#include "cli/learner_input.hpp"

#include <fmt/format.h>

#include "cli/adversary_input.hpp"
#include "eqlab/core/errors.hpp"
#include "eqlab/learners/bandit.hpp"

namespace eqlab::cli {

Options rule_options() {
  return {{"--ties", "RULE", "lowest (default), highest, uniform or order:I,J,..."},
          {"--weights", "exact|rounded",
           "The bandit learner's weights (default: exact up to 10 hypotheses)"}};
}

LearnerOptions load_rules(const Invocation& invocation, const HypothesisClass& cls) {
  return {at_place("--ties", [&] { return parse_ties(invocation.text("--ties", "lowest"), cls); }),
          invocation.has("--weights") ? invocation.text("--weights") == "rounded"
                                      : rounds_weights_by_default(cls)};
}

Options interaction_options() {
  std::vector<std::string_view> names;
  for (const LearnerKind& kind : learner_kinds()) names.push_back(kind.name);
  return joined({{{"--learner", "L", fmt::format("Required: {}", fmt::join(names, ", "))}},
                 rule_options(),
                 {adversary_option(), feedback_option(), count_option()}});
}

LearnerFactory load_learner(Invocation& invocation, const Environment& environment) {
  const std::string name = invocation.required("--learner");
  const LearnerOptions options = load_rules(invocation, environment.cls);
  Budget& budget = invocation.budget();
  LearnerFactory make = [=, &budget] { return make_learner(name, environment, options, budget); };
  make();

  const std::string count = invocation.text("--count", "accepted");
  Json keys = {{"learner", name}, {"count", count}};
  std::string line = "learner: " + name;
  const std::span<const LearnerKind> kinds = learner_kinds();
  if (find_named(kinds, "learner", name).breaks_ties) {
    keys["ties"] = invocation.text("--ties", "lowest");
    line += ", ties " + invocation.text("--ties", "lowest");
  } else if (invocation.has("--ties")) {
    invocation.notice(fmt::format("--ties has no effect on '{}'", name));
  }
  if (name == "bandit") {
    keys["weights"] = options.rounded_weights ? "rounded" : "exact";
    line += options.rounded_weights ? ", rounded weights" : ", exact weights";
  }
  invocation.introduce(keys, line + "; queries are counted until the target is " + count);
  return make;
}

std::optional<std::size_t> load_target(const Invocation& invocation, const HypothesisClass& cls) {
  const std::string target = invocation.text("--target", "uniform");
  if (target == "uniform") return std::nullopt;
  return at_place("--target", [&] { return cls.hypothesis_index(target); });
}

}  // namespace eqlab::cli
