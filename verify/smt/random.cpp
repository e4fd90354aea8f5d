// The claims about random counterexamples. Each probability is a ratio with the weight of the
// disagreement set below it; multiplied out, every claim is linear in the weights.

#include <fmt/format.h>

#include <vector>

#include "smt/claims.hpp"

namespace eqlab::smt {
namespace {

/// The distribution of a random adversary, up to scale.
struct Weights {
  Terms of;
  /// That each is at least 0.
  Facts nonnegative;
};

Weights any_weights(Proof& proof, const Space& space) {
  Weights weights;
  for (std::size_t x = 0; x < space.instances(); ++x) {
    weights.of.push_back(proof.context().real_const(fmt::format("weight_{}", x).c_str()));
    weights.nonnegative.push_back(proof.assume(weights.of[x] >= 0));
    proof.exhibit(weights.of[x] == 1);
  }
  return weights;
}

/// Row r's share at instance x in AD's E(i, j) = sum of `eliminated` / sum of `present`.
struct Share {
  z3::expr eliminated;
  z3::expr present;
};

Share share_of(Proof& proof, const Space& space, const Weights& weights, std::size_t i,
               std::size_t j, std::size_t r, std::size_t x) {
  const z3::expr counts = space.member[r] && !(space.label[i][x] == space.label[j][x]);
  return {proof.when(counts && !(space.label[r][x] == space.label[j][x]), weights.of[x]),
          proof.when(counts, weights.of[x])};
}

}  // namespace

void state_score(Proof& proof, const Space& space, Variant variant) {
  const Pair pair = any_pair(proof, space);
  const std::vector<Stall> stalls = ldim_stalls(proof, space, pair);
  const Weights weights = any_weights(proof, space);
  Terms score_h;
  Terms score_c;
  Terms payoff;
  Terms disagreement;
  Facts steps;
  for (std::size_t x = 0; x < space.instances(); ++x) {
    const z3::expr differ = !(pair.h[x] == pair.c[x]);
    score_h.push_back(proof.when(stalls[x].h, weights.of[x]));
    score_c.push_back(proof.when(stalls[x].c, weights.of[x]));
    payoff.push_back(proof.when(differ && stalls[x].c, weights.of[x]));
    disagreement.push_back(proof.when(differ, weights.of[x]));
    Facts known = stalls[x].facts;
    known.push_back(weights.nonnegative[x]);
    steps.push_back(
        proof.derive(2 * payoff[x] - disagreement[x] <= score_c[x] - score_h[x], known));
  }
  // Of h's having the greatest score, only this is needed.
  steps.push_back(proof.assume(proof.sum(score_c) <= proof.sum(score_h)));
  proof.conclude(at_most(2 * proof.sum(payoff), proof.sum(disagreement), variant), steps);
}

void state_lemma13(Proof& proof, const Space& space, Variant variant) {
  proof.name_lemma(kPairComesFirst);
  const Weights weights = any_weights(proof, space);
  proof.assume(space.member[0] && space.member[1]);
  const bool binary = space.alphabet.front().size() == 2;
  const auto relation = [&](const z3::expr& one, const z3::expr& both, Variant form) {
    return binary && !form.strict ? one == both : at_most(one, both, form);
  };
  Terms both_ways;
  Terms present;
  Facts steps;
  for (std::size_t x = 0; x < space.instances(); ++x) {
    for (std::size_t r = 0; r < space.rows(); ++r) {
      const Share forward = share_of(proof, space, weights, 0, 1, r, x);
      const Share backward = share_of(proof, space, weights, 1, 0, r, x);
      both_ways.push_back(forward.eliminated + backward.eliminated);
      present.push_back(forward.present);
      steps.push_back(
          proof.derive(relation(present.back(), both_ways.back(), {}), {weights.nonnegative[x]}));
    }
  }
  proof.conclude(relation(proof.sum(present), proof.sum(both_ways), variant), steps);
}

void state_thm18(Proof& proof, const Space& space, Variant variant) {
  proof.name_lemma(
      "reordering: row 0 may be taken to have the greatest weighted column vote, and row 1 to be "
      "any other; it is row 0 that is proved informative");
  const Weights weights = any_weights(proof, space);
  proof.assume(space.member[0] && space.member[1]);
  Terms vote_0;
  Terms vote_1;
  Terms eliminated;
  Terms present;
  Facts steps;
  for (std::size_t x = 0; x < space.instances(); ++x) {
    for (std::size_t r = 0; r < space.rows(); ++r) {
      const Share share = share_of(proof, space, weights, 0, 1, r, x);
      vote_0.push_back(proof.when(space.in_cell(r, x, space.label[0][x]), weights.of[x]));
      vote_1.push_back(proof.when(space.in_cell(r, x, space.label[1][x]), weights.of[x]));
      eliminated.push_back(share.eliminated);
      present.push_back(share.present);
      steps.push_back(
          proof.derive(vote_0.back() - vote_1.back() <= 2 * share.eliminated - share.present,
                       {weights.nonnegative[x]}));
    }
  }
  steps.push_back(proof.assume(proof.sum(vote_1) <= proof.sum(vote_0)));
  proof.conclude(at_most(proof.sum(present), 2 * proof.sum(eliminated), variant), steps);
}

}  // namespace eqlab::smt
