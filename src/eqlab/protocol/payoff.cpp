#include "eqlab/protocol/payoff.hpp"

#include "eqlab/core/kernel.hpp"
#include "eqlab/protocol/splits.hpp"

namespace eqlab {
namespace {

/// Payoffs in units of 1 / scale.
struct Gains {
  std::vector<std::size_t> instances;
  /// By splitting instance, then by place in the version space: the row's label, and what the
  /// instance is worth when that row is the target.
  Matrix<std::int32_t> labels;
  Matrix<std::int32_t> worth;
  std::int32_t accept = 0;
  std::int32_t scale = 1;
};

Gains gains_of(const HypothesisClass& cls, const VersionSpace& space,
               const std::vector<std::size_t>& rows, Payoff payoff, Littlestone& ldim) {
  const auto size = static_cast<std::int32_t>(rows.size());
  const int dimension = payoff == Payoff::kLdim ? ldim.of(space) : 0;
  const auto worth = [&](const VersionSpace& left) -> std::int32_t {
    if (payoff == Payoff::kLdim) return ldim.at_least(left, dimension) ? 1 : 0;
    const auto remaining = static_cast<std::int32_t>(left.size());
    if (payoff == Payoff::kHalving) return 2 * remaining > size ? 1 : 0;
    return size - remaining;
  };
  const std::vector<Split> splits = splits_of(cls, space);
  Gains gains{{}, {splits.size(), rows.size()}, {splits.size(), rows.size()}};
  if (payoff == Payoff::kElimination) {
    gains.accept = size - 1;
    gains.scale = size;
  }
  std::vector<std::int32_t> by_label(cls.labels());
  for (std::size_t s = 0; s < splits.size(); ++s) {
    gains.instances.push_back(splits[s].instance);
    for (const Cell& cell : splits[s].cells) by_label[cell.label] = worth(cell.rows);
    for (std::size_t i = 0; i < rows.size(); ++i) {
      gains.labels(s, i) = cls.label(rows[i], splits[s].instance);
      gains.worth(s, i) = by_label[gains.labels(s, i)];
    }
  }
  return gains;
}

/// For one query, adds each instance's weighted worth and weight to the targets that differ there.
EQLAB_KERNEL void add_weighted_gains(const Gains& gains, const std::int32_t* weights,
                                     std::size_t query, std::int32_t* __restrict top,
                                     std::int32_t* __restrict bottom) {
  const std::size_t size = gains.labels.columns();
  for (std::size_t s = 0; s < gains.labels.rows(); ++s) {
    const std::int32_t* labels = &gains.labels(s, 0);
    const std::int32_t* worth = &gains.worth(s, 0);
    const std::int32_t asked = labels[query];
    const std::int32_t weight = weights[s];
    for (std::size_t j = 0; j < size; ++j) {
      const std::int32_t counted = labels[j] != asked ? weight : 0;
      top[j] += counted * worth[j];
      bottom[j] += counted;
    }
  }
}

/// The weights of the splitting instances, if they are random counterexamples' and small enough.
std::optional<std::vector<std::int32_t>> small_weights(const Adversary& adversary,
                                                       const Gains& gains) {
  const std::span<const Integer> weights = adversary.weights();
  if (weights.empty()) return std::nullopt;
  std::int32_t room = PayoffMatrix::kSmall / gains.scale;
  std::vector<std::int32_t> small;
  for (const std::size_t x : gains.instances) {
    if (weights[x] > room) return std::nullopt;
    small.push_back(weights[x].convert_to<std::int32_t>());
    room -= small.back();
  }
  return small;
}

PayoffMatrix from_weights(const Gains& gains, const std::vector<std::int32_t>& weights,
                          Budget& budget) {
  const std::size_t size = gains.labels.columns();
  Matrix<PayoffMatrix::Small> entries(size, size);
  std::vector<std::int32_t> top;
  std::vector<std::int32_t> bottom;
  for (std::size_t i = 0; i < size; ++i) {
    if (i % 16 == 0) budget.check();
    top.assign(size, 0);
    bottom.assign(size, 0);
    add_weighted_gains(gains, weights.data(), i, top.data(), bottom.data());
    for (std::size_t j = 0; j < size; ++j) {
      if (j != i) entries(i, j) = {top[j], bottom[j] * gains.scale};
    }
  }
  return PayoffMatrix(std::move(entries));
}

PayoffMatrix from_responses(const Gains& gains, const Environment& environment,
                            const Position& position, const std::vector<std::size_t>& rows,
                            Budget& budget) {
  Matrix<Rational> entries(rows.size(), rows.size());
  for (std::size_t i = 0; i < rows.size(); ++i) {
    budget.check();
    for (std::size_t j = 0; j < rows.size(); ++j) {
      if (j == i) continue;
      const Response response =
          environment.adversary.respond(Query::of(rows[i]), rows[j], position);
      Rational& entry = entries(i, j);
      if (gains.accept != 0) entry = response.accept * gains.accept;
      for (const auto& [x, probability] : response.counterexamples) {
        environment.require_counterexample(Query::of(rows[i]), rows[j], x);
        const auto split = std::ranges::lower_bound(gains.instances, x) - gains.instances.begin();
        if (const std::int32_t worth = gains.worth(split, j)) entry += probability * worth;
      }
      if (gains.scale != 1) entry /= gains.scale;
    }
  }
  return PayoffMatrix(std::move(entries));
}

}  // namespace

PayoffMatrix payoff_matrix(const Environment& environment, const Position& position, Payoff payoff,
                           Littlestone& ldim, Budget& budget) {
  const std::vector<std::size_t> rows = position.space.members();
  constexpr std::size_t kEntryBytes = 64;
  budget.require_room(rows.size() * rows.size() * kEntryBytes);
  const Gains gains = gains_of(environment.cls, position.space, rows, payoff, ldim);
  if (const auto weights = small_weights(environment.adversary, gains)) {
    return from_weights(gains, *weights, budget);
  }
  return from_responses(gains, environment, position, rows, budget);
}

}  // namespace eqlab
