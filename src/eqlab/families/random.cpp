#include <set>

#include "eqlab/core/errors.hpp"
#include "eqlab/families/family.hpp"

namespace eqlab::family {

Rows random(Arguments& arguments) {
  const std::size_t n = arguments.numbers[0];
  const std::size_t m = arguments.numbers[1];
  const std::size_t k = arguments.numbers.size() > 2 ? arguments.numbers[2] : 2;
  HypothesisClass::require_size(n, m);
  if (k > limits::kLabels) {
    throw InputError("a class may have at most " + std::to_string(limits::kLabels) + " labels");
  }
  // Judged by the most labels that a column can have, so as not to draw the class first.
  if (n * m * std::min(n, k) > limits::kIndexBits) {
    throw InputError("a class may have at most " + std::to_string(limits::kIndexBits) +
                     " (hypothesis, instance, label) triples, and this one can have more");
  }
  Rows rows(n, m);
  if (const std::size_t possible = capped_power(k, rows.instances); possible < rows.hypotheses) {
    throw InputError("there are only " + std::to_string(possible) + " distinct rows of that shape");
  }
  const auto before = [&rows](std::size_t a, std::size_t b) {
    return std::ranges::lexicographical_compare(std::span(&rows(a, 0), rows.instances),
                                                std::span(&rows(b, 0), rows.instances));
  };
  std::set<std::size_t, decltype(before)> drawn(before);
  while (drawn.size() < rows.hypotheses) {
    const std::size_t h = drawn.size();
    for (std::size_t x = 0; x < rows.instances; ++x) {
      rows(h, x) = static_cast<Label>(arguments.rng.below(k));
    }
    drawn.insert(h);
  }
  return rows;
}

}  // namespace eqlab::family
