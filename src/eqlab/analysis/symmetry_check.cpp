#include "eqlab/analysis/symmetry_check.hpp"

#include <fmt/format.h>

#include <deque>
#include <unordered_set>

#include "eqlab/analysis/state_key.hpp"
#include "eqlab/protocol/contract.hpp"

namespace eqlab {
namespace {

std::string response_in_words(const HypothesisClass& cls, const Response& response) {
  constexpr std::size_t kShown = 6;
  std::vector<std::string> parts;
  const auto add = [&](const std::string& what, const Rational& chance) {
    if (chance.is_zero() || parts.size() > kShown) return;
    parts.push_back(
        parts.size() == kShown ? "..." : what + (chance == 1 ? "" : " at " + to_string(chance)));
  };
  add("ACCEPT", response.accept);
  for (const auto& [x, chance] : response.counterexamples)
    add("instance " + cls.instance_name(x), chance);
  return fmt::format("{}", fmt::join(parts, ", "));
}

}  // namespace

SymmetryCheck check_symmetry(const Environment& environment, Budget& budget) {
  const HypothesisClass& cls = environment.cls;
  const Adversary& adversary = environment.adversary;
  const bool shrinks = adversary.reads_version_space();
  std::deque<Position> pending;
  std::unordered_set<StateKey, StateKeyHash> seen;
  const auto reach = [&](const Position& position) {
    if (seen.insert({position, {}}).second) pending.push_back(position);
  };
  SymmetryCheck check;
  for (reach(environment.start()); !pending.empty(); pending.pop_front()) {
    const Position& position = pending.front();
    const std::vector<std::size_t> rows = position.space.members();
    ++check.positions;
    for (auto h = rows.begin(); h != rows.end(); ++h) {
      const Query query = Query::of(*h);
      if (!shrinks)
        reach({position.space, adversary.advance(position.history, query), position.feedback});
      for (auto c = h; c != rows.end(); ++c) {
        budget.check();
        const Response forward = adversary.respond(query, *c, position);
        std::optional<std::string> cause = response_fault(cls, query, *c, forward);
        if (!cause && c != h) {
          ++check.pairs;
          const Response backward = adversary.respond(Query::of(*c), *h, position);
          if (backward != forward) {
            cause = fmt::format("the answer is {}; with the two swapped it is {}",
                                response_in_words(cls, forward), response_in_words(cls, backward));
          }
        }
        if (cause) {
          check.fault = {position, *h, *c, *cause};
          return check;
        }
        if (!shrinks) continue;
        for (const auto& one : forward.counterexamples) {
          reach(environment.after(position, query, environment.observe(one.instance, *c)));
          reach(environment.after(position, Query::of(*c), environment.observe(one.instance, *h)));
        }
      }
    }
  }
  return check;
}

}  // namespace eqlab
