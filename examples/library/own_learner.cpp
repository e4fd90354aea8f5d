// Tests a learner of your own: it queries the last hypothesis that is left.

#include <eqlab/testing/conformance.hpp>

struct Last : eqlab::Learner {
  [[nodiscard]] std::vector<eqlab::Choice> choose(const eqlab::Position& position,
                                                  const eqlab::Memory& /*memory*/) override {
    return {{eqlab::Query::of(position.space.members().back()), 1}};
  }
};

int main() {
  const bool passed = rc::check("the i-th row from the end costs at most i queries", [] {
    const eqlab::testing::Scenario scenario = *eqlab::testing::scenarios();
    const auto make = [](auto& /*environment*/, auto& /*budget*/) {
      return std::make_unique<Last>();
    };
    const std::vector<eqlab::Rational> costs = eqlab::testing::learner_conforms(scenario, make);
    for (std::size_t c = 0; c < costs.size(); ++c) RC_ASSERT(costs[c] <= costs.size() - c);
  });
  return passed ? 0 : 1;
}
