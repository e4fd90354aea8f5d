#include "eqlab/testing/conformance.hpp"

#include <sstream>

#include "eqlab/analysis/expectation.hpp"
#include "eqlab/analysis/symmetry_check.hpp"
#include "eqlab/dimension/littlestone.hpp"
#include "eqlab/learners/learners.hpp"

namespace eqlab::testing {
namespace {

AdversarySpec answers_at(const HypothesisClass& cls, const Adversary& adversary,
                         const Position& position) {
  AdversarySpec table{.kind = "table"};
  for (std::size_t h = 0; h < cls.hypotheses(); ++h) {
    for (std::size_t c = 0; c < cls.hypotheses(); ++c) {
      if (h != c) table.entries.push_back({h, c, adversary.respond(Query::of(h), c, position)});
    }
  }
  return table;
}

[[noreturn]] void fail_with_files(const Environment& environment, const Position& position,
                                  const std::string& cause) {
  std::ostringstream message;
  message << cause << "\n";
  showValue(Scenario{environment.cls, answers_at(environment.cls, environment.adversary, position)},
            message);
  RC_FAIL(message.str());
}

void require_true_hints(const Environment& environment, const Position& position) {
  const HypothesisClass& cls = environment.cls;
  const Adversary& adversary = environment.adversary;
  const AdversarySpec answers = answers_at(cls, adversary, position);
  if (!adversary.reads_version_space() &&
      answers != answers_at(cls, adversary, {cls.all(), position.history})) {
    fail_with_files(environment, position,
                    "the answers depend on the version space, but reads_version_space() is false");
  }
  const std::span<const Integer> weights = adversary.weights();
  if (weights.empty()) return;
  const auto random =
      make_adversary(cls, {.weights = std::vector<Rational>(weights.begin(), weights.end())});
  if (answers != answers_at(cls, *random, position)) {
    fail_with_files(environment, position, "the answers are not those of weights()");
  }
}

}  // namespace

void adversary_conforms(const HypothesisClass& cls, const Adversary& adversary) {
  const Environment environment{cls, adversary};
  Budget budget;
  if (const auto fault = check_symmetry(environment, budget).fault) {
    fail_with_files(environment, fault->position,
                    "query " + std::to_string(fault->hypothesis) + ", target " +
                        std::to_string(fault->target) + ": " + fault->cause);
  }
  require_true_hints(environment, environment.start());
  const Policy policy = explore(
      environment, [&] { return make_learner("minimax", environment, {}, budget); }, budget);
  for (const Policy::State& state : policy.states) require_true_hints(environment, state.position);
  const Rational cost = adaptive_queries(policy, Count::kAccepted, budget)[0];
  if (cost > 2 * Littlestone(cls, budget).of(cls.all()) + 1) {
    fail_with_files(environment, environment.start(),
                    "minimax needs " + to_string(cost) + " queries, above 2d + 1");
  }
}

std::vector<Rational> learner_conforms(const Scenario& scenario, const LearnerMaker& make,
                                       Feedback feedback, Count count) {
  const auto adversary = make_adversary(scenario.cls, scenario.adversary);
  const Environment environment{scenario.cls, *adversary, feedback};
  Budget budget;
  const auto fresh = [&] { return make(environment, budget); };
  const Policy policy = explore(environment, fresh, budget, {.merge_shapes = false});
  const std::unique_ptr<Learner> again = fresh();
  for (auto state = policy.states.rbegin(); state != policy.states.rend(); ++state) {
    std::vector<Choice> before;
    for (const Policy::Move& move : state->moves) before.push_back(move.choice);
    if (!before.empty() && again->choose(state->position, state->memory) != before) {
      RC_FAIL("the learner chose differently at the same position with the same memory");
    }
  }
  std::vector<Rational> costs = expected_queries(policy, count, budget)[0];
  if (again->sees_only_shape() && expected_costs(environment, fresh, count, budget) != costs) {
    RC_FAIL("sees_only_shape() is true, but merging version spaces of one shape changes the cost");
  }
  return costs;
}

}  // namespace eqlab::testing
