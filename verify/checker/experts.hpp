#pragma once

#include <map>
#include <vector>

#include "ldim_facts.hpp"

namespace checker {

/// The splitting experts of BLMMN Appendix D.1. An expert is a string of labels for the
/// counterexamples so far, and stands here as the set of hypotheses that fit it.
struct Experts {
  /// Those that some hypothesis fits, and that are not refuted.
  std::map<Rows, Rational> weights;
  /// The weight of all, with those that no hypothesis fits.
  Rational total;
  friend bool operator==(const Experts&, const Experts&) = default;
};

/// The k of the algorithm: the number of labels, and at least 2.
[[nodiscard]] Rational expert_labels(const Class& cls);

/// What a counterexample x does to the experts, for each label that it may refute.
class Update {
 public:
  /// A label at x, and by how much it lowers an expert's Ldim. With 0, the expert predicts it.
  using Branch = std::pair<Label, int>;

  /// If `rounded`, each factor is rounded up and the weights are not normalised.
  Update(const Experts& experts, std::size_t x, const Class& cls, const LdimFacts& ldim,
         bool rounded);

  /// The branch of each hypothesis that is left.
  [[nodiscard]] const std::map<std::size_t, Branch>& branches() const { return branches_; }
  /// The sum of the new weights before normalising or rounding, over the sum of the old.
  [[nodiscard]] Rational mass(Label refuted) const;
  /// The factor by which exp(Phi) grows for a hypothesis on this branch.
  [[nodiscard]] Rational growth(Label refuted, Branch branch) const;
  [[nodiscard]] Experts after(Label refuted) const;

 private:
  /// New weight over old, before and after normalising or rounding.
  [[nodiscard]] Rational raw_factor(Label refuted, Branch branch) const;
  [[nodiscard]] Rational factor(Label refuted, Branch branch) const;

  Rational k_;
  bool rounded_;
  Rational total_;
  /// kappa(x, j): the weight of the experts that predict j.
  std::map<Label, Rational> votes_;
  /// Each part into which x splits an expert, with that expert's weight.
  std::map<Rows, Rational> parts_;
  std::map<std::size_t, Branch> branches_;
};

}  // namespace checker
