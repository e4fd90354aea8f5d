#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "eqlab/core/hypothesis_class.hpp"
#include "eqlab/core/limits.hpp"
#include "eqlab/core/rng.hpp"

/// What the file of each family builds on.
namespace eqlab::family {

/// A family's matrix, with its labels as the numbers that they are.
struct Rows {
  /// All zeros. Throws InputError, before allocating, if the shape is past the limits.
  Rows(std::size_t row_count, std::size_t column_count)
      : hypotheses(row_count), instances(column_count) {
    HypothesisClass::require_size(hypotheses, instances);
    labels.resize(hypotheses * instances);
  }
  Label& operator()(std::size_t h, std::size_t x) { return labels[h * instances + x]; }

  std::size_t hypotheses;
  std::size_t instances;
  std::vector<Label> labels;
  std::vector<std::string> instance_names;
};

struct Arguments {
  /// As many as the family's syntax asks for, each at most limits::kHypotheses.
  std::vector<std::size_t> numbers;
  Rng rng;
};

/// The matrix whose entry (h, x) is `label(h, x)`.
template <class Entry>
[[nodiscard]] Rows tabulate(std::size_t hypotheses, std::size_t instances, const Entry& label) {
  Rows rows(hypotheses, instances);
  for (std::size_t h = 0; h < hypotheses; ++h) {
    for (std::size_t x = 0; x < instances; ++x) rows(h, x) = static_cast<Label>(label(h, x));
  }
  return rows;
}

/// Sizes are computed up to this, which is past every limit, so that they never overflow.
inline constexpr std::size_t kTooMany = 2 * limits::kCells;

[[nodiscard]] constexpr std::size_t capped_power(std::size_t base, std::size_t exponent) {
  std::size_t value = 1;
  for (; exponent > 0 && value < kTooMany; --exponent) value *= base;
  return std::min(value, kTooMany);
}

Rows ad_example(Arguments& arguments);
Rows blocks(Arguments& arguments);
Rows conjunctions(Arguments& arguments);
Rows cube(Arguments& arguments);
Rows intervals(Arguments& arguments);
Rows linear(Arguments& arguments);
Rows random(Arguments& arguments);
Rows rankings(Arguments& arguments);
Rows singletons(Arguments& arguments);
Rows singletons_or_empty(Arguments& arguments);
Rows subsets(Arguments& arguments);
Rows thresholds(Arguments& arguments);

}  // namespace eqlab::family
