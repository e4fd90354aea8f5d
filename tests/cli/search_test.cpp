#include "support/shell.hpp"

namespace eqlab {
namespace {

using ::testing::HasSubstr;
using SearchCommand = test::Shell;

const std::string kSmallSearch = "eqlab search --hypotheses 2..6 --instances 1..4 ";

TEST_F(SearchCommand, CountsAsOeisDoes) {
  // A000616 less the empty class, and a row of A039754.
  EXPECT_EQ(json("eqlab search --instances 1..3 --count-only")["classes"], 2 + 5 + 21);
  const Json four = json("eqlab search --hypotheses 1..16 --instances 4 --count-only");
  EXPECT_EQ(four["classes"], 401);
  std::vector<int> by_size;
  for (const Json& size : four["sizes"]) by_size.push_back(size["classes"]);
  EXPECT_THAT(by_size,
              ::testing::ElementsAre(1, 4, 6, 19, 27, 50, 56, 74, 56, 50, 27, 19, 6, 4, 1, 1));
  // Taking complements pairs these with the classes of 0 to 3 rows.
  EXPECT_EQ(json("eqlab search --hypotheses 29..32 --instances 5 --count-only")["classes"],
            1 + 1 + 5 + 10);
  EXPECT_EQ(json("eqlab search --hypotheses 63..64 --instances 6 --count-only")["classes"], 2);
  EXPECT_EQ(json("eqlab search --instances 3 --count-only --where 'vc == 3'")["matching"], 1);
}

TEST_F(SearchCommand, FindsTheSmallestClassOfLdimAboveVc) {
  const Json result = json(kSmallSearch + "--claim 'ldim <= vc'", 1);
  EXPECT_EQ(result["verdict"], "refuted");
  EXPECT_EQ(result["smallest"], true);
  const Json& first = result["counterexamples"][0];
  EXPECT_EQ(first["hypotheses"], 4);
  EXPECT_EQ(first["instances"], 3);
  EXPECT_EQ(first["values"], Json({{"ldim", "2"}, {"vc", "1"}}));
  EXPECT_THAT(
      run(kSmallSearch + "--claim 'ldim <= vc'").out,
      HasSubstr(
          "exhausted (hypotheses x instances, 2 labels): 2 x 1, 2..4 x 2, 2..4 x 3, 2..3 x 4\n"));
  EXPECT_GT(json(kSmallSearch + "--claim 'ldim <= vc' --keep-going", 1)["refuted"],
            result["refuted"]);
}

TEST_F(SearchCommand, FindsTheCyclicTable) {
  const Json result =
      json(kSmallSearch + "--claim 'pure_value <= 1/2' --adversary all-symmetric", 1);
  const Json& first = result["counterexamples"][0];
  EXPECT_EQ(first["hypotheses"], 3);
  EXPECT_EQ(first["instances"], 3);
  EXPECT_EQ(first["values"]["pure_value"], "1");
  EXPECT_EQ(json("eqlab search --hypotheses 3 --instances 3 --maximize pure_value --adversary "
                 "all-mixtures:3")["maxima"][0]["value"],
            "2/3");
}

TEST_F(SearchCommand, WritesFilesThatTheOtherProgramsAccept) {
  const std::string claim = "--claim 'pure_value <= 1/2 or worst(max-min) < 2' ";
  const Json found = json(
      kSmallSearch + claim + "--adversary all-symmetric --out found --certificate all.json", 1);
  const Json& first = found["counterexamples"][0];
  const auto file = [&](const char* role) { return first["files"][role].get<std::string>() + " "; };
  EXPECT_EQ(run("eqlab-check all.json && eqlab-check " + file("certificate")).status, 0);
  const std::string again =
      "eqlab check " + file("class") + "--adversary " + file("adversary") + claim;
  EXPECT_EQ(json(again + "--certificate one.json", 1)["claims"][0]["values"], first["values"]);
  EXPECT_EQ(read("one.json"), read(first["files"]["certificate"]));
  EXPECT_EQ(run(again + "--claim blmmn.eq7 --certificate both.json; eqlab-check both.json").status,
            0);
  EXPECT_EQ(Json::parse(read("both.json"))["statement"]["parts"].size(), 2U);
}

TEST_F(SearchCommand, SaysHoldsOnlyOfWhatItExhausted) {
  const std::string small = "eqlab search --hypotheses 2..4 --instances 1..3 ";
  const auto verdict = [&](const std::string& rest, int status) {
    return json(small + rest, status)["verdict"];
  };
  EXPECT_EQ(verdict("--claim 'ldim <= log2(n)'", 0), "holds");
  EXPECT_EQ(verdict("--claim 'game_value <= 1/2' --adversary all-symmetric", 0), "holds");
  EXPECT_EQ(verdict("--claim 'game_value <= 1/2' --adversary sampled-weights:2", 0), "supported");
  EXPECT_EQ(verdict("--claim 'worst(score) < 9' --canonical-only", 0), "supported");
  EXPECT_EQ(verdict("--claim 'vc <= ldim' --random 5", 0), "supported");
  EXPECT_EQ(verdict("--claim 'vc <= ldim' --shard 1/2", 0), "supported");
  EXPECT_EQ(verdict("--claim 'vc < 0' --where 'n > 9'", 0), "not-applicable");
  EXPECT_EQ(verdict("--claim 'worst(score) < 9' --max-cases 2", 3), "unknown");
  EXPECT_EQ(verdict("--claim 'vc <= ldim' --labels 3", 3), "unknown");
  EXPECT_EQ(verdict("--claim 'k <= 2' --labels 3 --where 'n == 2'", 1), "refuted");
  EXPECT_THAT(run(small + "--claim '1 / (n - 2) > 0'").out,
              HasSubstr("\n  00 11: division by zero"));
  EXPECT_EQ(json(small + "--claim '1 / (n - 2) > 0 and n < 4'", 1)["smallest"], false);
  const Json stopped = json("eqlab search --instances 6 --claim 'vc <= ldim' --time-limit 0.2", 3);
  EXPECT_EQ(stopped["verdict"], "unknown");
  EXPECT_EQ(stopped["stopped"], "the time limit was reached");
}

// One test of canonicity, and the drawing of one table.
TEST_F(SearchCommand, StopsInsideALongStep) {
  for (const std::string question : {"--hypotheses 64 --instances 32 --count-only",
                                     "--hypotheses 1024 --instances 1024 --random 1 --claim "
                                     "'game_value < 0' --adversary all-symmetric"}) {
    const Json stopped = json("timeout -s KILL 60 eqlab search --time-limit 0.3 " + question, 3);
    EXPECT_EQ(stopped["stopped"], "the time limit was reached");
  }
}

TEST_F(SearchCommand, TabulatesMaximaInEveryFormat) {
  const std::string line = "eqlab search --instances 3 --maximize n --by vc --format ";
  // Sauer's bound is met.
  EXPECT_THAT(run(line + "csv | cut -d, -f1,2").out,
              ::testing::StartsWith("vc,n\n0,1\n1,4\n2,7\n3,8\n"));
  EXPECT_THAT(run(line + "tex").out, HasSubstr("\\toprule"));
  EXPECT_THAT(run(line + "md").out, HasSubstr("vc |"));
  const Json irrational = json("eqlab search --hypotheses 3 --instances 2 --maximize 'ln(n)'");
  EXPECT_TRUE(irrational["maxima"][0].contains("lower"));
}

TEST_F(SearchCommand, ShrinksWhatRandomSearchFinds) {
  const std::string line = "eqlab search --hypotheses 2..20 --instances 1..12 --seed 5 ";
  const Json found = json(line + "--random 30 --claim 'ldim <= vc'", 1);
  EXPECT_EQ(found["counterexamples"][0]["hypotheses"], 4);
  EXPECT_EQ(found["counterexamples"][0]["instances"], 3);
  EXPECT_EQ(found["smallest"], false);
  EXPECT_EQ(found["exhausted"].size(), 0U);
  // Drawing alone does not part the two dimensions by 2 here; climbing does.
  const std::string rare =
      "eqlab search --hypotheses 16 --instances 12 --random 4 --claim 'ldim < vc + 2' ";
  EXPECT_EQ(json(rare)["verdict"], "supported");
  EXPECT_EQ(json(rare + "--local 300", 1)["verdict"], "refuted");
  const std::string narrow =
      "eqlab search --hypotheses 5 --instances 6 --random 1 --seed 1 --maximize ldim --where "
      "'randomized_ldim < 1' ";
  EXPECT_EQ(json(narrow)["matching"], 0);
  EXPECT_GT(json(narrow + "--local 300")["matching"], 0);
}

TEST_F(SearchCommand, SpreadsOverGnuParallel) {
  const std::string line = kSmallSearch + "--claim 'ldim <= vc' --keep-going ";
  write("one.sh", line + "--shard $1/4 --checkpoint part-$1.json --resume --threads 1");
  run("HOME=$PWD parallel bash one.sh ::: 1 2 3 4");
  EXPECT_EQ(json("eqlab merge part-*.json", 1), json(line, 1));
  EXPECT_EQ(run("eqlab merge part-*.json").out, run(line).out);

  expect_refused("eqlab merge part-1.json part-3.json", "missing shards 2/4, 4/4");
  expect_refused("eqlab merge part-*.json part-2.json", "shard 2/4 was already given");
  run(kSmallSearch + "--claim 'ldim < vc' --keep-going --shard 4/4 --checkpoint other.json");
  expect_refused("eqlab merge part-[123].json other.json",
                 "other.json: it belongs to another search: --claim");
  run(line + "--shard 4/5 --checkpoint fifth.json");
  expect_refused("eqlab merge part-[123].json fifth.json", "it is shard 4/5");
}

TEST_F(SearchCommand, DoesNotTakeAnUnfinishedShardForAWholeOne) {
  const std::string line = "eqlab search --instances 4 --claim 'vc <= ldim' ";
  run(line + "--shard 1/2 --checkpoint a.json");
  EXPECT_EQ(run(line + "--shard 2/2 --checkpoint b.json --time-limit 0.0001").status, 3);
  EXPECT_EQ(json("eqlab merge a.json b.json", 3)["stopped"], "work is left in b.json");
  run(line + "--shard 2/2 --checkpoint b.json --resume");
  EXPECT_EQ(json("eqlab merge a.json b.json"), json(line));
}

TEST_F(SearchCommand, ResumesAfterBeingKilled) {
  const std::string line =
      "eqlab search --hypotheses 1..8 --instances 5 --maximize 'ldim - vc' --threads 2 ";
  const std::string saving = line + "--checkpoint run.json --checkpoint-every 0.001 --resume ";
  // Goes on from kept.json, and kills the search once it has saved more classes than are there.
  write("kill.sh", R"sh(
    counts() { grep -os '"classes":[1-9][0-9]*' "$1"; }
    rm -f run.json; [ -f kept.json ] && cp kept.json run.json
    before=$(counts kept.json)
    "$@" & job=$!
    while [ "$(counts run.json)" = "$before" ] && kill -0 $job; do :; done
    kill -9 $job; wait $job)sh");
  int saved = 0;
  for (int kills = 0; kills < 2; ++kills) {
    // On a loaded machine the search can end first, which does not count.
    bool cut_short = false;
    for (int attempt = 0; attempt < 20 && !cut_short; ++attempt) {
      cut_short =
          run("bash kill.sh " + saving).status == 137 && run("eqlab merge run.json").status == 3;
    }
    ASSERT_TRUE(cut_short);
    const int classes = json("cp run.json kept.json; eqlab merge run.json", 3)["classes"];
    EXPECT_GT(classes, saved);
    saved = classes;
  }
  EXPECT_EQ(json(saving), json(line));
}

TEST_F(SearchCommand, GuardsItsCheckpoint) {
  const std::string line = "eqlab search --instances 3 --count-only --checkpoint c.json ";
  run(line);
  const std::string saved = read("c.json");
  expect_refused(line, "c.json exists; give --resume");
  expect_refused(line + "--resume --labels 3", "another search");
  expect_refused(line + "--resume --shard 1/2", "it is shard 1/1, not 1/2");
  EXPECT_EQ(read("c.json"), saved);
  expect_refused("sed 's/\"classes\":3/\"classes\":4/' c.json | eqlab merge -", "checksum");
  expect_refused("sed 's/\"version\":1/\"version\":2/' c.json | eqlab merge -", "version 2");
  expect_refused("head -c 300 c.json | eqlab merge -", "stdin");
  expect_refused("echo '[1]' | eqlab merge -", "not a file that search --checkpoint wrote");
  expect_refused("eqlab search --instances 3 --count-only --checkpoint no/c.json", "no/c.json");
}

TEST_F(SearchCommand, LendsItsExpressionsToCheck) {
  const std::string line = "eqlab check ad-example --count identified --claim ad.thm18 ";
  const Json claims =
      json(line + "--claim 'worst(max-min) <= 9/4' --claim 'ldim>log2(n)'", 1)["claims"];
  ASSERT_EQ(claims.size(), 3U);
  EXPECT_EQ(claims[0]["id"], "ad.thm18");
  EXPECT_EQ(claims[1]["verdict"], "holds");
  EXPECT_EQ(claims[1]["values"], Json({{"worst(max-min)", "9/4"}}));
  EXPECT_EQ(claims[2]["verdict"], "refuted");
  EXPECT_EQ(json(line + "--claim '1 / (n - 5) > 0'", 3)["claims"][1]["verdict"], "unknown");
  expect_refused(line + "--claim 'ldim <= nn'", "--claim: character 9");
}

TEST_F(SearchCommand, RefusesBadUsage) {
  expect_refused(kSmallSearch, "exactly one of");
  expect_refused(kSmallSearch + "--claim 'ldim <='", "--claim: character 8");
  expect_refused(kSmallSearch + "--count-only --resume", "--resume needs --checkpoint");
  expect_refused(kSmallSearch + "--count-only --shard 0/4", "--shard: '0'");
  expect_refused(kSmallSearch + "--count-only --labels 1", "2 to 16 labels");
  expect_refused(kSmallSearch + "--maximize game_value --adversary all-order", "all-orders");
  expect_refused(kSmallSearch + "--maximize game_value --adversary random:1,2,3,4",
                 "one number of instances");
  expect_refused(kSmallSearch + "--maximize 'worst(soa)' --adversary all-symmetric", "improper");
  expect_refused("eqlab search --hypotheses 5..2 --instances 3 --count-only", "--hypotheses");
  expect_refused("eqlab search --hypotheses 9 --instances 3 --count-only", "no class has 9");
  expect_refused("eqlab search --instances 4000000000 --count-only", "at most 64 hypotheses");
}

}  // namespace
}  // namespace eqlab
