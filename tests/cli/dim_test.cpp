#include <map>

#include "support/shell.hpp"

namespace eqlab::test {
namespace {

using ::testing::HasSubstr;
using Dim = Shell;

TEST_F(Dim, PrintsTheValueAndATreeInTheUsersNames) {
  write("pets.csv", "name,flies,legs\nbat,yes,two\ndog,no,four\nkiwi,no,two\nfly,yes,six\n");
  const Outcome outcome = run("eqlab dim pets.csv --header");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.out, HasSubstr("Littlestone dimension: 2\n\nA shattered tree:\n"
                                     "  flies = no\n    legs = four: dog\n    legs = two: kiwi\n"
                                     "  flies = yes\n    legs = six: fly\n    legs = two: bat\n"));
}

TEST_F(Dim, GivesEachKindWithItsWitness) {
  const Json split = Json::parse(R"({"instance": 0, "children": {"0": {}, "1": {}}})");
  const Json ldim = json("eqlab dim singletons:3");
  EXPECT_EQ(ldim["value"], "1");
  EXPECT_EQ(ldim["tree"], split);
  EXPECT_EQ(json("eqlab dim singletons:1")["tree"], Json::object());
  const Json vc = json("eqlab dim intervals:5 --kind vc");
  EXPECT_EQ(vc["value"], "2");
  EXPECT_EQ(vc["shattered"].size(), 2);
  const Json bandit = json("eqlab dim linear:3,2 --kind bandit-ldim");
  EXPECT_EQ(bandit["value"], "4");
  EXPECT_EQ(bandit["tree_levels"], 4);
  EXPECT_EQ(bandit["tree"]["children"].size(), 3);
  EXPECT_EQ(json("eqlab dim intervals:4 --kind randomized-ldim")["value"], "27/16");
}

TEST_F(Dim, WritesTheWholeTreeForGraphviz) {
  const Outcome outcome = run("eqlab dim cube:5 --format dot --dot tree.dot");
  EXPECT_EQ(outcome.out, read("tree.dot"));
  EXPECT_THAT(outcome.out, ::testing::StartsWith("digraph"));
  EXPECT_THAT(outcome.out, HasSubstr("h31"));
  EXPECT_THAT(outcome.err, HasSubstr("Littlestone dimension: 5"));
}

TEST_F(Dim, CertificatesAreAccepted) {
  for (const auto& [arguments, words] : std::map<std::string, std::string>{
           {"rankings:7", "is 11"},
           {"linear:3,4", "is 4"},
           {"singletons:1", "is 0"},
           {"rankings:6 --kind vc", "is 5"},
           {"linear:3,3 --kind bandit-ldim", "is 6"},
           {"singletons:20 --kind randomized-ldim", "is 524287/524288"}}) {
    const Outcome outcome =
        run("eqlab dim " + arguments + " --certificate c.json >/dev/null && eqlab-check c.json");
    EXPECT_EQ(outcome.status, 0) << arguments << outcome.err;
    EXPECT_THAT(outcome.out, HasSubstr(words));
  }
}

TEST_F(Dim, ALimitGivesBoundsAndNoFiles) {
  const Json result =
      json("eqlab dim random:3000,30,5 --time-limit 0.001 --certificate c.json --dot t.dot", 3);
  EXPECT_FALSE(result.contains("value"));
  EXPECT_EQ(result["upper"], "11");
  EXPECT_FALSE(std::filesystem::exists(path("c.json")));
  EXPECT_FALSE(std::filesystem::exists(path("t.dot")));
}

TEST_F(Dim, RefusesWhatHasNoMeaning) {
  expect_refused("eqlab dim linear:3,2 --kind vc", "instance 1 has 3");
  expect_refused("eqlab dim linear:3,2 --kind randomized-ldim", "at most two labels");
  expect_refused("eqlab dim cube:2 --kind vc --format dot", "--kind ldim");
  expect_refused("eqlab dim cube:2 --json --format dot", "not both");
  expect_refused("eqlab dim cube:2 --dot missing/tree.dot", "missing/tree.dot");
}

}  // namespace
}  // namespace eqlab::test
