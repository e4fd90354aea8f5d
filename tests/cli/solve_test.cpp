#include <fmt/format.h>

#include "eqlab/core/rng.hpp"
#include "support/shell.hpp"

namespace eqlab::test {
namespace {

using ::testing::HasSubstr;

class Solve : public Shell {
 protected:
  void write_random_game(const std::string& name, int rows, int columns) {
    Rng rng(rows, columns);
    std::string text;
    for (int k = 1; k <= rows * columns; ++k) {
      text += std::to_string(static_cast<int>(rng.below(41)) - 20);
      text += fmt::format("/{}{}", 1 + rng.below(20), k % columns == 0 ? '\n' : ' ');
    }
    write(name, text);
  }

  /// The optimum that QSopt_ex finds for a linear program.
  std::string exact_optimum(const std::string& name) {
    const Outcome outcome = run("esolver -L -O lp.sol " + name + " >&2 && cat lp.sol");
    EXPECT_THAT(outcome.out, HasSubstr("OPTIMAL")) << outcome.err;
    const std::size_t start = outcome.out.find("Value = ") + 8;
    return outcome.out.substr(start, outcome.out.find('\n', start) - start);
  }
};

TEST_F(Solve, GivesTheValueAndBothStrategies) {
  write("g.csv", ",left,middle,right\nup,3,-1,5\ndown,-2,1,4\n");
  const Json result = json("eqlab solve g.csv");
  EXPECT_EQ(result["value"], "1/7");
  EXPECT_EQ(result["row"], Json({"3/7", "4/7"}));
  EXPECT_EQ(result["column"], Json({"2/7", "5/7", "0"}));
  const std::string text = run("eqlab solve - < g.csv").out;
  EXPECT_THAT(text, HasSubstr("stdin: 2 named rows, 3 named columns"));
  EXPECT_THAT(text, HasSubstr("value: 1/7 (0.142857)"));
  EXPECT_THAT(text, ::testing::ContainsRegex("middle +5/7"));
}

TEST_F(Solve, TinyEntriesAreExact) {
  write("g", "1 0\n0 1e-30\n");
  EXPECT_EQ(json("eqlab solve g")["value"], "1/1" + std::string(29, '0') + "1");
}

TEST_F(Solve, ExportsKeepTheValue) {
  for (const auto& [rows, columns] : {std::pair(1, 1), {2, 7}, {9, 4}, {30, 24}}) {
    write_random_game("g", rows, columns);
    const Json result = json("eqlab solve g --lp g.lp --nfg g.nfg --certificate proof.json");
    EXPECT_EQ(result["value"], Json(exact_optimum("g.lp")));
    EXPECT_EQ(json("eqlab solve g.nfg")["row"], result["row"]);
    EXPECT_EQ(run("eqlab solve g --format lp").out, read("g.lp"));
    EXPECT_EQ(run("eqlab-check proof.json").status, 0);
  }
}

TEST_F(Solve, AnExportedClassGameMakesTheAdversaryPlayerOne) {
  EXPECT_EQ(json("eqlab game singletons-or-empty:3 --format nfg | eqlab solve -")["value"], "0");
  EXPECT_EQ(json("eqlab game ad-example --payoff halving --lp g.lp")["value"], "8/27");
  EXPECT_EQ(exact_optimum("g.lp"), "8/27");
  const Json game = json("eqlab game random:31,12 --lp g.lp --nfg g.nfg");
  EXPECT_NE(game["value"], "0");
  EXPECT_EQ(game["value"], Json(exact_optimum("g.lp")));
  EXPECT_EQ(game["value"], json("eqlab solve g.nfg")["value"]);
  expect_refused("eqlab game ad-example --payoff elimination --format lp", "--dot");
}

TEST_F(Solve, ThreadsChangeNothing) {
  write_random_game("g", 150, 150);
  const Json alone = json("eqlab solve g --threads 1");
  EXPECT_TRUE(alone.contains("value"));
  EXPECT_EQ(json("eqlab solve g --threads 3"), alone);
}

TEST_F(Solve, ALimitGivesBoundsAndNoCertificate) {
  write_random_game("g", 150, 150);
  const auto number = [](const Json& text) { return parse_rational(text.get<std::string>()); };
  const Rational value = number(json("eqlab solve g")["value"]);
  const Json stopped = json("eqlab solve g --memory-limit 1 --certificate proof.json", 3);
  EXPECT_FALSE(stopped.contains("value"));
  EXPECT_LT(number(stopped["lower"]), value);
  EXPECT_GT(number(stopped["upper"]), value);
  EXPECT_FALSE(std::filesystem::exists(path("proof.json")));
}

TEST_F(Solve, RefusesBadInput) {
  write("g", "0,1,2\n5,7,-1\n3,0,4\n");
  expect_refused("eqlab solve g", "g:1: the first row counts from 0 to 2");
  EXPECT_EQ(json("eqlab solve g --header")["game"]["rows"], 2);
  expect_refused("eqlab solve g --header --no-header", "not both");
  expect_refused("eqlab solve g --header --format lp --json", "not both");
  expect_refused("eqlab solve g --header --format lp --certificate c", "--lp FILE");
  expect_refused("eqlab solve g --header --nfg nowhere/g.nfg", "cannot write");
  expect_refused("eqlab solve missing", "cannot read 'missing'");
}

}  // namespace
}  // namespace eqlab::test
