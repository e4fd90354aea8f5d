// BLMMN Theorem 4, the lower half (Appendix C.2).

#include "eqlab/adversaries/tree.hpp"
#include "eqlab/claims/audit.hpp"
#include "eqlab/optimal/optimal.hpp"

namespace eqlab {
namespace {

void decide_thm4_lower(Audit& audit, ClaimReport& report) {
  const HypothesisClass& cls = audit.cls();
  const Enclosure half = Enclosure::of(ratio(audit.ldim(), 2));
  // The claim's one premise is that the adversary is A*.
  const bool own = audit.options().ignore_premises;
  const std::unique_ptr<Adversary> tree = make_adversary(cls, a_star(cls, audit.budget()));
  // With refuted queries allowed, a belief is a subtree and no more, so there are under 2^(d+1).
  const Optimum best = optimal({cls, own ? audit.environment().adversary : *tree, Feedback::kFull},
                               {.target = OptimalOptions::Target::kPrior,
                                .refuted_queries = !own,
                                .prior = leaves_prior(cls, audit.budget()),
                                .effort = own ? 10'000'000U : 200'000'000U},
                               audit.budget());
  report.conclude({best.value, Relation::kAtLeast, half});
  report.notes.emplace_back(
      own ? "the best consistent learner, against the given adversary in place of A*"
          : "the best learner that queries the class, against A* and a random leaf");
  if (report.verdict == Verdict::kUnknown) report.notes.push_back(best.stopped);
}

}  // namespace

namespace claim {

Claim thm4_lower() {
  return {.name = "blmmn.thm4.lower",
          .place = "BLMMN Theorem 4",
          .statement = "against A*, any learner: E[T] >= d/2",
          .feedback = Feedback::kFull,
          .decide = decide_thm4_lower};
}

}  // namespace claim
}  // namespace eqlab
