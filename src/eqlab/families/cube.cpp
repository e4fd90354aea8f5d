#include "eqlab/families/family.hpp"

namespace eqlab::family {

Rows cube(Arguments& arguments) {
  const std::size_t m = arguments.numbers[0];
  return tabulate(capped_power(2, m), m,
                  [m](std::size_t h, std::size_t x) { return h >> (m - 1 - x) & 1; });
}

}  // namespace eqlab::family
