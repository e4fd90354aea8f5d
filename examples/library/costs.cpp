// Prints the Littlestone dimension of a family, and what Max-Min pays for each target.

#include <eqlab/adversaries/spec.hpp>
#include <eqlab/analysis/cost.hpp>
#include <eqlab/dimension/littlestone.hpp>
#include <eqlab/families/families.hpp>
#include <eqlab/learners/learners.hpp>
#include <iostream>

int main() {
  const eqlab::HypothesisClass cls = eqlab::make_family("ad-example");
  const auto adversary = eqlab::make_adversary(cls, {.kind = "random"});
  const eqlab::Environment environment{cls, *adversary};
  eqlab::Budget budget;
  const auto make = [&] { return eqlab::make_learner("max-min", environment, {}, budget); };

  std::cout << "Ldim " << eqlab::Littlestone(cls, budget).of(cls.all()) << ", costs";
  for (const auto& cost :
       eqlab::expected_costs(environment, make, eqlab::Count::kIdentified, budget)) {
    std::cout << ' ' << eqlab::to_string(cost);
  }
  std::cout << '\n';
}
