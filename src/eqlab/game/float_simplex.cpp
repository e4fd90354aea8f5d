#include "eqlab/game/float_simplex.hpp"

#include <algorithm>
#include <array>
#include <boost/align/aligned_allocator.hpp>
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

constexpr std::size_t kLanes = 4;
/// Lines are updated this many at a time.
constexpr std::size_t kBand = 4;

constexpr std::size_t round_up(std::size_t size, std::size_t unit) {
  return (size + unit - 1) / unit * unit;
}

/// For a band of adjacent lines: line -= factor * pivot, and then norms += line^2. Every
/// instruction set rounds alike, since lanes never meet and the build fuses no operations.
EQLAB_KERNEL void eliminate(double* band, const double* pivot, const double* factors, double* norms,
                            std::size_t width) {
  using Lanes = double __attribute__((vector_size(kLanes * sizeof(double))));
  std::array<double, kBand> factor{};
  std::copy_n(factors, kBand, factor.begin());
  for (std::size_t c = 0; c < width; c += kLanes) {
    Lanes other;
    Lanes norm;
    std::memcpy(&other, pivot + c, sizeof other);
    std::memcpy(&norm, norms + c, sizeof norm);
#pragma GCC unroll 4
    for (std::size_t r = 0; r < kBand; ++r) {
      Lanes entry;
      std::memcpy(&entry, band + r * width + c, sizeof entry);
      entry -= factor[r] * other;
      norm += entry * entry;
      std::memcpy(band + r * width + c, &entry, sizeof entry);
    }
    std::memcpy(norms + c, &norm, sizeof norm);
  }
}

template <unsigned kDigits>
using LongFloat = boost::multiprecision::number<boost::multiprecision::gmp_float<kDigits>,
                                                boost::multiprecision::et_off>;

template <unsigned kDigits>
void eliminate(LongFloat<kDigits>* band, const LongFloat<kDigits>* pivot,
               const LongFloat<kDigits>* factors, LongFloat<kDigits>* norms, std::size_t width) {
  LongFloat<kDigits> product;
  mpf_t square;  // pricing needs few digits
  mpf_init2(square, 53);
  for (std::size_t r = 0; r < kBand; ++r) {
    for (std::size_t c = 0; c < width; ++c) {
      LongFloat<kDigits>& entry = band[r * width + c];
      mpf_mul(product.backend().data(), factors[r].backend().data(), pivot[c].backend().data());
      entry -= product;
      mpf_mul(square, entry.backend().data(), entry.backend().data());
      mpf_add(norms[c].backend().data(), norms[c].backend().data(), square);
    }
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
        // Lines a power of two apart would fight for the same places in the cache.
        width_(round_up(rows, kLanes) + (round_up(rows, kLanes) % 64 == 0 ? 2 * kLanes : 0)),
        noise_(std::move(noise)),
        value_(columns, Real(1)),
        nudge_(columns),
        cost_(width_),
        norm_(width_, Real(1)),
        column_(round_up(columns, kBand)),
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
    entries_.reserve(column_.size() * width_);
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
    entries_.resize(column_.size() * width_);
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
  using Aligned =
      std::vector<Real, boost::alignment::aligned_allocator<Real, kLanes * sizeof(double)>>;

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
    line(p)[c] = 1;
    for (std::size_t k = 0; k < width_; ++k) {
      line(p)[k] *= inverse;
      norm_[k] = 1;
    }
    value_[p] *= inverse;
    nudge_[p] *= inverse;
    column_[p] = 0;
    const Real cost = std::exchange(cost_[c], Real(0));
    for (std::size_t k = 0; k < rows_; ++k) cost_[k] -= cost * line(p)[k];

    // Going down and up in turn, a pass begins with the lines that are still in the cache.
    for (std::size_t k = 0; k < column_.size(); k += kBand) {
      if constexpr (!std::is_same_v<Real, double>) budget_.check();
      const std::size_t top = pivots_left_ % 2 == 0 ? k : column_.size() - kBand - k;
      for (std::size_t r = top; r < top + kBand; ++r) {
        if (r != p) line(r)[c] = 0;
      }
      eliminate(line(top), line(p), &column_[top], norm_.data(), width_);
    }
    for (std::size_t r = 0; r < basic_.size(); ++r) {
      value_[r] -= column_[r] * value_[p];
      nudge_[r] -= column_[r] * nudge_[p];
      if (value_[r] > noise_ || r == p) continue;
      value_[r] = 0;
      if (nudge_[r] <= 0) nudge_[r] = fresh_nudge();
    }
    std::swap(basic_[p], free_[c]);
  }

  std::size_t rows_;
  std::size_t width_;
  Real noise_;
  Aligned entries_;
  std::vector<Real> value_;
  std::vector<Real> nudge_;
  std::vector<Real> cost_;
  /// The squared length of each edge.
  Aligned norm_;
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
