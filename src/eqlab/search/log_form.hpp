#pragma once

#include <map>
#include <optional>
#include <vector>

#include "eqlab/core/rational.hpp"

namespace eqlab {

/// A quotient of two polynomials in logarithms of integers. Enclosures can show that two numbers
/// differ; this shows that they are equal, as log2(9) and 2*log2(3) are.
///
/// A form that grows too large becomes unknown, and so does all that is computed from it.
class LogForm {
 public:
  /// The unknown form.
  LogForm() = default;
  [[nodiscard]] static LogForm of(const Rational& value);
  /// For a positive `value`.
  [[nodiscard]] static LogForm ln(const Rational& value);

  friend LogForm operator+(const LogForm& a, const LogForm& b);
  friend LogForm operator-(const LogForm& a, const LogForm& b);
  friend LogForm operator*(const LogForm& a, const LogForm& b);
  /// The number that `b` stands for must not be 0.
  friend LogForm operator/(const LogForm& a, const LogForm& b);

  /// The value, if ln(ab) = ln(a) + ln(b) and algebra make it rational.
  [[nodiscard]] std::optional<Rational> rational() const;

  /// Each product of logarithms, as their sorted arguments, with its nonzero coefficient.
  using Polynomial = std::map<std::vector<Integer>, Rational>;

 private:
  LogForm(std::optional<Polynomial> top, std::optional<Polynomial> bottom);

  Polynomial top_;
  /// Empty in the unknown form.
  Polynomial bottom_;
};

}  // namespace eqlab
