#pragma once

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "../reference/interaction.hpp"
#include "eqlab/analysis/expectation.hpp"
#include "eqlab/testing/generators.hpp"

namespace eqlab {

/// A drawn scenario, set up for both the engine and the plain implementations.
struct Arena {
  explicit Arena(testing::Scenario drawn, Feedback feedback = Feedback::kFull)
      : scenario(std::move(drawn)), environment{cls, *adversary, feedback} {}

  [[nodiscard]] reference::Past past() const {
    return {cls, scenario.adversary, environment.feedback};
  }
  [[nodiscard]] LearnerFactory learner(const std::string& name,
                                       const LearnerOptions& options = {}) {
    return [this, name, options] { return make_learner(name, environment, options, budget); };
  }
  [[nodiscard]] Policy policy(const reference::Rule& rule, const ExploreOptions& options = {}) {
    return explore(environment, learner(rule.learner, {{rule.ties}}), budget, options);
  }
  /// Any learner that has a plain version and suits the adversary, with any ties and count.
  [[nodiscard]] reference::Rule draw_rule() const {
    std::vector<std::string> names;
    for (const LearnerKind& kind : learner_kinds()) {
      if (kind.name == "bandit" || (kind.name == "score" && adversary->weights().empty())) continue;
      if (kind.proper || adversary->answers_improper()) names.emplace_back(kind.name);
    }
    return {*rc::gen::elementOf(names),
            *rc::gen::element(Ties::Rule::kLowest, Ties::Rule::kHighest, Ties::Rule::kUniform),
            *rc::gen::element(Count::kAccepted, Count::kIdentified)};
  }

  testing::Scenario scenario;
  const HypothesisClass& cls = scenario.cls;
  std::unique_ptr<Adversary> adversary = make_adversary(cls, scenario.adversary);
  Environment environment;
  Budget budget;
};

/// Symmetric scenarios, and now and then the worst-case adversary.
inline testing::Scenario draw_any_scenario(testing::Sizes most) {
  testing::Scenario scenario =
      *testing::scenarios(most, *rc::gen::element<std::string>("", "", "random"));
  if (*rc::gen::weightedElement<bool>({{9, false}, {1, true}}))
    scenario.adversary = {.kind = "worst-case"};
  return scenario;
}

inline Feedback draw_feedback() { return *rc::gen::element(Feedback::kFull, Feedback::kBandit); }

}  // namespace eqlab
