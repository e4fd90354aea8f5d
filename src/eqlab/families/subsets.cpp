#include "eqlab/families/family.hpp"

namespace eqlab::family {

// By size; within a size, in lexicographic order of the elements.
Rows subsets(Arguments& arguments) {
  const std::size_t m = arguments.numbers[0];
  const std::size_t largest = std::min(m, arguments.numbers[1]);
  std::size_t total = 1;
  for (std::size_t size = 1, binomial = 1; size <= largest && total < kTooMany; ++size) {
    binomial = binomial * (m - size + 1) / size;
    total += binomial;
  }
  Rows rows(total, m);
  std::size_t h = 0;
  for (std::size_t size = 0; size <= largest; ++size) {
    std::vector<Label> row(m);
    std::fill_n(row.begin(), size, Label{1});
    do {
      std::ranges::copy(row, &rows(h++, 0));
    } while (std::ranges::prev_permutation(row).found);
  }
  return rows;
}

}  // namespace eqlab::family
