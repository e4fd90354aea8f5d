#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <numeric>
#include <random>

#include "../reference/zero_sum.hpp"
#include "eqlab/game/exact_simplex.hpp"
#include "eqlab/game/float_simplex.hpp"

namespace eqlab {
namespace {

/// Few different numbers make ties; the last palettes defeat doubles.
const std::vector<std::vector<std::string>> kGamePalettes = {
    {"0", "1"},
    {"0", "0", "0", "1"},
    {"0", "1/2", "1", "1/3"},
    {"-1", "0", "1"},
    {"-7/3", "5/17", "11/19", "-2/13", "3", "9/7", "1/16", "-4/11"},
    {"0", "4611686018427387904", "-9223372036854775808", "1/18446744073709551615", "1"},
    {"0", "1", "1e-30", "1.000000000000000000000000000001"},
    {"0", "1", "2", "1e-400", "-1e400"},
};

/// Draws a game; it shrinks towards fewer lines and plainer numbers.
Matrix<Rational> draw_game(std::size_t most, std::size_t palettes = kGamePalettes.size()) {
  const auto below = [](std::size_t end) {
    return rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, end));
  };
  const std::vector<std::string>& palette = kGamePalettes[*below(palettes)];
  const std::size_t rows = 1 + *below(most);
  Matrix<Rational> game(rows, 1 + *below(most));
  const auto cells =
      *rc::gen::container<std::vector<std::size_t>>(rows * game.columns(), below(palette.size()));
  std::string text;
  for (std::size_t k = 0; k < cells.size(); ++k) {
    game(k / game.columns(), k % game.columns()) = parse_rational(palette[cells[k]]);
    text += (k % game.columns() == 0 ? "\n" : " ") + palette[cells[k]];
  }
  RC_LOG(text);
  return game;
}

void assert_solves_loss_game(const Matrix<Rational>& loss, const GameSolution& solution) {
  for (const auto& strategy : {solution.row, solution.column}) {
    RC_ASSERT(sum(strategy) == 1);
    RC_ASSERT(std::ranges::min(strategy) >= 0);
  }
  RC_ASSERT(std::ranges::max(reference::against_columns(loss, solution.row)) == solution.value);
  RC_ASSERT(std::ranges::min(reference::against_columns(loss.transposed(), solution.column)) ==
            solution.value);
}

RC_GTEST_PROP(ZeroSum, TheRowIsTheGreatestOptimalVertex, ()) {
  const Matrix<Rational> loss = draw_game(4);
  Budget budget;
  const GameSolution solution = solve_loss_game(loss, budget);
  assert_solves_loss_game(loss, solution);
  RC_ASSERT(solution.row == reference::greatest_optimal_vertex(loss));
  RC_ASSERT(solution.row == reference::loss_game_by_tableau(loss).row);
}

RC_GTEST_PROP(ZeroSum, AgreesWithTheTextbookTableau, ()) {
  const Matrix<Rational> loss = draw_game(16, kGamePalettes.size() - 1);
  Budget budget;
  const GameSolution solution = solve_loss_game(loss, budget);
  assert_solves_loss_game(loss, solution);
  RC_ASSERT(solution.row == reference::loss_game_by_tableau(loss).row);
}

RC_GTEST_PROP(ZeroSum, BothStrategiesOfTheMaximiserAreOptimal, ()) {
  const Matrix<Rational> payoff = draw_game(14);
  Budget budget;
  const GameSolution solution = solve_game(payoff, budget);
  assert_solves_loss_game(payoff.transposed(), {solution.value, solution.column, solution.row});
}

RC_GTEST_PROP(ZeroSum, ExactPivotingMendsAnyGuess, ()) {
  const Matrix<Rational> loss = draw_game(12, kGamePalettes.size() - 1);
  std::minstd_rand random(*rc::gen::arbitrary<std::uint16_t>());
  const std::size_t size = 1 + random() % std::min(loss.rows(), loss.columns());
  const auto some_of = [&](std::size_t count) {
    std::vector<std::size_t> lines(count);
    std::iota(lines.begin(), lines.end(), 0);
    std::ranges::shuffle(lines, random);
    lines.resize(size);
    return lines;
  };
  Budget budget;
  const auto optimum =
      game::exact_simplex(game::LossView(loss), {some_of(loss.rows()), some_of(loss.columns())},
                          game::Choice::kGreatest, UINT64_MAX, budget);
  const GameSolution plain = reference::loss_game_by_tableau(loss);
  RC_ASSERT(optimum->row.probabilities(loss.rows()) == plain.row);
  assert_solves_loss_game(loss,
                          {plain.value, plain.row, optimum->column.probabilities(loss.columns())});
}

RC_GTEST_PROP(ZeroSum, LongFloatsGuessRightOnSmallFractions, ()) {
  const Matrix<Rational> loss = draw_game(8, 5);
  const game::LossView view(loss);
  Budget budget;
  const auto digits = *rc::gen::element(game::Digits::kHundred, game::Digits::kThousand);
  const game::Lines guess = guess_in_long_floats(view, digits, game::Choice::kGreatest, budget);
  RC_ASSERT(exact_simplex(view, guess, game::Choice::kGreatest, 0, budget).has_value());
}

TEST(ZeroSum, TheDrawnGamesHaveMixedAndManyOptima) {
  std::size_t mixed = 0;
  std::size_t many = 0;
  EXPECT_TRUE(rc::check([&] {
    const Matrix<Rational> loss = draw_game(16, 4);
    Matrix<Rational> flipped = loss;
    for (std::size_t i = 0; i < loss.rows(); ++i) {
      std::ranges::copy(loss.row(i), flipped.row(loss.rows() - 1 - i).begin());
    }
    Budget budget;
    std::vector<Rational> row = solve_loss_game(loss, budget).row;
    mixed += std::ranges::max(row) < 1 ? 1 : 0;
    std::ranges::reverse(row);
    many += row != solve_loss_game(flipped, budget).row ? 1 : 0;
  }));
  EXPECT_GE(mixed, 25);
  EXPECT_GE(many, 25);
}

}  // namespace
}  // namespace eqlab
