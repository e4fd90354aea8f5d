#include "eqlab/families/family.hpp"

namespace eqlab::family {

Rows blocks(Arguments& arguments) {
  const std::size_t a = arguments.numbers[0];
  return tabulate(2 * a, 2 * a,
                  [a](std::size_t h, std::size_t x) { return h == x || (h < a && x >= a); });
}

}  // namespace eqlab::family
