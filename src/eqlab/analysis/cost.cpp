#include "eqlab/analysis/cost.hpp"

#include "eqlab/analysis/expectation.hpp"

namespace eqlab {

std::vector<Rational> expected_costs(const Environment& environment, const LearnerFactory& make,
                                     Count count, Budget& budget) {
  return std::move(expected_queries(explore(environment, make, budget), count, budget)[0]);
}

}  // namespace eqlab
