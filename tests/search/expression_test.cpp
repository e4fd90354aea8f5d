#include "eqlab/families/families.hpp"
#include "eqlab/search/evaluation.hpp"
#include "support/errors.hpp"

namespace eqlab {
namespace {

class Expressions : public ::testing::Test {
 protected:
  Expressions() { measured_.look_at(cls_, adversary_); }

  Decision decided(const std::string& text) {
    return decide(Expression::parse(text, Expression::Type::kCondition), measured_);
  }
  Enclosure number(const std::string& text) {
    return evaluate(Expression::parse(text, Expression::Type::kNumber), measured_);
  }

  HypothesisClass cls_ = make_family("thresholds:8");
  AdversarySpec adversary_;
  Conventions conventions_{.count = Count::kIdentified};
  Budget budget_;
  Measurements measured_{conventions_, budget_};
};

TEST_F(Expressions, AreExactAndBindAsInMathematics) {
  for (const auto& [text, value] : std::vector<std::pair<std::string, std::string>>{
           {"1 + 2 * 3", "7"},
           {"8 / 4 / 2 - 1 - 1", "-1"},
           {"-2^2", "-4"},
           {"2^3^2", "512"},
           {"2^-n", "1/256"},
           {"0.1 + 0.2 + 010 + 1e-1", "52/5"},
           {"floor(-1/2) + 10 * ceil(log2(9))", "39"},
           {"abs(vc - ldim) + min(m, n) + max(k, 1/2)", "11"},
           {"ln(4) / ln(8)", "2/3"},
           {"log2(log2(9) / log2(3))", "1"}}) {
    EXPECT_EQ(number(text), Enclosure::of(parse_rational(value))) << text;
  }
}

TEST_F(Expressions, DecideEqualityOfLogarithms) {
  for (const char* text :
       {"log2(n) == 3", "ldim <= log2(n)", "not ldim < log2(n)", "log2(9) == 2 * log2(3)",
        "ln(4) / ln(2) = 2", "log2(3) * ln(2) >= ln(3)", "(ln(6) - ln(2))^2 == ln(3) * ln(9) / 2",
        "1 / ln(2) + 1 / ln(3) == ln(6) / (ln(2) * ln(3))", "ln(1) == 0", "1 < ln(3) < log2(3) < 2",
        "ln((2^127 - 1)^3 * 5) == 3 * ln(2^127 - 1) + ln(5)", "log2(2^200 + 1) > 200",
        "ln(10^400 + 1) != 400 * ln(10)", "max(ln(4), 2 * ln(2)) == ln(4)", "ln(ln(16)) > 1"}) {
    EXPECT_EQ(decided(text).truth, true) << text;
    EXPECT_EQ(decided(std::string("not (") + text + ")").truth, false) << text;
  }
}

TEST_F(Expressions, LeaveUndecidedWhatTheyCannotProve) {
  for (const auto& [text, reason] : std::vector<std::pair<std::string, std::string>>{
           {"ln(ln(9)) == ln(2) + ln(ln(3))", "cannot compare"},
           {"ln(10^2000 + 1) > ln(10^2000)", "cannot compare"},
           {"1 / (ln(4) - 2 * ln(2)) > 0", "division by zero"},
           {"not ln(vc - 1) < 5", "not positive"},
           {"2^(1/2) > 1", "whole number"},
           {"9^9^9 > 1", "too large"},
           {"1/0 > 0 and 1 > 0", "division by zero"},
           {"1 < 0 or 1/0 > 0", "division by zero"}}) {
    const Decision decision = decided(text);
    EXPECT_EQ(decision.truth, std::nullopt) << text;
    EXPECT_THAT(decision.reason, ::testing::HasSubstr(reason)) << text;
  }
  EXPECT_EQ(decided("1/0 > 0 or 1 > 0").truth, true);
  EXPECT_EQ(decided("1/0 > 0 and 1 < 0").truth, false);
}

TEST_F(Expressions, ComputeOnlyWhatTheyNeed) {
  EXPECT_EQ(decided("ldim == 3 or worst(minimax) < 0 and vc == 1").truth, true);
  ASSERT_EQ(measured_.readings().size(), 1U);
  EXPECT_EQ(measured_.readings()[0].quantity.text(), "ldim");
}

TEST_F(Expressions, PointAtTheFault) {
  EXPECT_INPUT_ERROR(decided("ldim <= * 2"),
                     "character 9: expected a number, a name or '('\n  ldim <= * 2\n          ^");
  EXPECT_INPUT_ERROR(decided("1 < lidm"), "character 5: unknown name 'lidm'; choose from: n, m");
  EXPECT_INPUT_ERROR(decided("worst( maxmin) < 2"), "character 8: unknown learner 'maxmin'");
  EXPECT_INPUT_ERROR(decided("2ldim < n"), "character 2: expected a comparison");
  EXPECT_INPUT_ERROR(decided("ldim ≤ n"), "character 6: expected a comparison");
  EXPECT_INPUT_ERROR(decided("(n < 2"), "character 7: expected ')'");
  EXPECT_INPUT_ERROR(decided("n < 2 && m < 2"), "character 7: expected an operator");
  EXPECT_INPUT_ERROR(decided("n and m < 2"), "character 1: expected a condition");
  EXPECT_INPUT_ERROR(decided("1 + (n < 2) > 0"), "character 5: expected a number");
  EXPECT_INPUT_ERROR(decided("n < 1e999999999"), "character 5");
  EXPECT_INPUT_ERROR(decided("n < 1.2.3"), "character 5");
  EXPECT_INPUT_ERROR(decided(""), "character 1");
  EXPECT_INPUT_ERROR(number("n < 2"), "expected a number");
  EXPECT_INPUT_ERROR(number(std::string(600, '(')), "levels of nesting");
  EXPECT_INPUT_ERROR(number(std::string(100'000, '-')), "at most 2000 characters");
}

}  // namespace
}  // namespace eqlab
