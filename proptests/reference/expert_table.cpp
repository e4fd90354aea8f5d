#include "expert_table.hpp"

#include "dimensions.hpp"

namespace eqlab::reference {

VersionSpace ExpertTable::fitting(const std::vector<Label>& labels) const {
  VersionSpace rows = cls.all();
  for (std::size_t t = 0; t < labels.size(); ++t) rows &= cls.with_label(instances[t], labels[t]);
  return rows;
}

ExpertTable ExpertTable::after(std::size_t x, Label refuted) const {
  const std::size_t k = cls.labels();
  const Rational cube = k * k * k;
  // r_{s,t}(x), with k for "no prediction".
  const auto prediction = [&](const std::vector<Label>& labels) {
    const VersionSpace rows = fitting(labels);
    for (const std::size_t h : rows.members()) {
      if (ldim(cls, rows & cls.with_label(x, cls.label(h, x))) == ldim(cls, rows))
        return std::size_t{cls.label(h, x)};
    }
    return k;
  };
  std::vector<Rational> kappa(k + 1);
  for (const auto& [labels, weight] : weights) kappa[prediction(labels)] += weight;
  ExpertTable next{cls, instances, {}, 0};
  next.instances.push_back(x);
  for (const auto& [labels, weight] : weights) {
    for (std::size_t j = 0; j < k; ++j) {
      std::vector<Label> longer = labels;
      longer.push_back(static_cast<Label>(j));
      Rational& nu = next.weights[longer];
      if (j == refuted || weight == 0) continue;
      nu = weight * (prediction(labels) == j ? 1 - (k - 1) / cube + kappa[refuted] / (kappa[j] * k)
                                             : 1 / cube);
      next.mass += nu;
    }
  }
  for (auto& entry : next.weights) entry.second /= next.mass;
  return next;
}

Rational ExpertTable::exp_potential(std::size_t h) const {
  std::vector<Label> labels;
  labels.reserve(instances.size());
  for (const std::size_t x : instances) labels.push_back(cls.label(h, x));
  return power(cls.labels(), 8 * ldim(cls, fitting(labels))) / weights.at(labels);
}

}  // namespace eqlab::reference
