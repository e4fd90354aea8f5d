#include "eqlab/families/family.hpp"

namespace eqlab::family {

// The bits of h are the variables in the conjunction, and the bits of x those that are true.
Rows conjunctions(Arguments& arguments) {
  const std::size_t size = capped_power(2, arguments.numbers[0]);
  return tabulate(size, size, [](std::size_t h, std::size_t x) { return (h & x) == h; });
}

}  // namespace eqlab::family
