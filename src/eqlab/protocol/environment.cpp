#include "eqlab/protocol/environment.hpp"

#include <fmt/format.h>

#include "eqlab/core/errors.hpp"

namespace eqlab {

void Environment::require_counterexample(const Query& query, std::size_t target,
                                         std::size_t instance) const {
  if (instance < cls.instances() && query.labels(cls)[instance] != cls.label(target, instance))
    return;
  throw InputError(
      fmt::format("the adversary returned instance {}, which is no counterexample for target {}",
                  instance, cls.hypothesis_name(target)));
}

Observation Environment::observe(std::size_t instance, std::size_t target) const {
  if (feedback == Feedback::kBandit) return {instance, std::nullopt};
  return {instance, cls.label(target, instance)};
}

Position Environment::after(const Position& position, const Query& query,
                            const Observation& seen) const {
  const std::size_t x = seen.instance;
  return {seen.label ? position.space & cls.with_label(x, *seen.label)
                     : position.space - cls.with_label(x, query.labels(cls)[x]),
          adversary.advance(position.history, query), feedback};
}

}  // namespace eqlab
