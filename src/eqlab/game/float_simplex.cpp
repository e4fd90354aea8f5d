#include "eqlab/game/float_simplex.hpp"

#include <algorithm>
#include <cstring>
#include <numeric>
#include <optional>
#include <random>
#include <type_traits>
#include <utility>

#include "eqlab/core/errors.hpp"
#include "eqlab/core/kernel.hpp"

namespace eqlab::game {
namespace {

/// Lines are padded to a multiple of this.
constexpr std::size_t kLanes = 4;

/// line -= factor * pivot, and then norms += line^2. Every instruction set rounds alike, since the
/// lanes never meet and the build does not fuse multiplications with additions.
EQLAB_KERNEL void eliminate(double* line, const double* pivot, double factor, double* norms,
                            std::size_t width) {
  using Lanes = double __attribute__((vector_size(kLanes * sizeof(double))));
  for (std::size_t c = 0; c < width; c += kLanes) {
    Lanes entry;
    Lanes other;
    Lanes norm;
    std::memcpy(&entry, line + c, sizeof entry);
    std::memcpy(&other, pivot + c, sizeof other);
    std::memcpy(&norm, norms + c, sizeof norm);
    entry -= factor * other;
    norm += entry * entry;
    std::memcpy(line + c, &entry, sizeof entry);
    std::memcpy(norms + c, &norm, sizeof norm);
  }
}

template <unsigned kDigits>
using LongFloat = boost::multiprecision::number<boost::multiprecision::gmp_float<kDigits>,
                                                boost::multiprecision::et_off>;

template <unsigned kDigits>
void eliminate(LongFloat<kDigits>* line, const LongFloat<kDigits>* pivot,
               const LongFloat<kDigits>& factor, LongFloat<kDigits>* norms, std::size_t width) {
  LongFloat<kDigits> product;
  mpf_t square;  // pricing needs few digits
  mpf_init2(square, 53);
  for (std::size_t c = 0; c < width; ++c) {
    mpf_mul(product.backend().data(), factor.backend().data(), pivot[c].backend().data());
    line[c] -= product;
    mpf_mul(square, line[c].backend().data(), line[c].backend().data());
    mpf_add(norms[c].backend().data(), norms[c].backend().data(), square);
  }
  mpf_clear(square);
}

/// With the losses moved into [1, 2], maximises the sum of u >= 0 under u * loss <= 1 by steepest
/// edges. Variable i is u_i, and variable rows + j is the slack of column j. Line r of the tableau
/// reads: basic[r] = value[r] - sum over c of entry(r, c) * free[c].
template <class Real>
class Tableau {
 public:
  /// Numbers below `noise` count as 0.
  template <class Entry>
  Tableau(std::size_t rows, std::size_t columns, const Entry& loss, Real noise, Budget& budget)
      : rows_(rows),
        width_((rows + kLanes - 1) / kLanes * kLanes),
        noise_(std::move(noise)),
        value_(columns, Real(1)),
        nudge_(columns),
        cost_(width_),
        norm_(width_, Real(1)),
        basic_(columns),
        free_(rows),
        barred_(rows),
        pivots_left_(100 + 20 * (rows + columns)),
        budget_(budget) {
    std::iota(free_.begin(), free_.end(), 0);
    std::iota(basic_.begin(), basic_.end(), rows);
    std::fill_n(cost_.begin(), rows, Real(-1));
    Real least = loss(0, 0);
    Real most = least;
    entries_.reserve(columns * width_);
    for (std::size_t j = 0; j < columns; ++j) {
      if (j % 16 == 15) budget.check();
      entries_.resize((j + 1) * width_);
      for (std::size_t i = 0; i < rows; ++i) {
        const Real& entry = line(j)[i] = loss(i, j);
        if (entry < least) least = entry;
        if (entry > most) most = entry;
      }
      nudge_[j] = fresh_nudge();
    }
    const Real range = most > least ? most - least : Real(1);
    for (std::size_t j = 0; j < columns; ++j) {
      for (std::size_t i = 0; i < rows; ++i) {
        Real& entry = line(j)[i];
        entry = 1 + (entry - least) / range;
        norm_[i] += entry * entry;
      }
    }
  }

  void run(Choice choice) {
    optimise();
    for (std::size_t i = 0; choice == Choice::kGreatest && i < rows_ && bar_costly(); ++i) {
      const std::size_t r = std::ranges::find(basic_, i) - basic_.begin();
      for (std::size_t c = 0; c < rows_; ++c) {
        cost_[c] = r < basic_.size() ? line(r)[c] : Real(free_[c] == i ? -1 : 0);
      }
      optimise();
    }
  }

  /// The column weights are right only for Choice::kAny, which keeps the first objective.
  [[nodiscard]] Guess guess() const {
    Guess result;
    for (std::size_t r = 0; r < basic_.size(); ++r) {
      if (basic_[r] >= rows_) continue;
      result.support.rows.push_back(basic_[r]);
      result.row_weights.push_back(static_cast<double>(value_[r]));
    }
    for (std::size_t c = 0; c < rows_; ++c) {
      if (free_[c] < rows_) continue;
      result.support.columns.push_back(free_[c] - rows_);
      result.column_weights.push_back(static_cast<double>(cost_[c]));
    }
    return result;
  }

 private:
  Real* line(std::size_t r) { return &entries_[r * width_]; }
  Real fresh_nudge() { return Real(1 + static_cast<double>(random_()) / std::minstd_rand::max()); }

