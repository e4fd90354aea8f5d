#pragma once

#include <optional>

#include "eqlab/protocol/adversary.hpp"

namespace eqlab {

/// The two ways to count queries.
enum class Count {
  /// BLMMN: the last, accepted query counts, so one hypothesis costs 1.
  kAccepted,
  /// AD: stop on acceptance or when one hypothesis is left, so one hypothesis costs 0.
  kIdentified,
};

/// What the learner is shown after a rejected query.
struct Observation {
  std::size_t instance;
  /// The target's label, hidden under bandit feedback.
  std::optional<Label> label;
  friend auto operator<=>(const Observation&, const Observation&) = default;
};

/// The rules of one interaction. It refers to the class and the adversary, which must outlive it.
struct Environment {
  const HypothesisClass& cls;
  const Adversary& adversary;
  Feedback feedback = Feedback::kFull;

  [[nodiscard]] Position start() const { return {cls.all(), {}, feedback}; }
  [[nodiscard]] Observation observe(std::size_t instance, std::size_t target) const;
  /// Throws InputError unless `query` and `target` differ on `instance`.
  void require_counterexample(const Query& query, std::size_t target, std::size_t instance) const;
  /// The position after `query` was rejected with `seen`.
  [[nodiscard]] Position after(const Position& position, const Query& query,
                               const Observation& seen) const;
};

}  // namespace eqlab
