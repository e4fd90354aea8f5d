#include "eqlab/search/real.hpp"

#include <algorithm>
#include <functional>

namespace eqlab {
namespace {

constexpr std::size_t kMostPowerBits = 1 << 17;

std::size_t bits_of(const Rational& value) {
  return mpz_sizeinbase(numerator(value).backend().data(), 2) +
         mpz_sizeinbase(denominator(value).backend().data(), 2);
}

Rational rounded_down(const Rational& value) {
  Integer whole;
  mpz_fdiv_q(whole.backend().data(), numerator(value).backend().data(),
             denominator(value).backend().data());
  return {whole};
}

}  // namespace

Real::Real(Enclosure bounds, LogForm form) : bounds_(std::move(bounds)), form_(std::move(form)) {
  if (const std::optional<Rational> value = form_.rational()) bounds_ = Enclosure::of(*value);
}

LogForm Real::form() const { return bounds_.exact() ? LogForm::of(bounds_.lower) : form_; }

template <class Operation>
Real Real::combine(const Real& a, const Real& b, Operation operation) {
  if (a.bounds_.exact() && b.bounds_.exact()) {
    return Real(Enclosure::of(operation(a.bounds_.lower, b.bounds_.lower)));
  }
  return {operation(a.bounds_, b.bounds_), operation(a.form(), b.form())};
}

Real operator+(const Real& a, const Real& b) { return Real::combine(a, b, std::plus()); }
Real operator-(const Real& a, const Real& b) { return Real::combine(a, b, std::minus()); }
Real operator*(const Real& a, const Real& b) { return Real::combine(a, b, std::multiplies()); }

Real operator/(const Real& a, const Real& b) {
  if (b.bounds_.lower <= 0 && b.bounds_.upper >= 0) {
    throw NoValue(b.bounds_.exact() ? "division by zero" : "a divisor may be zero");
  }
  return Real::combine(a, b, std::divides());
}

Real Real::operator-() const { return Real(Enclosure{}) - *this; }

Real Real::to_the(const Real& exponent) const {
  const Rational& times = exponent.bounds_.lower;
  if (!exponent.bounds_.exact() || denominator(times) != 1) {
    throw NoValue("an exponent is not a whole number");
  }
  if (abs(times) * std::max(bits_of(bounds_.lower), bits_of(bounds_.upper)) > kMostPowerBits) {
    throw NoValue("a power is too large");
  }
  const Real one(Enclosure::of(1));
  Real result = one;
  Real square = times < 0 ? one / *this : *this;
  for (auto left = abs(numerator(times)).convert_to<std::size_t>(); left > 0; left /= 2) {
    if (left % 2 == 1) result = result * square;
    if (left > 1) square = square * square;
  }
  return result;
}

void Real::require_positive() const {
  if (bounds_.upper <= 0) throw NoValue("the logarithm of a number that is not positive");
  if (bounds_.lower <= 0) throw NoValue("the logarithm of a number that may not be positive");
}

Real Real::ln(LogPrecision precision) const {
  require_positive();
  Enclosure result = enclose_ln(bounds_.lower, precision.bits);
  if (!bounds_.exact())
    return Real({result.lower, enclose_ln(bounds_.upper, precision.bits).upper});
  return {std::move(result), precision.symbolic ? LogForm::ln(bounds_.lower) : LogForm()};
}

Real Real::log2(LogPrecision precision) const {
  require_positive();
  Enclosure result = enclose_log2(bounds_.lower, precision.bits);
  if (!bounds_.exact()) {
    return Real({result.lower, enclose_log2(bounds_.upper, precision.bits).upper});
  }
  return {std::move(result),
          precision.symbolic ? LogForm::ln(bounds_.lower) / LogForm::ln(2) : LogForm()};
}

Real Real::floor() const {
  return Real({rounded_down(bounds_.lower), rounded_down(bounds_.upper)});
}

Real Real::max(const Real& other) const {
  const Enclosure lead = (*this - other).bounds_;
  if (lead.lower >= 0) return *this;
  if (lead.upper <= 0) return other;
  return Real(
      {std::max(bounds_.lower, other.bounds_.lower), std::max(bounds_.upper, other.bounds_.upper)});
}

}  // namespace eqlab
