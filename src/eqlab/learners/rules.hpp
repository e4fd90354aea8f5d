#pragma once

#include "eqlab/learners/learners.hpp"

/// What the file of each learner defines, and what they share.
namespace eqlab::learner {

using Maker = std::unique_ptr<Learner>(const Environment&, const LearnerOptions&, Budget&);
Maker make_bandit;
Maker make_halving;
Maker make_halving_minimax;
Maker make_max_min;
Maker make_minimax;
Maker make_posterior;
Maker make_random_consistent;
Maker make_score;
Maker make_soa;

/// Picks among `tied`, a non-empty increasing list of hypotheses.
[[nodiscard]] std::vector<Choice> break_tie(const std::vector<std::size_t>& tied, const Ties& ties);

/// The rows that have positive probability, each with it.
[[nodiscard]] std::vector<Choice> mixture(const std::vector<std::size_t>& rows,
                                          std::span<const Rational> probabilities);

}  // namespace eqlab::learner
