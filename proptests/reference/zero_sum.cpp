#include "zero_sum.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <optional>

namespace eqlab::reference {
namespace {

/// Maximises the sum of u >= 0 under u * loss <= 1, for a positive loss, by Bland's rule. The last
/// line is the objective and the last column holds the values.
class BlandTableau {
 public:
  BlandTableau(const Matrix<Rational>& loss, const Rational& shift)
      : m_(loss.rows()), n_(loss.columns()), t_(n_ + 1, m_ + 1), free_(m_), basic_(n_), fixed_(m_) {
    std::iota(free_.begin(), free_.end(), 0);
    std::iota(basic_.begin(), basic_.end(), m_);
    for (std::size_t j = 0; j < n_; ++j) {
      for (std::size_t i = 0; i < m_; ++i) t_(j, i) = loss(i, j) + shift;
      t_(j, m_) = 1;
    }
    for (std::size_t i = 0; i < m_; ++i) t_(n_, i) = -1;
  }

  GameSolution solve() {
    maximise();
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
      maximise();
    }
    for (std::size_t r = 0; r < n_; ++r) {
      if (basic_[r] < m_) result.row[basic_[r]] = t_(r, m_) * result.value;
    }
    return result;
  }

 private:
  void maximise() {
    for (;;) {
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

/// The one solution of equations whose last entry is their right side, if there is just one.
std::optional<std::vector<Rational>> gauss_jordan(std::vector<std::vector<Rational>> equations) {
  const std::size_t size = equations.size();
  for (std::size_t c = 0; c < size; ++c) {
    std::size_t p = c;
    while (p < size && equations[p][c] == 0) ++p;
    if (p == size) return std::nullopt;
    std::swap(equations[c], equations[p]);
    for (std::size_t r = 0; r < size; ++r) {
      if (r == c || equations[r][c] == 0) continue;
      const Rational factor = equations[r][c] / equations[c][c];
      for (std::size_t k = c; k <= size; ++k) equations[r][k] -= factor * equations[c][k];
    }
  }
  std::vector<Rational> solution(size);
  for (std::size_t r = 0; r < size; ++r) solution[r] = equations[r][size] / equations[r][r];
  return solution;
}

}  // namespace

std::vector<Rational> against_columns(const Matrix<Rational>& matrix,
                                      const std::vector<Rational>& strategy) {
  std::vector<Rational> result(matrix.columns());
  for (std::size_t i = 0; i < matrix.rows(); ++i) {
    for (std::size_t j = 0; j < matrix.columns(); ++j) result[j] += strategy[i] * matrix(i, j);
  }
  return result;
}

std::vector<Rational> greatest_optimal_vertex(const Matrix<Rational>& loss) {
  const std::size_t m = loss.rows();
  const std::size_t constraints = m + loss.columns();
  std::vector<Rational> best;  // minus the loss, then the strategy
  for (unsigned tight = 0; tight < 1U << constraints; ++tight) {
    if (static_cast<std::size_t>(std::popcount(tight)) != m) continue;
    std::vector<std::vector<Rational>> equations(1, std::vector<Rational>(m + 2, 1));
    equations[0][m] = 0;
    for (std::size_t k = 0; k < constraints; ++k) {
      if ((tight >> k & 1) == 0) continue;
      std::vector<Rational>& equation = equations.emplace_back(m + 2);
      for (std::size_t i = 0; i < m; ++i) equation[i] = k < m ? Rational(i == k) : loss(i, k - m);
      if (k >= m) equation[m] = -1;
    }
    std::optional<std::vector<Rational>> vertex = gauss_jordan(equations);
    if (!vertex) continue;
    vertex->pop_back();
    if (std::ranges::min(*vertex) < 0) continue;
    vertex->insert(vertex->begin(), -std::ranges::max(against_columns(loss, *vertex)));
    best = std::max(best, *vertex);
  }
  return {best.begin() + 1, best.end()};
}

GameSolution loss_game_by_tableau(const Matrix<Rational>& loss) {
  Rational least = loss(0, 0);
  for (std::size_t i = 0; i < loss.rows(); ++i) {
    least = std::min(least, std::ranges::min(loss.row(i)));
  }
  GameSolution solution = BlandTableau(loss, 1 - least).solve();
  solution.value -= 1 - least;
  return solution;
}

}  // namespace eqlab::reference
