#include "eqlab/analysis/simulate.hpp"

#include <atomic>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>
#include <unordered_map>

#include "eqlab/analysis/state_key.hpp"
#include "eqlab/core/errors.hpp"
#include "eqlab/core/parallel.hpp"

namespace eqlab {
namespace {

/// Trials share their first rounds, which are the costly ones; this remembers their choices.
class RepeatingLearner final : public Learner {
 public:
  RepeatingLearner(std::unique_ptr<Learner> learner, Budget& budget)
      : learner_(std::move(learner)), budget_(budget) {}

  [[nodiscard]] std::vector<Choice> choose(const Position& position,
                                           const Memory& memory) override {
    constexpr std::size_t kMostStates = 20'000;
    StateKey key{position, memory};
    if (const auto found = known_.find(key); found != known_.end()) return found->second;
    std::vector<Choice> choices = learner_->choose(position, memory);
    if (known_.size() < kMostStates && !budget_.memory_is_tight())
      known_.emplace(std::move(key), choices);
    return choices;
  }
  [[nodiscard]] Memory first_memory() override { return learner_->first_memory(); }
  [[nodiscard]] Memory remember(const Position& position, const Memory& memory, const Query& query,
                                const Observation& seen) override {
    return learner_->remember(position, memory, query, seen);
  }

 private:
  std::unique_ptr<Learner> learner_;
  Budget& budget_;
  std::unordered_map<StateKey, std::vector<Choice>, StateKeyHash> known_;
};

/// mean +- radius, widened to millionths and cut to the range.
Enclosure around_mean(const Rational& mean, double radius, const Enclosure& range) {
  constexpr std::int64_t kMillion = 1'000'000;
  const Rational width = ratio(static_cast<std::int64_t>(std::ceil(radius * kMillion)), kMillion);
  return {std::max(mean - width, range.lower), std::min(mean + width, range.upper)};
}

}  // namespace

Rational Sample::mean() const {
  Rational total;
  for (const auto& [queries, times] : histogram) total += queries * times;
  return total / trials;
}

Enclosure Sample::interval(const Enclosure& range) const {
  if (trials < 2) return range;
  const Rational centre = mean();
  Rational squares;
  for (const auto& [queries, times] : histogram) squares += power(centre - queries, 2) * times;
  const double error = std::sqrt((squares / (trials - 1) / trials).convert_to<double>());
  const boost::math::students_t student(static_cast<double>(trials - 1));
  return around_mean(centre, boost::math::quantile(student, 0.975) * error, range);
}

Enclosure Sample::rigorous_interval(const Enclosure& range) const {
  const double span = (range.upper - range.lower).convert_to<double>();
  return around_mean(
      mean(), span * std::sqrt(std::log(2 / 0.05) / (2 * static_cast<double>(trials))), range);
}

Sample simulate(const Environment& environment, const LearnerFactory& make,
                const SimulationOptions& options, Budget& budget) {
  constexpr std::size_t kBatch = 1 << 16;
  std::vector<std::optional<RepeatingLearner>> learners(budget.threads());
  std::atomic<std::size_t> done = 0;
  Sample sample;
  while (sample.trials < options.trials && sample.stopped.empty()) {
    std::vector<std::optional<std::size_t>> lengths(
        std::min(kBatch, options.trials - sample.trials));
    const auto run = [&](std::size_t i, unsigned worker) {
      const std::size_t trial = sample.trials + i;
      if (!learners[worker]) learners[worker].emplace(make(), budget);
      Rng rng(options.seed, trial);
      const std::size_t target =
          options.target ? *options.target : rng.below(environment.cls.hypotheses());
      lengths[i] = play(environment, *learners[worker], target, options.count, rng, budget,
                        [&](const Round& round) {
                          if (options.observe) options.observe(trial, round, worker);
                        });
      if (options.progress) options.progress(++done);
    };
    try {
      parallel_for(lengths.size(), budget.threads(), run);
    } catch (const LimitReached& limit) {
      sample.stopped = limit.what();
    }
    for (std::size_t i = 0; i < lengths.size() && lengths[i]; ++i) {
      ++sample.histogram[*lengths[i]];
      ++sample.trials;
    }
  }
  return sample;
}

}  // namespace eqlab
