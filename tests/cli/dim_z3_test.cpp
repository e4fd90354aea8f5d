#include "support/shell.hpp"

namespace eqlab::test {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;
using DimWithZ3 = Shell;

TEST_F(DimWithZ3, ProvesTheValueAndNamesItsLemma) {
  for (const std::string family : {"intervals:9", "linear:3,2", "rankings:4"}) {
    const Json result = json("eqlab dim --z3 " + family);
    EXPECT_EQ(result["z3"], "proved") << family;
    EXPECT_THAT(result["scope"].get<std::string>(),
                HasSubstr("Ldim <= " + result["value"].get<std::string>()));
    EXPECT_THAT(result["lemmas"][0].get<std::string>(), HasSubstr("2^d"));
  }
  EXPECT_THAT(run("eqlab dim ad-example --z3").out, HasSubstr("Z3: proved"));
  EXPECT_FALSE(json("eqlab dim ad-example").contains("z3"));
}

TEST_F(DimWithZ3, RefutesAWrongValue) {
  const Json low = json("eqlab dim intervals:8 --z3 --value 3", 1);
  EXPECT_EQ(low["z3"], "refuted");
  EXPECT_EQ(low["value"], "4");
  EXPECT_EQ(low["claimed"], "3");
  EXPECT_EQ(low["reason"], "a tree of depth 4 is shattered");
  EXPECT_EQ(json("eqlab dim intervals:8 --value 5", 1)["reason"],
            "no tree of depth 5 is shattered");
  EXPECT_EQ(json("eqlab dim intervals:8 --value 4")["z3"], "proved");
}

TEST_F(DimWithZ3, OutOfReachLeavesTheEnginesValue) {
  const Outcome result = run("eqlab dim cube:14 --z3 --smt2 q.smt2");
  EXPECT_EQ(result.status, 3);
  EXPECT_THAT(result.out, HasSubstr("dimension: 14"));
  EXPECT_THAT(result.out, HasSubstr("Z3: unknown"));
  EXPECT_FALSE(std::filesystem::exists(path("q.smt2")));
  EXPECT_EQ(run("eqlab dim cube:14 --value 13").status, 1);
  EXPECT_EQ(json("eqlab dim linear:5,3 --z3 --time-limit 0.3", 3)["z3"], "unknown");
}

TEST_F(DimWithZ3, ReadsManyInstancesAndManyLabels) {
  EXPECT_EQ(json("timeout -s KILL 100 eqlab dim random:16,2000 --z3")["z3"], "proved");
  EXPECT_EQ(json("timeout -s KILL 100 eqlab dim random:70,2,200 --z3")["z3"], "proved");
}

TEST_F(DimWithZ3, RefusesBadOptions) {
  expect_refused("eqlab dim cube:2 --z3 --kind vc", "need --kind ldim");
  expect_refused("eqlab dim cube:2 --value 31", "--value");
  expect_refused("eqlab dim cube:2 --value 1.5", "--value");
  expect_refused("eqlab dim cube:2 --smt2 missing/q.smt2", "missing/q.smt2");
}

TEST_F(DimWithZ3, Cvc5ConfirmsTheQueryWhichHoldsNoNames) {
  write("c.json", R"json({"rows": [[0, 0], [1, 0], [2, 0], [2, 1]],
                          "instances": ["a|) (assert false", "b"]})json");
  EXPECT_EQ(run("eqlab dim c.json --smt2 q.smt2 >/dev/null && cvc5 q.smt2").out, "unsat\n");
  EXPECT_THAT(read("q.smt2"), Not(HasSubstr("assert false")));
}

}  // namespace
}  // namespace eqlab::test
