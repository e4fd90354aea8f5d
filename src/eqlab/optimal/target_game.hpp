#pragma once

#include <memory>
#include <span>
#include <vector>

#include "eqlab/game/zero_sum.hpp"
#include "eqlab/optimal/plan_book.hpp"

namespace eqlab::planning {

/// A transcript whose next query is undecided. A target's chance of producing it is `mass` times
/// that target's posterior at `node`.
struct Transcript {
  std::size_t node;
  Rational mass;
};

/// What no completion of a learner can beat, for one prior.
struct PriorBound {
  Rational value;
  /// The search was complete, so some completion reaches the value.
  bool solved;
  std::shared_ptr<Bayes<Rational>> proof;
};

/// Makes `bound`, which must be about the start, the lower bound of `result` if it is higher.
void adopt(const PriorBound& bound, BeliefGraph& graph, Optimum& result);

/// The game between a fixed target and the deterministic learners that complete a partial one.
/// Those are too many to list, so each is generated as the best reply to a prior. The graph must
/// start from the uniform prior. Targets of one orbit act as one.
class TargetGame {
 public:
  struct Completion {
    /// A step for each transcript.
    std::vector<std::size_t> steps;
    /// The average cost of each orbit.
    std::vector<Rational> costs;
  };

  /// `paid` is each target's expected number of queries that are decided already.
  TargetGame(BeliefGraph& graph, PlanBook& book, std::vector<Rational> paid,
             std::vector<Transcript> open);

  /// Adds the completion that needs no search.
  void add_unsearched();
  /// Adds a completion that floating point suggests; false if it finds none that helps.
  bool guess(int horizon);
  /// Proves a bound for `prior`, which weighs the orbits, and adds the best reply if that helps.
  PriorBound prove(std::span<const Rational> prior, int horizon);
  /// The bound that an earlier proof's prior gives here.
  [[nodiscard]] PriorBound bound(std::shared_ptr<Bayes<Rational>> proof, int horizon) const;

  /// The hardest prior that floating point has met, at first the uniform one, and its cost.
  [[nodiscard]] const std::vector<Rational>& centre() const { return centre_; }
  [[nodiscard]] double centre_cost() const { return centre_cost_; }
  void set_centre(std::vector<Rational> prior) { centre_ = std::move(prior); }

  [[nodiscard]] const std::vector<Completion>& completions() const { return completions_; }
  /// The game so far: `row` weighs the orbits, and `column` the completions.
  [[nodiscard]] const GameSolution& solution() const { return solution_; }

 private:
  /// Each hypothesis's share of its orbit's weight.
  [[nodiscard]] std::vector<Rational> spread(std::span<const Rational> prior) const;
  template <class Number>
  [[nodiscard]] std::vector<std::size_t> follow(Bayes<Number>& bayes);
  bool guess_at(const std::vector<Rational>& prior, int horizon);
  /// Keeps the completion if it beats the present value against the present prior.
  bool offer(std::vector<std::size_t> steps);

  BeliefGraph& graph_;
  PlanBook& book_;
  std::vector<Rational> paid_;
  std::vector<Transcript> open_;
  std::vector<Completion> completions_;
  GameSolution solution_;
  std::vector<Rational> centre_;
  double centre_cost_ = 0;
};

}  // namespace eqlab::planning
