#include "eqlab/game/zero_sum.hpp"

#include <algorithm>
#include <numeric>
#include <optional>

#include "eqlab/core/errors.hpp"

namespace eqlab {
namespace {

/// Maximises the sum of u >= 0 under u * loss <= 1, for a positive loss, by Bland's rule. The last
/// line is the objective and the last column holds the values.
class Dictionary {
 public:
  Dictionary(const Matrix<Rational>& loss, const Rational& shift)
      : m_(loss.rows()), n_(loss.columns()), t_(n_ + 1, m_ + 1), free_(m_), basic_(n_), fixed_(m_) {
    std::iota(free_.begin(), free_.end(), 0);
    std::iota(basic_.begin(), basic_.end(), m_);
    for (std::size_t j = 0; j < n_; ++j) {
      for (std::size_t i = 0; i < m_; ++i) t_(j, i) = loss(i, j) + shift;
      t_(j, m_) = 1;
    }
    for (std::size_t i = 0; i < m_; ++i) t_(n_, i) = -1;
  }

  GameSolution solve(Budget& budget) {
    maximise(budget);
    GameSolution result{1 / t_(n_, m_), std::vector<Rational>(m_), std::vector<Rational>(n_)};
    for (std::size_t c = 0; c < m_; ++c) {
      if (free_[c] >= m_) result.column[free_[c] - m_] = t_(n_, c) * result.value;
    }
    for (std::size_t i = 0; i < m_; ++i) {
      const std::size_t line = std::ranges::find(basic_, i) - basic_.begin();
      for (std::size_t c = 0; c < m_; ++c) {
        if (t_(n_, c) != 0) fixed_[c] = true;
        t_(n_, c) = line < n_ ? t_(line, c) : Rational(free_[c] == i ? -1 : 0);
      }
      maximise(budget);
    }
    for (std::size_t r = 0; r < n_; ++r) {
      if (basic_[r] < m_) result.row[basic_[r]] = t_(r, m_) * result.value;
    }
    return result;
  }

 private:
  void maximise(Budget& budget) {
    for (;;) {
      budget.check();
      std::optional<std::size_t> enter;
      for (std::size_t c = 0; c < m_; ++c) {
        if (!fixed_[c] && t_(n_, c) < 0 && (!enter || free_[c] < free_[*enter])) enter = c;
      }
      if (!enter) return;
      std::optional<std::size_t> leave;
      Rational least;
      for (std::size_t r = 0; r < n_; ++r) {
        if (t_(r, *enter) <= 0) continue;
        const Rational step = t_(r, m_) / t_(r, *enter);
        if (!leave || step < least || (step == least && basic_[r] < basic_[*leave])) {
          leave = r;
          least = step;
        }
      }
      pivot(*leave, *enter);
    }
  }

  void pivot(std::size_t line, std::size_t column) {
    const Rational inverse = 1 / t_(line, column);
    t_(line, column) = 1;
    for (Rational& entry : t_.row(line)) entry *= inverse;
    for (std::size_t r = 0; r <= n_; ++r) {
      if (r == line || t_(r, column) == 0) continue;
      const Rational factor = t_(r, column);
      t_(r, column) = 0;
      for (std::size_t c = 0; c <= m_; ++c) t_(r, c) -= factor * t_(line, c);
    }
    std::swap(basic_[line], free_[column]);
  }

  std::size_t m_;
  std::size_t n_;
  Matrix<Rational> t_;
  std::vector<std::size_t> free_;
  std::vector<std::size_t> basic_;
  std::vector<bool> fixed_;
};

}  // namespace

GameSolution solve_loss_game(const Matrix<Rational>& loss, Budget& budget) {
  if (loss.rows() == 0 || loss.columns() == 0) throw InputError("a game needs a row and a column");
  Rational least = loss(0, 0);
  for (std::size_t i = 0; i < loss.rows(); ++i) {
    least = std::min(least, std::ranges::min(loss.row(i)));
  }
  GameSolution solution = Dictionary(loss, 1 - least).solve(budget);
  solution.value -= 1 - least;
  return solution;
}

GameSolution solve_game(const Matrix<Rational>& payoff, Budget& budget) {
  GameSolution solution = solve_loss_game(payoff.transposed(), budget);
  std::swap(solution.row, solution.column);
  return solution;
}

}  // namespace eqlab
