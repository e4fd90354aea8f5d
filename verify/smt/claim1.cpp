// The algebra of BLMMN Claim 1, over the reals. With exp(Phi) = k^(8 Ldim) / weight, the claim is
// about the product of the two ratios of exp(Phi) after and before a counterexample.

#include <string>

#include "smt/proof.hpp"

namespace eqlab::smt {
namespace {

/// The total weight after label i is refuted, before normalising. The experts that predict i weigh
/// `refuted`, those that predict no label `silent`, and the rest predict `labels` other labels.
Fact total_weight_shrinks(Proof& proof, const z3::expr& k, const Fact& k_range, Variant variant,
                          Terms& claims) {
  z3::context& context = proof.context();
  const z3::expr refuted = context.real_const("kappa_refuted");
  const z3::expr silent = context.real_const("kappa_silent");
  const z3::expr labels = context.real_const("other_labels");
  const z3::expr rest = 1 - refuted - silent;
  const z3::expr cube = k * k * k;
  const Fact weights =
      proof.assume(refuted >= 0 && silent >= 0 && rest >= 0 && labels >= 0 && labels <= k - 1);
  // k^3 times the total. An expert of the rest keeps 1 - (k-1)/k^3 on its own label and gives 1/k^3
  // to each of k - 2 others; each label in use gains kappa_refuted / k in all.
  const z3::expr total =
      (refuted + silent) * (k - 1) + rest * (cube - (k - 1) + (k - 2)) + labels * refuted * k * k;
  claims.push_back(at_most(total, cube - 1, variant));
  return proof.derive(claims.back(), {k_range, weights});
}

/// The ratio of exp(Phi) for one hypothesis as target, after the other's label is refuted.
struct PotentialRatio {
  z3::expr value;
  /// Its restriction keeps the dimension, so that its expert predicts its label.
  z3::expr keeps;
  /// The weight that predicts its label.
  z3::expr kappa;
};

PotentialRatio any_ratio(Proof& proof, const std::string& name) {
  z3::context& context = proof.context();
  return {context.real_const(("ratio_" + name).c_str()),
          context.bool_const(("keeps_" + name).c_str()),
          context.real_const(("kappa_" + name).c_str())};
}

/// What the update rule says of `own`, given that normalising can only raise a weight.
z3::expr update_rule(const z3::expr& k, const PotentialRatio& own, const PotentialRatio& other) {
  const z3::expr cube = k * k * k;
  // The weight is multiplied by 1 - (k-1)/k^3 + kappa_other / (kappa_own k).
  const z3::expr kept =
      own.kappa > 0 &&
      own.value * ((cube - k + 1) * own.kappa + k * k * other.kappa) <= cube * own.kappa;
  // The dimension drops by at least 1, and the weight is multiplied by 1/k^3: k^-8 k^3.
  const z3::expr dropped = own.value * cube * k * k <= 1;
  return own.value > 0 && own.kappa >= 0 && z3::ite(own.keeps, kept, dropped);
}

}  // namespace

Result prove_claim1(Variant variant, const Control& control) {
  const char* scope = "every real k >= 2, all weights of the experts and every drop in dimension";
  return in_session(scope, control, [&](Session& session, Result& result) {
    result.lemmas = {
        "grouping: the update rule, summed over the experts by the label that they predict",
        "normalising: dividing by a total of at most 1 lowers no weight",
        "prediction: an expert predicts a label exactly when that label keeps its dimension",
        "logarithm: ln y <= y - 1"};
    Proof proof(session, "qfnra-nlsat");
    const z3::expr k = proof.context().real_const("k");
    const Fact k_range = proof.assume(k >= 2);
    Terms claims;
    const Fact mass = total_weight_shrinks(proof, k, k_range, variant, claims);

    const PotentialRatio h = any_ratio(proof, "h");
    const PotentialRatio c = any_ratio(proof, "c");
    const Facts rule{k_range, proof.assume(update_rule(k, h, c)),
                     proof.assume(update_rule(k, c, h))};
    proof.exhibit(h.keeps && c.keeps);
    const z3::expr product = h.value * c.value;
    const z3::expr cube = k * k * k;
    const z3::expr scaled_g = cube + k * k - k + 1;
    claims.push_back(product * scaled_g * scaled_g <= cube * cube);
    const Fact sharp = proof.derive(claims.back(), rule);
    // ln(product) <= product - 1 <= -1/(6k).
    claims.push_back(6 * k * (product - 1) <= -1);
    const Fact printed = proof.derive(claims.back(), {k_range, sharp});
    proof.conclude(proof.all(claims), {mass, sharp, printed});

    if (control.smt2 != nullptr) {
      *control.smt2 = smt2_script(proof.failure(), result, "unsat proves the claim.");
    }
    if (proof.valid()) {
      result.outcome = Outcome::kProved;
    } else if (const auto model = proof.model_of(proof.violation())) {
      result.outcome = Outcome::kRefuted;
      result.reason = "it fails at k = " + model->eval(k, true).to_string();
    } else {
      result.reason = "a step of the proof fails";
    }
  });
}

}  // namespace eqlab::smt
