#include "eqlab/learners/experts.hpp"

namespace eqlab {
namespace {

/// The least number of `bits` significant bits, or one more, that is at least the positive `value`.
Rational rounded_up(const Rational& value, int bits) {
  const int shift =
      bits + static_cast<int>(msb(denominator(value))) - static_cast<int>(msb(numerator(value)));
  const Integer top = shift > 0 ? numerator(value) << shift : numerator(value);
  const Integer bottom = shift > 0 ? denominator(value) : denominator(value) << -shift;
  const Integer units = (top + bottom - 1) / bottom;
  return shift > 0 ? ratio(units, Integer(1) << shift) : Rational(units << -shift);
}

}  // namespace

Rational ExpertRule::paper_reward(std::size_t k, const Rational& refuted, const Rational& own) {
  const auto cube = static_cast<std::int64_t>(k * k * k);
  return ratio(cube - static_cast<std::int64_t>(k) + 1, cube) + refuted / (own * k);
}

std::size_t expert_labels(const HypothesisClass& cls) {
  return std::max<std::size_t>(cls.labels(), 2);
}

Memory first_experts(const HypothesisClass& cls) { return {{cls.all()}, {1, 0}}; }

Enclosure expert_potential(const HypothesisClass& cls, int ldim, const Rational& weight) {
  return enclose_ln(power(expert_labels(cls), 8 * ldim) / weight);
}

ExpertUpdate::ExpertUpdate(const HypothesisClass& cls, const ExpertRule& rule,
                           const Memory& experts, std::size_t x, Littlestone& ldim)
    : rule_(rule),
      experts_(experts),
      k_(expert_labels(cls)),
      total_(rule.rounded ? sum(experts.weights) : Rational(1)),
      unpredicted_(Rational(1) / (k_ * k_ * k_)),
      votes_(k_),
      masses_(k_) {
  for (std::size_t expert = 0; expert < experts.spaces.size(); ++expert) {
    const VersionSpace& space = experts.spaces[expert];
    for (const auto& [label, rows] : cls.cells(x)) {
      if (space.common(rows) == 0) continue;
      VersionSpace part = space & rows;
      const int drop = part == space ? 0 : ldim.of(space) - ldim.of(part);
      if (drop == 0) votes_[label] += experts.weights[expert];
      branches_.push_back({expert, {label, std::move(part)}, drop});
    }
  }
}

Rational ExpertUpdate::mass(Label refuted) const {
  // Each expert has k - 1 children; one that predicts another label has one of them rewarded.
  Rational mass = total_ * unpredicted_ * (k_ - 1);
  for (std::size_t label = 0; label < k_; ++label) {
    if (label == refuted || votes_[label].is_zero()) continue;
    mass += votes_[label] * (rule_.reward(k_, votes_[refuted], votes_[label]) - unpredicted_);
  }
  return mass / total_;
}

const Rational& ExpertUpdate::cached_mass(Label refuted) const {
  if (!masses_[refuted]) masses_[refuted] = mass(refuted);
  return *masses_[refuted];
}

Rational ExpertUpdate::factor(Label refuted, const Branch& branch) const {
  const Rational exact = branch.drop == 0
                             ? rule_.reward(k_, votes_[refuted], votes_[branch.cell.label])
                             : unpredicted_;
  if (!rule_.rounded) return exact / cached_mass(refuted);
  return rounded_up(exact, 1 + static_cast<int>(std::bit_width(k_ * k_ * k_)));
}

Rational ExpertUpdate::growth(Label refuted, const Branch& branch) const {
  const Rational inverse = 1 / factor(refuted, branch);
  return branch.drop == 0 ? inverse : inverse * power(k_, -8 * branch.drop);
}

Memory ExpertUpdate::after(Label refuted) const {
  std::vector<const Branch*> kept;
  for (const Branch& branch : branches_) {
    if (branch.cell.label != refuted) kept.push_back(&branch);
  }
  std::ranges::sort(kept, {}, [](const Branch* branch) { return branch->cell.rows.first(); });
  Memory next;
  // The weight of the children that no hypothesis fits: all children, less the kept ones.
  Rational unfitted = total_ * (k_ - 1);
  for (const Branch* branch : kept) {
    next.spaces.push_back(branch->cell.rows);
    next.weights.push_back(experts_.weights[branch->expert] * factor(refuted, *branch));
    unfitted -= experts_.weights[branch->expert];
  }
  next.weights.push_back(unfitted * factor(refuted, {.drop = 1}));
  return next;
}

}  // namespace eqlab
