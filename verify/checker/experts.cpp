#include "experts.hpp"

#include <algorithm>

namespace checker {

Rational expert_labels(const Class& cls) { return std::max<std::size_t>(cls.labels(), 2); }

Update::Update(const Experts& experts, std::size_t x, const Class& cls, const LdimFacts& ldim,
               bool rounded)
    : k_(expert_labels(cls)), rounded_(rounded), total_(experts.total) {
  for (const auto& [expert, weight] : experts.weights) {
    for (const auto& [y, cell] : cls.cells(x)) {
      const Rows part = expert & cell;
      if (part.size() == 0) continue;
      const int drop = part == expert ? 0 : ldim.of(expert) - ldim.of(part);
      if (drop == 0) votes_[y] += weight;
      parts_[part] = weight;
      for (const std::size_t h : part.members()) branches_[h] = {y, drop};
    }
  }
}

Rational Update::raw_factor(Label refuted, Branch branch) const {
  const Rational cube = k_ * k_ * k_;
  if (branch.second != 0) return 1 / cube;
  const Rational against = votes_.contains(refuted) ? votes_.at(refuted) : Rational(0);
  return 1 - (k_ - 1) / cube + against / (votes_.at(branch.first) * k_);
}

Rational Update::mass(Label refuted) const {
  // Each expert has k - 1 children, of which at most one is predicted.
  const Rational unpredicted = raw_factor(refuted, {0, 1});
  Rational sum = total_ * (k_ - 1) * unpredicted;
  for (const auto& [y, vote] : votes_) {
    if (y != refuted) sum += vote * (raw_factor(refuted, {y, 0}) - unpredicted);
  }
  return sum / total_;
}

Rational Update::factor(Label refuted, Branch branch) const {
  const Rational raw = raw_factor(refuted, branch);
  if (!rounded_) return raw / mass(refuted);
  const auto bits = [](const Integer& value) { return msb(value) + 1; };
  const Rational unit = Rational(Integer(1) << bits(numerator(raw))) /
                        (Integer(2) << (bits(denominator(raw)) + bits(numerator(k_ * k_ * k_))));
  const Rational units = raw / unit;
  return unit * ((numerator(units) + denominator(units) - 1) / denominator(units));
}

Rational Update::growth(Label refuted, Branch branch) const {
  return 1 / (factor(refuted, branch) * pow(numerator(k_), 8 * branch.second));
}

Experts Update::after(Label refuted) const {
  Experts next;
  Rational unfitted = total_ * (k_ - 1);
  for (const auto& [part, weight] : parts_) {
    const Branch branch = branches_.at(part.members()[0]);
    if (branch.first == refuted) continue;
    next.total += next.weights[part] = weight * factor(refuted, branch);
    unfitted -= weight;
  }
  next.total += unfitted * factor(refuted, {0, 1});
  return next;
}

}  // namespace checker
