#include "interval.hpp"

#include <mpfr.h>

namespace checker {
namespace {

Interval enclose(const Rational& value, mpfr_prec_t bits,
                 int (*log)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t)) {
  Interval result;
  mpfr_t real;
  mpfr_init2(real, bits);
  for (const mpfr_rnd_t direction : {MPFR_RNDD, MPFR_RNDU}) {
    mpfr_set_q(real, value.backend().data(), direction);
    log(real, real, direction);
    mpfr_get_q((direction == MPFR_RNDD ? result.lower : result.upper).backend().data(), real);
  }
  mpfr_clear(real);
  return result;
}

}  // namespace

Interval& Interval::add(const Rational& factor, const Interval& other) {
  lower += factor * other.lower;
  upper += factor * other.upper;
  return *this;
}

void Interval::require_within(const Node& node) const {
  const Rational least = (node.is_text() ? node : node["lower"]).number();
  const Rational most = (node.is_text() ? node : node["upper"]).number();
  if (lower < least || upper > most) node.reject("this is ", *this);
}

Interval ln(const Rational& value) { return enclose(value, 192, mpfr_log); }
Interval log2(const Rational& value) { return enclose(value, 8192, mpfr_log2); }

std::ostream& operator<<(std::ostream& out, const Interval& value) {
  if (value.lower == value.upper && value.lower.str().size() <= 40) return out << value.lower;
  return out << "about " << value.lower.convert_to<double>();
}

}  // namespace checker
