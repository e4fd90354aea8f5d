#include "eqlab/families/family.hpp"

namespace eqlab::family {

Rows ad_example(Arguments& /*arguments*/) {
  const std::vector<std::string> rows = {"10010", "00100", "10001", "01111", "11110"};
  return tabulate(5, 5, [&](std::size_t h, std::size_t x) { return rows[h][x] == '1'; });
}

}  // namespace eqlab::family
