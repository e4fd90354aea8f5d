#include "eqlab/optimal/stage_game.hpp"

#include <algorithm>
#include <optional>

namespace eqlab::planning {
namespace {

/// Exact values can multiply in length from one round to the one before.
constexpr std::size_t kLongestBits = 12'000;
constexpr std::size_t kLongestGameBits = 200'000;
constexpr unsigned kRoundedBits = 128;

std::size_t bits_of(const Rational& value) { return msb(denominator(value)); }

Rational rounded_outward(const Rational& value, Side side) {
  const Integer top = numerator(value) << kRoundedBits;
  const Integer slack = side == Side::kUpper ? denominator(value) - 1 : 0;
  return ratio((top + slack) / denominator(value), Integer(1) << kRoundedBits);
}

/// Solves for the target as the maximiser, since the learner needs no particular optimal strategy.
GameSolution solve_loss(const Matrix<Rational>& loss, Budget& budget) {
  GameSolution solution = solve_game(loss.transposed(), budget);
  std::swap(solution.row, solution.column);
  return solution;
}

/// What one side's mixed strategy guarantees if it is played again whenever play comes back.
Rational guarantee(const StageGame& game, const GameSolution& solution, Side side) {
  const bool upper = side == Side::kUpper;
  const std::vector<Rational>& mixed = upper ? solution.row : solution.column;
  std::optional<Rational> worst;
  for (std::size_t reply = 0; reply < (upper ? game.loss.columns() : game.loss.rows()); ++reply) {
    Rational cost = 0;
    Rational leaves = 1;
    for (std::size_t own = 0; own < mixed.size(); ++own) {
      if (mixed[own] == 0) continue;
      cost += mixed[own] * (upper ? game.loss(own, reply) : game.loss(reply, own));
      leaves -= mixed[own] * (upper ? game.again(own, reply) : game.again(reply, own));
    }
    // An optimal mixed query always leaves; a query that never does costs without end.
    if (leaves == 0) continue;
    cost /= leaves;
    if (!worst || (upper ? cost > *worst : cost < *worst)) worst = cost;
  }
  return *worst;
}

}  // namespace

StageBound bound_stage(const StageGame& game, const Rational& guess, Side side, Budget& budget) {
  Matrix<Rational> loss = game.loss;
  std::size_t longest = 0;
  bool returns = false;
  for (std::size_t i = 0; i < loss.rows(); ++i) {
    for (std::size_t j = 0; j < loss.columns(); ++j) {
      if (game.again(i, j) != 0) {
        returns = true;
        loss(i, j) += game.again(i, j) * guess;
      }
      longest = std::max(longest, bits_of(loss(i, j)));
    }
  }
  const auto is_short = [](const Rational& value) { return bits_of(value) <= kLongestBits; };
  if (longest * loss.columns() <= kLongestGameBits) {
    GameSolution exact = solve_loss(loss, budget);
    if (returns) exact.value = guarantee(game, exact, side);
    if (is_short(exact.value) && std::ranges::all_of(exact.row, is_short) &&
        std::ranges::all_of(exact.column, is_short)) {
      return {std::move(exact), false};
    }
  }
  for (std::size_t i = 0; i < loss.rows(); ++i) {
    for (Rational& entry : loss.row(i)) entry = rounded_outward(entry, side);
  }
  GameSolution near = solve_loss(loss, budget);
  near.value = rounded_outward(guarantee(game, near, side), side);
  return {std::move(near), true};
}

StageBound bound_pure_stage(const StageGame& game, Side side) {
  std::optional<Rational> best;
  std::size_t query = 0;
  for (std::size_t i = 0; i < game.loss.rows(); ++i) {
    if (std::ranges::count(game.again.row(i), 1) > 0) continue;
    Rational worst = 0;
    for (std::size_t j = 0; j < game.loss.columns(); ++j) {
      const Rational& again = game.again(i, j);
      worst = std::max(worst, again == 0 ? game.loss(i, j) : game.loss(i, j) / (1 - again));
    }
    if (best && worst >= *best) continue;
    best = std::move(worst);
    query = i;
  }
  const bool rounded = bits_of(*best) > kLongestBits;
  std::vector<Rational> row(game.loss.rows());
  row[query] = 1;
  return {{rounded ? rounded_outward(*best, side) : *best, std::move(row), {}}, rounded};
}

}  // namespace eqlab::planning
