#pragma once

#include "eqlab/claims/audit.hpp"
#include "eqlab/core/decision_tree.hpp"

namespace eqlab::papers {

/// What one learner costs on a class.
struct LearnerProfile {
  std::string name;
  bool proper = true;
  /// Exact, or proven bounds if the learner has too many states.
  Enclosure worst;
  /// For a uniform target: exact, or else a 95% interval from `sampled_runs` runs.
  Enclosure average;
  std::size_t sampled_runs = 0;
  /// P(T = t) at t = 0, 1, ... for a uniform target; the frequencies if there are sampled runs.
  std::vector<Rational> distribution;
};

/// A class at a glance. Queries are counted up to the accepted one.
struct ClassProfile {
  struct Game {
    Payoff payoff;
    /// By query and target.
    Matrix<Rational> entries;
    Rational value;
  };
  std::optional<int> ldim;
  DecisionTree tree;
  /// Of the first round: game (6) and game (1). None past kMostGameRows rows.
  std::vector<Game> games;
  /// Those that make sense against the adversary.
  std::vector<LearnerProfile> learners;
  /// The best consistent learner on its worst target, and on a uniform one: exact or proven bounds.
  std::optional<Enclosure> best_worst;
  std::optional<Enclosure> best_average;
  /// The limit that left later parts out, if any.
  std::string stopped;

  static constexpr std::size_t kMostGameRows = 512;
};

/// Its caps count work, so only the budget's own limits make it vary. It reuses the walks behind
/// `reports`, which are the audit's.
[[nodiscard]] ClassProfile profile_class(Audit& audit, const std::vector<ClaimReport>& reports);

}  // namespace eqlab::papers
