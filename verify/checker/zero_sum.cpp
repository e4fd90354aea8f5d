#include "zero_sum.hpp"

#include <algorithm>

namespace checker {
namespace {

Numbers mixed_row(const Matrix& payoff, const Numbers& mix) {
  Numbers totals(payoff[0].size());
  for (std::size_t i = 0; i < payoff.size(); ++i) {
    for (std::size_t j = 0; mix[i] != 0 && j < totals.size(); ++j) {
      totals[j] += mix[i] * payoff[i][j];
    }
  }
  return totals;
}

}  // namespace

Rational guarantee(const Matrix& payoff, const Numbers& mix) {
  return std::ranges::min(mixed_row(payoff, mix));
}

Rational worst_loss(const Matrix& payoff, const Numbers& mix) {
  return std::ranges::max(mixed_row(payoff, mix));
}

Matrix transposed(const Matrix& payoff) {
  Matrix result(payoff[0].size());
  for (const Numbers& row : payoff) {
    for (std::size_t j = 0; j < row.size(); ++j) result[j].push_back(row[j]);
  }
  return result;
}

}  // namespace checker
