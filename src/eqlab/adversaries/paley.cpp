#include "eqlab/adversaries/paley.hpp"

#include <string>

#include "eqlab/core/errors.hpp"

namespace eqlab {

AdversarySpec paley_table(std::size_t p) {
  HypothesisClass::require_size(p, p);
  bool fits = p % 4 == 3;
  for (std::size_t factor = 3; factor * factor <= p; ++factor) fits = fits && p % factor != 0;
  if (!fits) throw InputError(std::to_string(p) + " is not a prime of the form 4j + 3");

  std::vector<bool> is_square(p);
  for (std::size_t root = 1; root < p; ++root) is_square[root * root % p] = true;
  AdversarySpec spec{.kind = "table"};
  for (std::size_t h = 0; h < p; ++h) {
    for (std::size_t c = 0; c < p; ++c) {
      if (c == h) continue;
      spec.entries.push_back({h, c, Response::certain(is_square[(c + p - h) % p] ? h : c)});
    }
  }
  return spec;
}

}  // namespace eqlab
