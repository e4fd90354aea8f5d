#pragma once

#include <compare>
#include <string>

#include "eqlab/core/rational.hpp"

namespace eqlab {

/// A real number known to lie in [lower, upper]. The ends meet when it is known exactly.
struct Enclosure {
  Rational lower;
  Rational upper;

  [[nodiscard]] static Enclosure of(const Rational& value) { return {value, value}; }
  [[nodiscard]] bool exact() const { return lower == upper; }
  friend bool operator==(const Enclosure&, const Enclosure&) = default;
};

[[nodiscard]] Enclosure operator+(const Enclosure& a, const Enclosure& b);
[[nodiscard]] Enclosure operator-(const Enclosure& a, const Enclosure& b);
[[nodiscard]] Enclosure operator*(const Enclosure& a, const Enclosure& b);
/// Throws InputError if `b` contains 0.
[[nodiscard]] Enclosure operator/(const Enclosure& a, const Enclosure& b);

/// Logarithms of a positive number, rounded outward to `bits` binary digits by MPFR. They are
/// exact whenever the true value is rational. Throws InputError unless value > 0.
[[nodiscard]] Enclosure enclose_ln(const Rational& value, int bits = 64);
[[nodiscard]] Enclosure enclose_log2(const Rational& value, int bits = 64);

/// Compares `value` with log2(`argument`) exactly, raising the precision until they part.
[[nodiscard]] std::strong_ordering compare_with_log2(const Rational& value,
                                                     const Rational& argument);

/// For people: as to_text(Rational) when exact, "~5.88264" when narrow, else "[2, 5/2 (2.5)]".
[[nodiscard]] std::string to_text(const Enclosure& value);

}  // namespace eqlab
