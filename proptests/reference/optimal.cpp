#include "reference/optimal.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "eqlab/game/zero_sum.hpp"

namespace eqlab::reference {
namespace {

/// A number for each hypothesis.
using PerTarget = std::vector<Rational>;

class PlainOptimum {
 public:
  /// When play is cut short, each target still pays `tail`.
  PlainOptimum(const Environment& environment, const OptimalOptions& options, std::size_t tail)
      : environment_(environment), options_(options), tail_(tail) {}

  /// The least sum of weight times cost. The weights sum to 1.
  Rational bayes(const Position& at, const PerTarget& weights, std::size_t rounds) {
    if (over(at)) return 0;
    if (rounds == 0) return tail_;
    const Key key{at.space, at.history, weights, rounds};
    if (known_.contains(key)) return known_[key];
    std::vector<Rational> costs;
    for (const std::size_t h : queries(at)) {
      costs.emplace_back(1);
      for (auto [seen, posterior] : chances(at, h)) {
        for (std::size_t c = 0; c < weights.size(); ++c) posterior[c] *= weights[c];
        const Rational mass = sum(posterior);
        if (mass == 0) continue;
        for (Rational& weight : posterior) weight /= mass;
        costs.back() += mass * bayes(after(at, h, seen), posterior, rounds - 1);
      }
    }
    return known_[key] = std::ranges::min(costs);
  }

  Rational adaptive(const Position& at, std::size_t rounds) {
    if (over(at)) return 0;
    if (rounds == 0) return tail_;
    const Key key{at.space, at.history, {}, rounds};
    if (known_.contains(key)) return known_[key];
    std::vector<PerTarget> losses;
    for (const std::size_t h : queries(at)) {
      PerTarget loss(at.space.universe());
      for (const std::size_t c : at.space.members()) loss[c] = 1;
      for (const auto& [seen, chance] : chances(at, h)) {
        const Rational later = adaptive(after(at, h, seen), rounds - 1);
        for (std::size_t c = 0; c < loss.size(); ++c) loss[c] += chance[c] * later;
      }
      losses.push_back(loss);
    }
    return known_[key] = against_worst(losses);
  }

  /// The costs of the deterministic consistent learners, less those that another beats everywhere.
  std::vector<PerTarget> learners(const Position& at) {
    PerTarget one(at.space.universe());
    if (over(at)) return {one};
    for (const std::size_t c : at.space.members()) one[c] = 1;
    std::vector<PerTarget> all;
    for (const std::size_t h : at.space.members()) {
      std::vector<PerTarget> partial = {one};
      for (const auto& [seen, chance] : chances(at, h)) {
        std::vector<PerTarget> longer;
        for (const PerTarget& later : learners(after(at, h, seen))) {
          for (PerTarget costs : partial) {
            for (std::size_t c = 0; c < costs.size(); ++c) costs[c] += chance[c] * later[c];
            keep_if_unbeaten(longer, costs);
          }
        }
        partial = longer;
      }
      for (const PerTarget& costs : partial) keep_if_unbeaten(all, costs);
    }
    return all;
  }

  /// The least worst entry of one of `choices`, or of a mixture of them.
  [[nodiscard]] Rational against_worst(const std::vector<PerTarget>& choices) const {
    Matrix<Rational> loss(choices.size(), choices[0].size());
    std::vector<Rational> worst;
    for (const PerTarget& costs : choices) {
      std::ranges::copy(costs, loss.row(worst.size()).begin());
      worst.push_back(std::ranges::max(costs));
    }
    Budget budget;
    return options_.deterministic ? std::ranges::min(worst)
                                  : solve_game(loss.transposed(), budget).value;
  }

 private:
  using Key = std::tuple<VersionSpace, History, PerTarget, std::size_t>;

  static void keep_if_unbeaten(std::vector<PerTarget>& kept, const PerTarget& costs) {
    const auto at_most = [](const PerTarget& a, const PerTarget& b) {
      return std::ranges::equal(a, b, std::less_equal<>());
    };
    if (std::ranges::any_of(kept, [&](const PerTarget& old) { return at_most(old, costs); }))
      return;
    std::erase_if(kept, [&](const PerTarget& old) { return at_most(costs, old); });
    kept.push_back(costs);
  }

  [[nodiscard]] bool over(const Position& at) const {
    return options_.count == Count::kIdentified && at.space.size() == 1;
  }
  [[nodiscard]] std::vector<std::size_t> queries(const Position& at) const {
    return (options_.refuted_queries ? environment_.cls.all() : at.space).members();
  }
  [[nodiscard]] Position after(const Position& at, std::size_t h, const Observation& seen) const {
    return environment_.after(at, Query::of(h), seen);
  }
  [[nodiscard]] std::map<Observation, PerTarget> chances(const Position& at, std::size_t h) const {
    std::map<Observation, PerTarget> found;
    for (const std::size_t c : at.space.members()) {
      const Response response = environment_.adversary.respond(Query::of(h), c, at);
      for (const auto& [x, chance] : response.counterexamples) {
        found.try_emplace(environment_.observe(x, c), at.space.universe()).first->second[c] =
            chance;
      }
    }
    return found;
  }

  const Environment& environment_;
  const OptimalOptions& options_;
  Rational tail_;
  std::map<Key, Rational> known_;
};

}  // namespace

Enclosure optimal(const Environment& environment, const OptimalOptions& options) {
  using Target = OptimalOptions::Target;
  const std::size_t n = environment.cls.hypotheses();
  PerTarget prior = options.prior.empty() ? PerTarget(n, 1) : options.prior;
  const Rational total = sum(prior);
  for (Rational& weight : prior) weight /= total;
  // A consistent learner is done within n rounds, wherever it starts.
  const std::size_t rounds = options.refuted_queries ? n + 2 : n;
  const auto value = [&](std::size_t tail) {
    PlainOptimum plain(environment, options, tail);
    if (options.target == Target::kAdaptive) return plain.adaptive(environment.start(), rounds);
    if (options.target == Target::kPrior || (options.refuted_queries && tail == 0)) {
      return plain.bayes(environment.start(), prior, rounds);
    }
    return plain.against_worst(plain.learners(environment.start()));
  };
  return options.refuted_queries ? Enclosure{value(0), value(n)} : Enclosure::of(value(0));
}

}  // namespace eqlab::reference
