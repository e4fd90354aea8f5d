#include "eqlab/game/guarantee.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

namespace eqlab::game {

Mix nearest_strategy(std::span<const std::size_t> rows, std::span<const double> weights) {
  const auto usable = [](double weight) { return std::isfinite(weight) && weight > 0; };
  double most = 0;
  for (const double weight : weights) most = usable(weight) ? std::max(most, weight) : most;
  Mix strategy{.scale = Whole(0)};
  for (std::size_t k = 0; k < rows.size(); ++k) {
    if (!usable(weights[k])) continue;
    Whole weight(std::lround(weights[k] / most * 1e12));
    fmpz_add(strategy.scale.get(), strategy.scale.get(), weight.get());
    strategy.add(rows[k], std::move(weight));
  }
  return strategy;
}

Rational extreme_payoff(const LossView& matrix, const Mix& strategy, int sign) {
  Whole total;
  bool positive = !strategy.weights.empty();
  for (const Whole& weight : strategy.weights) {
    positive = positive && weight.sign() > 0;
    fmpz_add(total.get(), total.get(), weight.get());
  }
  if (!positive || fmpz_equal(total.get(), strategy.scale.get()) == 0) {
    throw std::logic_error("a strategy is not a probability distribution");
  }
  Fractions scratch;
  Fraction extreme;
  for (std::size_t j = 0; j < matrix.columns(); ++j) {
    Fraction next = excess(matrix, strategy, j, scratch);
    if (j == 0 || (sign > 0 ? extreme < next : next < extreme)) extreme = std::move(next);
  }
  fmpz_addmul(extreme.top.get(), strategy.level.get(), extreme.bottom.get());
  return to_rational(extreme.top, extreme.bottom * strategy.scale);
}

}  // namespace eqlab::game
