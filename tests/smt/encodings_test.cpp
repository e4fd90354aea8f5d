#include <gmock/gmock.h>

#include <atomic>
#include <csignal>

#include "smt/smt.hpp"

namespace eqlab::smt {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::SizeIs;
using ::testing::StartsWith;

constexpr Variant kAsymmetric{.symmetric = false};
constexpr Variant kStrict{.strict = true};

Rows rows_with_one_mark(std::size_t n) {
  Rows rows(n, std::vector<unsigned>(n));
  for (std::size_t i = 0; i < n; ++i) rows[i][i] = 1;
  return rows;
}

Rows rows_of_cube(unsigned m) {
  Rows rows(std::size_t{1} << m);
  for (std::size_t r = 0; r < rows.size(); ++r) {
    for (unsigned x = 0; x < m; ++x) rows[r].push_back(r >> x & 1U);
  }
  return rows;
}

TEST(SmtLdim, ProvesTheValueAndSaysWhichSideOfAWrongOneFails) {
  // Eight rows allow depth 3, so that counting alone does not give the upper bound.
  const Rows rows = rows_with_one_mark(8);
  const Result right = prove_ldim(rows, 1, {});
  EXPECT_EQ(right.outcome, Outcome::kProved);
  EXPECT_THAT(right.lemmas, Contains(StartsWith("counting")));
  EXPECT_EQ(prove_ldim(rows, 0, {}).reason, "a tree of depth 1 is shattered");
  EXPECT_EQ(prove_ldim(rows, 2, {}).reason, "no tree of depth 2 is shattered");
  EXPECT_EQ(prove_ldim(rows, kDeepestTree, {}).outcome, Outcome::kRefuted);
  EXPECT_EQ(prove_ldim({{0, 1}}, 0, {}).outcome, Outcome::kProved);
}

TEST(SmtLdim, CountsRowsOnBothSidesOfAFieldsWidth) {
  Rows rows = rows_of_cube(8);
  EXPECT_EQ(prove_ldim(rows, 8, {}).outcome, Outcome::kProved);
  for (const int size : {255, 254}) {
    rows.resize(size);
    EXPECT_EQ(prove_ldim(rows, 7, {}).outcome, Outcome::kProved) << size;
  }
}

TEST(SmtLdim, TakesTheBestTwoLabelsEvenIfTheirCellsAreTheSmallest) {
  // At instance 0, labels 0 and 1 each leave a square; labels 2 and 3 leave more rows, of Ldim 1.
  Rows rows;
  for (unsigned y = 0; y < 4; ++y) {
    for (unsigned i = 0; i < (y < 2 ? 4U : 5U); ++i) {
      const unsigned own = 10 * (y + 1);
      rows.push_back({y, own + (y < 2 ? i / 2 : i), own + (y < 2 ? i % 2 : i)});
    }
  }
  EXPECT_EQ(prove_ldim(rows, 3, {}).outcome, Outcome::kProved);
  rows.erase(rows.begin());
  EXPECT_EQ(prove_ldim(rows, 2, {}).outcome, Outcome::kProved);
}

TEST(SmtGivenClass, NamesTheLemmaOfEachEncoding) {
  const Result small = prove_eq7(rows_with_one_mark(5), {}, {});
  EXPECT_EQ(small.outcome, Outcome::kProved);
  EXPECT_THAT(small.lemmas, Contains(StartsWith("leaves")));
  const Result large = prove_eq7(rows_with_one_mark(12), {}, {});
  EXPECT_EQ(large.outcome, Outcome::kProved);
  EXPECT_THAT(large.lemmas, Contains(StartsWith("recursion")));
  EXPECT_EQ(prove_eq7({{0, 0}}, {}, {}).outcome, Outcome::kProved);
}

TEST(SmtGivenClass, FailsWithoutSymmetryAndWhenStrict) {
  for (const std::size_t n : {3, 12}) {
    for (const Variant variant : {kAsymmetric, kStrict}) {
      const Result result = prove_eq7(rows_with_one_mark(n), variant, {});
      ASSERT_EQ(result.outcome, Outcome::kRefuted) << n;
      EXPECT_THAT(result.counterexample->rows, ::testing::IsSubsetOf(rows_with_one_mark(n)));
    }
  }
}

TEST(SmtGivenClass, FindsACounterexampleThatNeedsFourRows) {
  const Result result = prove_eq7({{0, 0}, {1, 1}, {1, 2}, {2, 0}}, kAsymmetric, {});
  ASSERT_EQ(result.outcome, Outcome::kRefuted);
  EXPECT_THAT(result.counterexample->rows, SizeIs(4));
}

TEST(SmtGivenClass, GivesUpOnALargeClassWithNoQuery) {
  std::string smt2;
  const Result result = prove_eq7(rows_with_one_mark(220), {}, {.smt2 = &smt2});
  EXPECT_EQ(result.outcome, Outcome::kUnknown);
  EXPECT_THAT(result.reason, HasSubstr("too large"));
  EXPECT_EQ(smt2, "");
}

class SmtShape : public ::testing::TestWithParam<Claim> {};

// A proof stands only if its premises are satisfiable, so these test that too.
TEST_P(SmtShape, HoldsUnderBothEncodingsOfLdim) {
  for (const Shape shape : {Shape{2, 1, 2}, Shape{4, 4, 3}, Shape{9, 4, 2}}) {
    const Result result = prove_shape(GetParam(), shape, {}, {});
    EXPECT_EQ(result.outcome, Outcome::kProved) << result.scope << ": " << result.reason;
  }
}

TEST_P(SmtShape, RefutesItsStrictVariant) {
  for (const Shape shape : {Shape{4, 3, 2}, Shape{9, 2, 3}}) {
    const Result result = prove_shape(GetParam(), shape, kStrict, {});
    ASSERT_EQ(result.outcome, Outcome::kRefuted) << result.scope << ": " << result.reason;
    EXPECT_NE(result.counterexample->rows[0], result.counterexample->rows[1]);
  }
}

INSTANTIATE_TEST_SUITE_P(Claims, SmtShape,
                         ::testing::Values(Claim::kEq2, Claim::kEq7, Claim::kLdimLog, Claim::kScore,
                                           Claim::kLemma13, Claim::kThm18));

TEST(SmtSymmetry, IsNeededFromThreeRowsOnTwoInstances) {
  for (const Claim claim : {Claim::kEq2, Claim::kEq7}) {
    EXPECT_EQ(prove_shape(claim, {2, 3}, kAsymmetric, {}).outcome, Outcome::kProved);
    EXPECT_EQ(prove_shape(claim, {4, 1, 4}, kAsymmetric, {}).outcome, Outcome::kProved);
    for (const Shape shape : {Shape{3, 2}, Shape{10, 5, 3}}) {
      const Result result = prove_shape(claim, shape, kAsymmetric, {});
      ASSERT_EQ(result.outcome, Outcome::kRefuted);
      EXPECT_THAT(result.counterexample->rows, SizeIs(3));
      EXPECT_NE(result.counterexample->forward, result.counterexample->backward);
    }
  }
}

TEST(SmtClaim1, HoldsAndIsSharp) {
  EXPECT_EQ(prove_claim1({}, {}).outcome, Outcome::kProved);
  EXPECT_EQ(prove_claim1(kStrict, {}).outcome, Outcome::kRefuted);
}

TEST(SmtLimits, TheCapOnEffortGivesUnknown) {
  const Control capped{.effort = 100};
  for (const Result& result : {prove_ldim(rows_of_cube(5), 5, capped),
                               prove_eq7(rows_of_cube(4), {}, capped), prove_claim1({}, capped)}) {
    EXPECT_EQ(result.outcome, Outcome::kUnknown);
    EXPECT_THAT(result.reason, HasSubstr("cap on effort"));
  }
}

TEST(SmtLimits, AStopInterruptsZ3AndTheSignalHandlerStaysOurs) {
  const auto handler = [] {
    struct sigaction action = {};
    sigaction(SIGINT, nullptr, &action);
    return action.sa_handler;
  };
  const auto ours = handler();
  std::atomic<int> polls = 0;
  std::atomic<bool> replaced = false;
  const Control control{.stop = [&]() -> const char* {
    if (handler() != ours) replaced = true;
    return ++polls > 10 ? "enough" : nullptr;
  }};
  for (const bool symbolic : {false, true}) {
    polls = 0;
    const Result result = symbolic ? prove_shape(Claim::kEq7, {64, 64, 16}, {}, control)
                                   : prove_ldim(rows_of_cube(13), 13, control);
    EXPECT_EQ(result.outcome, Outcome::kUnknown);
    EXPECT_EQ(result.reason, "enough");
  }
  EXPECT_FALSE(replaced);
}

}  // namespace
}  // namespace eqlab::smt
