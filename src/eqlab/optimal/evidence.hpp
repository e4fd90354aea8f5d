#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "eqlab/core/enclosure.hpp"
#include "eqlab/protocol/environment.hpp"

/// What proves an optimum, in both directions.
namespace eqlab::planning {

/// Says that a state is entry `of` of the same list, up to a symmetry of class and adversary:
/// hypothesis h here plays the part of renaming[h] there. That entry is not itself an image.
struct Image {
  std::size_t of;
  std::vector<std::size_t> renaming;
};

/// An upper bound: a learner that draws one start and then plays deterministically.
struct Plan {
  struct Step {
    Position position;
    /// The targets that can lead here, and the expected number of further queries for each.
    std::vector<std::size_t> targets;
    std::vector<Rational> costs;
    /// Unused in an image.
    std::size_t query = 0;
    /// The step after each counterexample that does not end the count.
    std::vector<std::pair<Observation, std::size_t>> next;
    std::optional<Image> image;
    /// In place of `next`: the learner asks the unrefuted targets in turn, and `costs` are bounds.
    bool in_turn = false;
  };
  struct Start {
    std::size_t step;
    Rational probability;
  };

  std::vector<Step> steps;
  /// Empty if no query is needed, or if a limit came before any plan.
  std::vector<Start> starts;
  /// The learner first renames the hypotheses by a uniform element of the group that these
  /// generate.
  std::vector<std::vector<std::size_t>> symmetries;
};

/// The orbits of 0, ..., n - 1 under some permutations, by their lowest members.
[[nodiscard]] std::vector<std::vector<std::size_t>> orbits_of(
    const std::vector<std::vector<std::size_t>>& generators, std::size_t n);

/// A lower bound for one prior: no learner's expected cost from a belief is below its `least`.
struct BayesBound {
  struct Belief {
    Position position;
    /// The posterior: positive coprime weights.
    std::vector<std::size_t> targets;
    std::vector<Integer> weights;
    Rational least;
    std::optional<Image> image;
  };
  std::vector<Rational> prior;
  std::vector<Belief> beliefs;
};

/// A node of a case analysis over deterministic learners. Transcripts whose next query is undecided
/// stand in a list. Deciding one removes it and appends its continuations, by counterexample,
/// except those where one query for the one target is all that is left to count.
struct Case {
  /// An inner node: the transcript that it decides, and the case for each query.
  std::size_t transcript = 0;
  std::vector<std::pair<std::size_t, std::size_t>> queries;
  /// They keep the whole case as it is, so one query stands for its orbit.
  std::vector<std::vector<std::size_t>> symmetries;
  /// A leaf: the BayesBound that closes it.
  std::optional<std::size_t> bound;
};

/// Both bounds at one state of a game in which the adversary picks among `targets` each round.
struct Stage {
  Position position;
  VersionSpace targets;
  Enclosure value;
  /// The mixed query that proves the upper bound. Empty if asking the targets in turn meets it.
  std::vector<std::pair<std::size_t, Rational>> queries;
  /// The stages that those queries can lead to.
  std::vector<std::size_t> next;
  /// The mixed target that proves the lower bound against a randomized learner.
  std::vector<std::pair<std::size_t, Rational>> hardest;
  std::optional<Image> image;
};

/// The stages that the learner can reach from stage 0, which comes first.
[[nodiscard]] std::vector<std::size_t> stages_in_play(const std::vector<Stage>& stages);

}  // namespace eqlab::planning
