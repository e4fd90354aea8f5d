#include <functional>

#include "eqlab/families/family.hpp"

namespace eqlab::family {

Rows thresholds(Arguments& arguments) {
  return tabulate(arguments.numbers[0], arguments.numbers[0] - 1, std::greater<>());
}

}  // namespace eqlab::family
