#pragma once

#include <ostream>

#include "document.hpp"

namespace checker {

/// A real number that lies between two rationals.
struct Interval {
  Rational lower;
  Rational upper;

  [[nodiscard]] static Interval of(const Rational& value) { return {value, value}; }
  /// Adds `factor` times `other`, for a factor that is not negative.
  Interval& add(const Rational& factor, const Interval& other);
  /// Rejects unless `node` is this very number, or a "lower" and an "upper" around the interval.
  void require_within(const Node& node) const;
};

/// Logarithms of a positive number, which MPFR rounds outward.
[[nodiscard]] Interval ln(const Rational& value);
[[nodiscard]] Interval log2(const Rational& value);

/// The fraction if it is exact and short, otherwise "about" and six digits.
std::ostream& operator<<(std::ostream& out, const Interval& value);

}  // namespace checker
