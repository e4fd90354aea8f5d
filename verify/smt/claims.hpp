#pragma once

#include "smt/space.hpp"

/// Each function states one claim about `space` in `proof`, with the steps that lead to it.
namespace eqlab::smt {

/// The adversary's probability for each instance when h is the query and c the target, and with
/// the two swapped. Only the claims about arbitrary adversaries have them.
struct Answers {
  Terms forward;
  Terms backward;
};

/// Payoff(h, c) + Payoff(c, h) <= 1 in the halving game, BLMMN (2).
Answers state_eq2(Proof& proof, const Space& space, Variant variant);
/// The same in the Ldim game, BLMMN (7).
Answers state_eq7(Proof& proof, const Space& space, Variant variant);
/// Under random counterexamples, a hypothesis of greatest score has payoff (6) at most 1/2.
void state_score(Proof& proof, const Space& space, Variant variant);
/// 2^Ldim(V) <= |V|.
void state_ldim_log(Proof& proof, const Space& space, Variant variant);
/// E(i, j) + E(j, i) >= 1, with equality for two labels: AD Lemma 13.
void state_lemma13(Proof& proof, const Space& space, Variant variant);
/// Some row is 1/2-informative: AD Theorem 18.
void state_thm18(Proof& proof, const Space& space, Variant variant);

}  // namespace eqlab::smt
