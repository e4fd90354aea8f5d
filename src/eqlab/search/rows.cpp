#include "eqlab/search/rows.hpp"

#include <algorithm>
#include <numeric>

namespace eqlab {

LabelRows LabelRows::select(std::span<const std::size_t> hypotheses,
                            std::span<const std::size_t> instances) const {
  LabelRows result{{hypotheses.size(), instances.size()}, {}};
  result.labels.reserve(hypotheses.size() * instances.size());
  for (const std::size_t h : hypotheses) {
    for (const std::size_t x : instances) result.labels.push_back(at(h, x));
  }
  return result;
}

std::uint64_t LabelRows::hash() const {
  std::uint64_t hash = size.instances;
  for (const Label y : labels) hash = mix_hash(hash, y + 1U);
  return hash;
}

LabelRows label_rows(const HypothesisClass& cls) {
  LabelRows rows{{cls.hypotheses(), cls.instances()}, {}};
  for (std::size_t h = 0; h < cls.hypotheses(); ++h) {
    rows.labels.insert(rows.labels.end(), cls.row(h).begin(), cls.row(h).end());
  }
  return rows;
}

std::vector<std::size_t> identity_order(std::size_t count) {
  std::vector<std::size_t> order(count);
  std::iota(order.begin(), order.end(), 0);
  return order;
}

std::uint64_t possible_rows(std::size_t instances, std::size_t labels) {
  constexpr std::uint64_t kMany = UINT32_MAX;
  std::uint64_t rows = 1;
  for (std::size_t x = 0; x < std::min<std::size_t>(instances, 32); ++x) {
    rows = std::min(rows * std::min<std::uint64_t>(labels, kMany), kMany);
  }
  return rows;
}

}  // namespace eqlab
