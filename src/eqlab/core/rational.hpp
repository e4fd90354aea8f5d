#pragma once

#include <boost/multiprecision/gmp.hpp>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace eqlab {

// Expression templates are off, so that `auto` never dangles.
using Integer =
    boost::multiprecision::number<boost::multiprecision::gmp_int, boost::multiprecision::et_off>;
/// Build one with ratio() or parse_rational(): Boost's own string and two-argument constructors
/// misread signs, zeros and blanks.
using Rational = boost::multiprecision::number<boost::multiprecision::gmp_rational,
                                               boost::multiprecision::et_off>;

/// top / bottom in lowest terms. Throws InputError if bottom is 0.
[[nodiscard]] Rational ratio(const Integer& top, const Integer& bottom);
[[nodiscard]] Rational ratio(std::int64_t top, std::int64_t bottom);

/// Reads "3", "-2/4", "0.1" or "1e-30" exactly, in base ten. Throws InputError on anything else.
[[nodiscard]] Rational parse_rational(std::string_view text);

[[nodiscard]] Rational power(const Rational& base, int exponent);
[[nodiscard]] Rational sum(std::span<const Rational> values);
[[nodiscard]] std::size_t hash_of(const Rational& value);

/// Lowest terms: "2", "17/8".
[[nodiscard]] std::string to_string(const Rational& value);
/// Six significant digits, for display only.
[[nodiscard]] std::string to_decimal(const Rational& value);
/// For people: "2", "17/8 (2.125)", or "~2.12503" when the fraction is too long to read.
[[nodiscard]] std::string to_text(const Rational& value);

}  // namespace eqlab
