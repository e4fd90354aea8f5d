#include "kinds.hpp"
#include "payoffs.hpp"

namespace checker {
namespace {

/// BLMMN (6) in the first round.
Rational first_payoff(const Adversary& adversary, std::size_t h, std::size_t c,
                      const LdimFacts& ldim) {
  const Class& cls = adversary.cls;
  Rational payoff;
  for (const auto& [x, chance] : adversary.respond(adversary.query(h), c, adversary.start())) {
    if (ldim.keeps(cls.all(), cls.cells(x).at(cls.row(c)[x]))) payoff += chance;
  }
  return payoff;
}

void check_pair(const Node& pair, const Adversary& adversary, std::size_t h, std::size_t c,
                const LdimFacts& ldim) {
  pair["hypothesis"].expect_count(h);
  pair["target"].expect_count(c);
  const Query query = adversary.query(h);
  const Response response = adversary.respond(query, c, adversary.start());
  const std::vector<Node> rows = pair["counterexamples"].list(response.size());
  auto row = rows.begin();
  Rational accept = 1;
  for (const auto& [x, chance] : response) {
    const Rows left = adversary.after(adversary.start(), query, x, c).space;
    (*row)["instance"].expect_count(x);
    (*row)["probability"].expect(chance);
    (*row)["remaining"].expect_count(left.size());
    (*row++)["ldim"].expect(ldim.of(left));
    accept -= chance;
  }
  pair["accept"].expect(accept);
  const Rational payoff = first_payoff(adversary, h, c, ldim);
  pair["payoff"].expect(payoff);
  pair["slack"].expect(1 - payoff - first_payoff(adversary, c, h, ldim));
}

}  // namespace

std::string check_table(const Node& statement, const Node& evidence) {
  const Class cls(statement["class"]);
  const Adversary adversary(statement, cls);
  const LdimFacts ldim(evidence, cls);
  statement["ldim"].expect(ldim.of(cls.all()));
  const std::vector<std::size_t> queries = cls.read_rows(statement["hypotheses"]).members();
  const std::vector<std::size_t> targets = cls.read_rows(statement["targets"]).members();
  const std::vector<Node> pairs = statement["pairs"].list();
  std::size_t count = 0;
  for (const std::size_t h : queries) {
    for (const std::size_t c : targets) {
      if (h == c) continue;
      if (count == pairs.size()) statement["pairs"].reject("the pair ", h, ", ", c, " is missing");
      check_pair(pairs[count++], adversary, h, c, ldim);
    }
  }
  if (count != pairs.size()) pairs[count].reject("this pair is one too many");
  return say("On ", cls.words(), ", of Ldim ", ldim.of(cls.all()), ", against ", adversary.words(),
             ", the stated first-round table is right for ", count, " of the ",
             cls.hypotheses() * (cls.hypotheses() - 1),
             " ordered pairs: each counterexample's probability, the size and Ldim of what it "
             "leaves, and each pair's payoff (6) and slack in (7).");
}

}  // namespace checker
