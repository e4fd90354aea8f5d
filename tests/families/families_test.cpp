#include "eqlab/families/families.hpp"

#include "support/errors.hpp"
#include "support/rows.hpp"

namespace eqlab {
namespace {

TEST(Families, HaveTheirRowsInOrder) {
  const std::vector<std::pair<std::string, std::vector<std::string>>> cases = {
      {"singletons:3", {"100", "010", "001"}},
      {"singletons-or-empty:2", {"10", "01", "00"}},
      {"cube:2", {"00", "01", "10", "11"}},
      {"thresholds:3", {"00", "10", "11"}},
      {"intervals:2", {"10", "11", "01", "00"}},
      {"subsets:3,2", {"000", "100", "010", "001", "110", "101", "011"}},
      {"rankings:3", {"111", "110", "011", "100", "001", "000"}},
      {"conjunctions:2", {"1111", "0101", "0011", "0001"}},
      {"linear:3,1", {"012", "021"}},
      {"linear:2,2", {"0101", "0011", "0110"}},
      {"blocks:2", {"1011", "0111", "0010", "0001"}},
      {"singletons:1*cube:1*singletons:2", {"1010", "1001", "1110", "1101"}},
  };
  for (const auto& [name, rows] : cases) EXPECT_EQ(test::rows_of(make_family(name)), rows) << name;
}

TEST(Families, RandomRowsAreDistinctAndFollowTheSeed) {
  EXPECT_EQ(make_family("random:27,3,3", 5).hypotheses(), 27);
  EXPECT_EQ(test::rows_of(make_family("random:9,70", 1)),
            test::rows_of(make_family("random:9,70", 1)));
  EXPECT_NE(test::rows_of(make_family("random:9,70", 1)),
            test::rows_of(make_family("random:9,70", 2)));
}

TEST(Families, RefuseBadParameters) {
  for (const char* huge : {"cube:60", "cube:64", "rankings:30", "subsets:2000000,2000000",
                           "linear:101,9", "conjunctions:200", "cube:12*cube:12"}) {
    EXPECT_INPUT_ERROR(make_family(huge), "at most") << huge;
  }
  EXPECT_INPUT_ERROR(make_family("linear:4,2"), "not prime");
  EXPECT_INPUT_ERROR(make_family("random:9,3"), "only 8 distinct");
  EXPECT_INPUT_ERROR(make_family("subsets:4"), "subsets:m,s");
  EXPECT_INPUT_ERROR(make_family("cube:-1"), "whole number");
  EXPECT_INPUT_ERROR(make_family("cube:2*cubes:2"), "choose from: singletons");
}

}  // namespace
}  // namespace eqlab
