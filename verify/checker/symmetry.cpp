#include "symmetry.hpp"

#include <deque>
#include <set>

namespace checker {

bool symmetric(const Adversary& adversary, const std::vector<std::size_t>& pair) {
  std::set<Position> seen = {adversary.start()};
  std::size_t later_pairs = 0;
  for (std::deque<Position> pending = {adversary.start()}; !pending.empty(); pending.pop_front()) {
    if (later_pairs > kMaxLaterPairs) {
      throw Failure(Outcome::kUnreadable, say("the adversary's symmetry is past the limit of ",
                                              kMaxLaterPairs, " pairs to compare"));
    }
    const Position& at = pending.front();
    const auto reach = [&](Position next) {
      if (!adversary.reads_space()) next.space = at.space;
      if (!seen.insert(next).second) return;
      later_pairs += next.space.size() * next.space.size();
      pending.push_back(next);
    };
    const std::vector<std::size_t> rows = at.space.members();
    for (const std::size_t h : rows) {
      const Query query = adversary.query(h);
      if (!adversary.reads_space()) reach(adversary.after(at, query, 0, h));
      for (const std::size_t c : rows) {
        const Response response = adversary.respond(query, c, at);
        if ((pair.empty() ? h < c : pair == std::vector{h, c}) &&
            response != adversary.respond(adversary.query(c), h, at)) {
          return false;
        }
        if (!adversary.reads_space()) continue;
        for (const auto& [x, chance] : response) reach(adversary.after(at, query, x, c));
      }
    }
  }
  return true;
}

}  // namespace checker
