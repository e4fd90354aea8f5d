#include <algorithm>

#include "kinds.hpp"
#include "payoffs.hpp"

namespace checker {

std::string check_game(const Node& statement, const Node& evidence) {
  const Class cls(statement["class"]);
  const Adversary adversary(statement, cls);
  const std::size_t n = cls.hypotheses();
  const std::string& name = statement["payoff"].one_of({"ldim", "halving", "elimination"});
  const Payoff payoff = name == "ldim"      ? Payoff::kLdim
                        : name == "halving" ? Payoff::kHalving
                                            : Payoff::kElimination;
  // Read first, so that the work is never out of proportion to the file.
  Matrix stated;
  for (const Node& row : statement["matrix"].list(n)) stated.push_back(row.numbers(n));
  const Matrix game = payoffs(payoff, adversary, adversary.start(), LdimFacts(evidence, cls));
  for (std::size_t h = 0; h < n; ++h) {
    if (stated[h] != game[h]) statement["matrix"].list()[h].expect(game[h]);
  }
  const std::string opening = say("On ", cls.words(), ", against ", adversary.words(), ", ");

  if (payoff == Payoff::kElimination) {
    const Numbers least = n == 1 ? Numbers{Rational(1)} : row_minima(game);
    Rows informative(n);
    for (std::size_t h = 0; h < n; ++h) {
      if (2 * least[h] >= 1) informative.insert(h);
    }
    if (cls.read_rows(statement["informative"]) != informative) {
      statement["informative"].reject("these are not the 1/2-informative rows");
    }
    statement["value"].expect(std::ranges::max(least));
    return say(
        opening,
        "AD's elimination graph is the stated matrix. Its 1/2-informative rows are the stated ",
        informative.size(), ", and the best row is ", std::ranges::max(least), "-informative.");
  }
  const Rational value = optimal_loss(game, evidence["strategy"].distribution(n), evidence);
  statement["value"].expect(value);
  const Rational pure = std::ranges::min(row_maxima(game));
  statement["pure_value"].expect(pure);
  return say(opening, "BLMMN's game ", payoff == Payoff::kLdim ? "(6)" : "(1)",
             " of the first round is the stated matrix. Its value is ", value,
             ", and the best single query pays ", pure, ".");
}

}  // namespace checker
