#pragma once

#include <functional>
#include <vector>

#include "eqlab/core/enclosure.hpp"
#include "eqlab/dimension/littlestone.hpp"
#include "eqlab/protocol/learner.hpp"

/// The splitting experts of BLMMN Appendix D.1, as a learner's Memory: `spaces` are the version
/// spaces of the label strings that some hypothesis fits and no counterexample has refuted, by
/// lowest row. `weights` has one weight for each, and last the total of the strings that none fits.
namespace eqlab {

struct ExpertRule {
  /// Skip the normalisation, and round each factor up by a relative error of at most 1/k^3. Exact
  /// weights double in length each round; these grow by a few bits.
  bool rounded = false;
  /// The factor of an expert that predicts label j when label i is refuted, from k and the weights
  /// of the experts that predict i and j. Replace it to try another rule.
  std::function<Rational(std::size_t k, const Rational& refuted, const Rational& own)> reward =
      paper_reward;

  /// 1 - (k-1)/k^3 + refuted / (own * k).
  static Rational paper_reward(std::size_t k, const Rational& refuted, const Rational& own);
};

/// The k of the algorithm: the number of labels, and at least 2.
[[nodiscard]] std::size_t expert_labels(const HypothesisClass& cls);

/// One expert, the empty string, with weight 1.
[[nodiscard]] Memory first_experts(const HypothesisClass& cls);

/// Phi = 8 ln k * Ldim - ln(weight), for the hypotheses of one expert.
[[nodiscard]] Enclosure expert_potential(const HypothesisClass& cls, int ldim,
                                         const Rational& weight);

/// What a counterexample x does to the experts, for each label that it may refute.
/// It refers to its arguments.
class ExpertUpdate {
 public:
  ExpertUpdate(const HypothesisClass& cls, const ExpertRule& rule, const Memory& experts,
               std::size_t x, Littlestone& ldim);

  /// Part of an expert: its hypotheses with one label at x.
  struct Branch {
    std::size_t expert;
    Cell cell;
    /// By how much its Ldim is below the expert's. The expert predicts the label if this is 0.
    int drop;
  };
  [[nodiscard]] const std::vector<Branch>& branches() const { return branches_; }

  /// The sum of the new weights before any normalisation or rounding, over the sum of the old.
  [[nodiscard]] Rational mass(Label refuted) const;
  /// exp(Phi) of the branch's hypotheses after the update, over that before it.
  [[nodiscard]] Rational growth(Label refuted, const Branch& branch) const;
  [[nodiscard]] Memory after(Label refuted) const;

 private:
  /// New weight over old for the branch, rounded or normalised.
  [[nodiscard]] Rational factor(Label refuted, const Branch& branch) const;
  [[nodiscard]] const Rational& cached_mass(Label refuted) const;

  const ExpertRule& rule_;
  const Memory& experts_;
  std::size_t k_;
  Rational total_;
  /// 1/k^3: the factor for a label that the expert does not predict.
  Rational unpredicted_;
  std::vector<Branch> branches_;
  /// kappa(x, j): the weight of the experts that predict j.
  std::vector<Rational> votes_;
  mutable std::vector<std::optional<Rational>> masses_;
};

}  // namespace eqlab
