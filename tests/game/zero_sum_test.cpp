#include "eqlab/game/zero_sum.hpp"

#include <gtest/gtest.h>

namespace eqlab {
namespace {

TEST(ZeroSum, TheLossGameTakesTheGreatestOptimalStrategy) {
  Matrix<Rational> loss(4, 2);
  loss(0, 0) = loss(0, 1) = loss(1, 0) = loss(2, 1) = loss(3, 0) = 1;
  Budget budget;
  const GameSolution solution = solve_loss_game(loss, budget);
  EXPECT_EQ(solution.value, ratio(1, 2));
  EXPECT_EQ(solution.row, (std::vector<Rational>{0, ratio(1, 2), ratio(1, 2), 0}));
  EXPECT_EQ(solve_game(loss, budget).value, 1);
}

}  // namespace
}  // namespace eqlab
