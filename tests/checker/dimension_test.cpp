#include <gmock/gmock.h>

#include <string>

#include "checker.hpp"

namespace checker {
namespace {

constexpr const char* kSquareRows = "[[0,0],[0,1],[1,0],[1,1]]";
/// Four singletons: Ldim 1, though there are rows enough for 2.
constexpr const char* kSingletonRows = "[[1,0,0,0],[0,1,0,0],[0,0,1,0],[0,0,0,1]]";

std::string dimension_text(const std::string& dimension, const std::string& rows,
                           const std::string& value, const std::string& evidence) {
  return R"({"format": "eqlab-certificate", "version": 1, "statement": {"kind": "dimension",
             "class": {"rows": )" +
         rows + R"(}, "dimension": ")" + dimension + R"(", "value": ")" + value +
         R"("}, "evidence": {)" + evidence + "}}";
}

std::string ldim_text(const std::string& rows, const std::string& value, const std::string& facts,
                      const std::string& symmetries = "") {
  return dimension_text("ldim", rows, value,
                        R"("symmetries": [)" + symmetries + R"(], "facts": [)" + facts + "]");
}

void expect_lie(const std::string& text, const std::string& cause) {
  const Report report = check(text);
  EXPECT_EQ(report.outcome, Outcome::kRejected) << text;
  EXPECT_THAT(report.words, ::testing::HasSubstr(cause));
}

TEST(CheckerDimension, AcceptsShortProofs) {
  EXPECT_EQ(check(ldim_text(kSquareRows, "2", R"({"lower": "2", "instance": 0})")).outcome,
            Outcome::kAccepted);
  EXPECT_EQ(check(ldim_text(kSingletonRows, "1", R"({"upper": "1"})")).outcome, Outcome::kAccepted);
}

TEST(CheckerDimension, NeedsBothBounds) {
  expect_lie(ldim_text(kSquareRows, "1", ""), "between 1 and 2");
  expect_lie(ldim_text(kSquareRows, "1", R"({"upper": "1"})"), "instance 0 may reach more than 1");
  expect_lie(ldim_text(kSingletonRows, "2", R"({"lower": "2", "instance": 0})"),
             "not shown to reach 2");
}

TEST(CheckerDimension, AnEdgeMustLeadBackToAFactAboutItsBranch) {
  expect_lie(ldim_text(kSquareRows, "1", R"({"upper": "1", "edges": [[[0, 2], 0, []]]})"), "edges");
  expect_lie(ldim_text(kSquareRows, "1", R"({"with": [0, 2], "upper": "0"},
                       {"upper": "1", "edges": [[[0, 2], 0, []]]})"),
             "does not bear on the branch");
  expect_lie(ldim_text(kSquareRows, "1", R"({"lower": "0", "instance": 0},
                       {"upper": "1", "edges": [[[0, 2], 0, []]]})"),
             "other side");
  expect_lie(ldim_text(kSingletonRows, "2", R"({"lower": "1", "instance": 0},
                       {"lower": "2", "instance": 0, "edges": [[[1], 0, []]]})"),
             "does not bear on the branch");
}

TEST(CheckerDimension, ASymmetryMustBeOne) {
  const std::string facts = R"({"upper": "1"})";
  EXPECT_EQ(check(ldim_text(kSingletonRows, "1", facts, "[2,3,0,1,4,5,6,7]")).outcome,
            Outcome::kAccepted);
  expect_lie(ldim_text(kSingletonRows, "1", facts, "[1,0,2,3,4,5,6,7]"), "out of the class");
  expect_lie(ldim_text(kSingletonRows, "1", facts, "[2,1,0,3,4,5,6,7]"), "parts the cells");
  expect_lie(ldim_text(kSingletonRows, "1", facts, "[0,1,0,1,4,5,6,7]"), "no permutation");
}

TEST(CheckerDimension, VcNeedsEveryThickSet) {
  const auto square_has_one = [](const std::string& sets) {
    return dimension_text("vc", kSquareRows, "1",
                          R"("shattered": [0], "symmetries": [], "sets": [)" + sets + "]");
  };
  expect_lie(square_has_one(""), "the empty set is missing");
  expect_lie(square_has_one(R"({"instances": []})"), "thick with instance 0");
  const std::string small = R"({"instances": []}, {"instances": [0]}, {"instances": [1]})";
  expect_lie(square_has_one(small), "thick with instance 1");
  expect_lie(square_has_one(small + R"(, {"instances": [0, 1]})"), "too large");
  expect_lie(dimension_text("vc", kSingletonRows, "2", R"("shattered": [0, 1])"), "not shattered");
  expect_lie(dimension_text("vc", "[[0],[1],[2]]", "1", R"("shattered": [0])"), "over two labels");
}

}  // namespace
}  // namespace checker
