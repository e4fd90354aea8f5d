#include "eqlab/protocol/environment.hpp"

namespace eqlab {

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
