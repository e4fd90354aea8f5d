#pragma once

#include <compare>
#include <cstdint>
#include <span>
#include <vector>

#include "eqlab/core/hypothesis_class.hpp"

namespace eqlab {

/// Sizes are ordered as counterexamples are: fewest hypotheses, then fewest instances.
struct ClassSize {
  std::size_t hypotheses = 0;
  std::size_t instances = 0;
  friend auto operator<=>(const ClassSize&, const ClassSize&) = default;
};

/// A bare matrix of labels, cheaper to build and to change than a HypothesisClass.
struct LabelRows {
  ClassSize size;
  /// The rows, one after another.
  std::vector<Label> labels;

  [[nodiscard]] Label& at(std::size_t h, std::size_t x) { return labels[h * size.instances + x]; }
  [[nodiscard]] Label at(std::size_t h, std::size_t x) const {
    return labels[h * size.instances + x];
  }
  [[nodiscard]] std::span<const Label> row(std::size_t h) const {
    return std::span(labels).subspan(h * size.instances, size.instances);
  }
  [[nodiscard]] HypothesisClass to_class() const {
    return {size.hypotheses, size.instances, labels};
  }
  /// The rows `hypotheses` on the columns `instances`, each in the order given.
  [[nodiscard]] LabelRows select(std::span<const std::size_t> hypotheses,
                                 std::span<const std::size_t> instances) const;
  /// The same on every platform: it assigns shards and seeds samples.
  [[nodiscard]] std::uint64_t hash() const;

  friend auto operator<=>(const LabelRows&, const LabelRows&) = default;
};

[[nodiscard]] LabelRows label_rows(const HypothesisClass& cls);
/// 0, ..., count - 1.
[[nodiscard]] std::vector<std::size_t> identity_order(std::size_t count);
/// labels^instances, the most rows that a class can have, or 2^32 - 1 if that is less.
[[nodiscard]] std::uint64_t possible_rows(std::size_t instances, std::size_t labels);

}  // namespace eqlab
