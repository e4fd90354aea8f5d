#pragma once

#include <string>
#include <vector>

#include "eqlab/adversaries/spec.hpp"
#include "eqlab/analysis/expectation.hpp"
#include "eqlab/learners/learners.hpp"

namespace eqlab::test {

/// Each target's expected cost under full information.
inline std::vector<Rational> costs_of(const HypothesisClass& cls, const std::string& learner,
                                      Count count, const std::string& ties = "lowest",
                                      const AdversarySpec& spec = {}) {
  const auto adversary = make_adversary(cls, spec);
  const Environment environment{cls, *adversary};
  Budget budget;
  const auto make = [&] {
    return make_learner(learner, environment, {parse_ties(ties, cls)}, budget);
  };
  return expected_costs(environment, make, count, budget);
}

inline std::vector<Rational> rationals(const std::vector<std::string>& texts) {
  std::vector<Rational> values;
  values.reserve(texts.size());
  for (const std::string& text : texts) values.push_back(parse_rational(text));
  return values;
}

}  // namespace eqlab::test
