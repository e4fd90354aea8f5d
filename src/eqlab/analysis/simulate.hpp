#pragma once

#include <map>
#include <optional>
#include <string>

#include "eqlab/analysis/play.hpp"
#include "eqlab/analysis/policy.hpp"
#include "eqlab/core/enclosure.hpp"

namespace eqlab {

struct SimulationOptions {
  std::size_t trials = 1000;
  /// If there is none, each trial draws its own uniformly.
  std::optional<std::size_t> target;
  Count count = Count::kAccepted;
  std::uint64_t seed = 0;
  /// Sees each round of each trial. Calls with different workers may overlap.
  std::function<void(std::size_t trial, const Round& round, unsigned worker)> observe;
  std::function<void(std::size_t done)> progress;
};

/// A sample of the number of queries.
struct Sample {
  /// Queries to the number of trials that took so many.
  std::map<std::size_t, std::size_t> histogram;
  std::size_t trials = 0;
  /// Why there are fewer trials than were asked for, if so.
  std::string stopped;

  /// These need a trial.
  [[nodiscard]] Rational mean() const;
  /// Student's 95% interval for the expectation, which is approximate as T is not normal.
  /// It is cut to `range`, the values that T can take; that is all that one trial gives.
  [[nodiscard]] Enclosure interval(const Enclosure& range) const;
  /// Hoeffding's 95% interval, which assumes only that T lies in `range`.
  [[nodiscard]] Enclosure rigorous_interval(const Enclosure& range) const;
};

/// Plays independent trials on the budget's threads. Trial i uses stream i of the seed. At a limit
/// it keeps the trials before the first unfinished one.
[[nodiscard]] Sample simulate(const Environment& environment, const LearnerFactory& make,
                              const SimulationOptions& options, Budget& budget);

}  // namespace eqlab