  /// Keeps later objectives on the optimal face of this one. False if that is a single point.
  bool bar_costly() {
    bool freedom = false;
    for (std::size_t c = 0; c < rows_; ++c) {
      if (cost_[c] > noise_) barred_[c] = true;
      freedom = freedom || !barred_[c];
    }
    return freedom;
  }

  void optimise() {
    for (; pivots_left_ > 0; --pivots_left_) {
      budget_.check();
      const std::optional<std::size_t> c = entering();
      const std::optional<std::size_t> r = c ? leaving(*c) : std::nullopt;
      if (!r) return;
      pivot(*r, *c);
    }
  }

  [[nodiscard]] std::optional<std::size_t> entering() const {
    std::optional<std::size_t> best;
    Real steepest = 0;
    const Real threshold = -noise_;
    for (std::size_t c = 0; c < rows_; ++c) {
      if (!(cost_[c] < threshold) || barred_[c]) continue;
      const Real slope = cost_[c] * cost_[c] / norm_[c];
      if (slope <= steepest) continue;
      steepest = slope;
      best = c;
    }
    return best;
  }

  /// The ratio test. Ties go by the nudges, an infinitely small random change of the values, under
  /// which no vertex is degenerate.
  std::optional<std::size_t> leaving(std::size_t c) {
    const Real smallest_pivot = 100 * noise_;
    column_.resize(basic_.size());
    std::optional<Real> longest;
    for (std::size_t r = 0; r < basic_.size(); ++r) {
      column_[r] = line(r)[c];
      if (!(column_[r] > smallest_pivot)) continue;
      const Real step = (value_[r] + noise_) / column_[r];
      if (!longest || step < *longest) longest = step;
    }
    std::optional<std::size_t> best;
    for (std::size_t r = 0; r < basic_.size(); ++r) {
      if (!(column_[r] > smallest_pivot) || value_[r] > *longest * column_[r]) continue;
      if (!best || nudge_[r] * column_[*best] < nudge_[*best] * column_[r]) best = r;
    }
    return best;
  }

  void pivot(std::size_t p, std::size_t c) {
    const Real inverse = 1 / column_[p];
    Real* source = line(p);
    source[c] = 1;
    for (std::size_t k = 0; k < width_; ++k) source[k] *= inverse;
    value_[p] *= inverse;
    nudge_[p] *= inverse;

    const Real cost = std::exchange(cost_[c], Real(0));
    eliminate(cost_.data(), source, cost, norm_.data(), width_);
    for (std::size_t k = 0; k < width_; ++k) norm_[k] = 1 + source[k] * source[k];
    for (std::size_t r = 0; r < basic_.size(); ++r) {
      if (r == p) continue;
      if constexpr (!std::is_same_v<Real, double>) budget_.check();
      line(r)[c] = 0;
      eliminate(line(r), source, column_[r], norm_.data(), width_);
      value_[r] -= column_[r] * value_[p];
      nudge_[r] -= column_[r] * nudge_[p];
    }
    for (std::size_t r = 0; r < basic_.size(); ++r) {
      if (value_[r] > noise_) continue;
      value_[r] = 0;
      if (nudge_[r] <= 0) nudge_[r] = fresh_nudge();
    }
    std::swap(basic_[p], free_[c]);
  }

  std::size_t rows_;
  std::size_t width_;
  Real noise_;
  std::vector<Real> entries_;
  std::vector<Real> value_;
  std::vector<Real> nudge_;
  std::vector<Real> cost_;
  /// The squared length of each edge.
  std::vector<Real> norm_;
  /// The entering column, as leaving() read it.
  std::vector<Real> column_;
  std::vector<std::size_t> basic_;
  std::vector<std::size_t> free_;
  std::vector<bool> barred_;
  std::size_t pivots_left_;
  std::minstd_rand random_;
  Budget& budget_;
};

template <unsigned kDigits>
Lines guess_with_digits(const LossView& loss, Choice choice, Budget& budget) {
  using Real = LongFloat<kDigits>;
  const auto rounded = [](const Rational& exact) {
    Real value;
    mpf_set_q(value.backend().data(), exact.backend().data());
    return value;
  };
  Tableau<Real> tableau(
      loss.rows(), loss.columns(),
      [&](std::size_t i, std::size_t j) { return rounded(loss(i, j)); },
      rounded(power(10, -static_cast<int>(kDigits) * 3 / 5)), budget);
  tableau.run(choice);
  return tableau.guess().support;
}

}  // namespace

void guess_in_doubles(const Matrix<double>& by_columns, const Lines& kept, Choice choice,
                      Guess& guess, Budget& budget) {
  const auto loss = [&](std::size_t i, std::size_t j) {
    return by_columns(kept.columns[j], kept.rows[i]);
  };
  Tableau<double> tableau(kept.rows.size(), kept.columns.size(), loss, 1e-12, budget);
  try {
    tableau.run(choice);
  } catch (const LimitReached&) {
    guess = tableau.guess();
    throw;
  }
  guess = tableau.guess();
}

Lines guess_in_long_floats(const LossView& loss, Digits digits, Choice choice, Budget& budget) {
  return digits == Digits::kHundred ? guess_with_digits<120>(loss, choice, budget)
                                    : guess_with_digits<1200>(loss, choice, budget);
}

}  // namespace eqlab::game
