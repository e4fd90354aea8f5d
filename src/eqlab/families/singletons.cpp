#include <functional>

#include "eqlab/families/family.hpp"

namespace eqlab::family {

Rows singletons(Arguments& arguments) {
  return tabulate(arguments.numbers[0], arguments.numbers[0], std::equal_to<>());
}

Rows singletons_or_empty(Arguments& arguments) {
  return tabulate(arguments.numbers[0] + 1, arguments.numbers[0], std::equal_to<>());
}

}  // namespace eqlab::family
