#include "support/shell.hpp"

namespace eqlab {
namespace {

using ::testing::HasSubstr;
using TableCommand = test::Shell;

TEST_F(TableCommand, ThreeSingletons) {
  // The query's own instance leaves two singletons, which keep Ldim 1; the target's leaves one.
  write("c", "100\n010\n001\n");
  const Json result = json("eqlab table c");
  EXPECT_EQ(result["class"].dump(), R"({"hypotheses":3,"instances":3,"labels":2})");
  ASSERT_EQ(result["rows"].size(), 12);
  EXPECT_EQ(
      result["rows"][0].dump(),
      R"({"hypothesis":0,"target":1,"instance":0,"probability":"1/2","remaining":2,"ldim":"1","payoff":"1/2","slack":"0"})");
  EXPECT_THAT(
      run("eqlab table c --format csv --adversary order --hypothesis 1 --target 0").out,
      "hypothesis,target,instance,probability,remaining,ldim,payoff,slack\n1,0,0,1,1,0,0,0\n");
  EXPECT_EQ(json("eqlab table c --adversary worst-case")["least_slack"], "-1");
}

TEST_F(TableCommand, BanditFeedbackRemovesOnlyTheQuerysLabel) {
  write("c", "0\n1\n2\n");
  EXPECT_EQ(json("eqlab table c")["rows"][0]["remaining"], 1);
  const Json row = json("eqlab table c --feedback bandit")["rows"][0];
  EXPECT_EQ(row["remaining"], 2);
  EXPECT_EQ(row["ldim"], "1");
  EXPECT_EQ(row["payoff"], "0");
}

TEST_F(TableCommand, ItsCsvAndJsonReadBackAsTheAdversary) {
  write("c", ",3,=b,1\n2,0,1,1\n\"a,b\",1,0,1\n2,0,0,0\n-x,1,1,0\n0,1,1,1\n");
  for (const std::string adversary : {"random:1,2/3,1e-30", "tree"}) {
    const Json rows = json("eqlab table c --adversary " + adversary)["rows"];
    for (const std::string format : {"csv", "json"}) {
      ASSERT_EQ(
          run("eqlab table c --adversary " + adversary + " --format " + format + " > t").status, 0);
      EXPECT_EQ(json("eqlab table c --adversary t")["rows"], rows) << adversary << format;
    }
  }
  EXPECT_THAT(read("t"), HasSubstr(R"("instance":null,"probability":"1","remaining":null)"));
  run("eqlab table c --format csv --target 0 > part");
  expect_refused("eqlab table c --adversary part", "misses this pair");
}

TEST_F(TableCommand, SaysHowItReadTheClass) {
  write("c", "pet,fur,wild\ncat,1,0\ncat,1,1\nemu,0,1\nfox,1,1\n");
  const std::string text = run("eqlab table - < c").out;
  EXPECT_THAT(text, HasSubstr("stdin: 3 hypotheses, 2 instances, 2 labels (a header, names in the "
                              "first column, 1 repeated row merged)"));
  EXPECT_THAT(text, HasSubstr("cat (0)     cat (1)  wild"));
  EXPECT_EQ(json("eqlab table c --given fur=1,wild=1")["rows"].size(), 0);
  EXPECT_EQ(json("eqlab table cube:3 --given 0=1 --drop 1")["class"]["hypotheses"], 2);
  expect_refused("eqlab table c --header --no-header", "not both");
  expect_refused("eqlab table c --json --format csv", "not both");
  expect_refused("eqlab table cubes:3", "no file or family 'cubes:3'");
  expect_refused("eqlab table cube:13", "at most 25000000 pairs");
}

TEST_F(TableCommand, ALimitOrAClosedPipeIsNoSuccess) {
  const Json result = json("eqlab table cube:12 --adversary order --time-limit 0.05", 3);
  EXPECT_TRUE(result.contains("stopped"));
  EXPECT_EQ(run("set -o pipefail; eqlab table cube:8 --format csv | head -n 1").status, 4);
}

}  // namespace
}  // namespace eqlab
