#include "eqlab/core/rational.hpp"

#include <gmock/gmock.h>

#include "eqlab/core/enclosure.hpp"
#include "eqlab/core/errors.hpp"

namespace eqlab {
namespace {

TEST(Rational, ReadsExactlyInBaseTen) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"0.1", "1/10"},   {"010", "10"},
      {"2/4", "1/2"},    {"-3/09", "-1/3"},
      {".5", "1/2"},     {"5.", "5"},
      {"+1E2", "100"},   {"-0", "0"},
      {"2.5e-1", "1/4"}, {"1e-30", "1/1" + std::string(30, '0')}};
  for (const auto& [text, value] : cases) EXPECT_EQ(to_string(parse_rational(text)), value) << text;
}

TEST(Rational, RefusesWhatBoostWouldMisread) {
  for (const char* text : {"", "1/0", "1 2", "0x10", "1/-2", "1e", ".", "-", "1/2/3", "1.5/2",
                           "nan", "1,5", "1e999999999"}) {
    EXPECT_THROW(static_cast<void>(parse_rational(text)), InputError) << text;
  }
  EXPECT_THROW(static_cast<void>(parse_rational(std::string(20000, '7'))), InputError);
}

TEST(Rational, KeepsTheSignOnTop) {
  EXPECT_EQ(to_string(ratio(1, -2)), "-1/2");
  EXPECT_EQ(power(ratio(-2, 3), -3), ratio(-27, 8));
}

TEST(Rational, ShortensOnlyLongFractions) {
  EXPECT_EQ(to_text(ratio(17, 8)), "17/8 (2.125)");
  EXPECT_EQ(to_text(Rational(3)), "3");
  EXPECT_EQ(to_text(2 + power(3, -40)), "~2");
}

TEST(Enclosure, ComparesWithLogarithmsExactly) {
  EXPECT_EQ(compare_with_log2(3, 8), std::strong_ordering::equal);
  EXPECT_EQ(compare_with_log2(3 + power(10, -60), 8), std::strong_ordering::greater);
  EXPECT_EQ(compare_with_log2(3, 8 + power(10, -60)), std::strong_ordering::less);
  const Enclosure ln2 = enclose_ln(2);
  EXPECT_LT(ln2.lower, parse_rational("0.693147180559945309417232121458"));
  EXPECT_GT(ln2.upper, parse_rational("0.693147180559945309417232121459"));
  EXPECT_LT(ln2.upper - ln2.lower, power(2, -60));
}

}  // namespace
}  // namespace eqlab
