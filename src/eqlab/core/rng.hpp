#pragma once

#include <cstdint>
#include <random>
#include <span>

#include "eqlab/core/rational.hpp"

namespace eqlab {

/// Seeded, exact draws that are the same on every platform.
class Rng {
 public:
  /// Each `stream` of a seed is independent: give each trial its own, whichever thread runs it.
  explicit Rng(std::uint64_t seed, std::uint64_t stream = 0);

  /// Uniform on 0, ..., bound - 1, for a positive bound.
  [[nodiscard]] std::uint64_t below(std::uint64_t bound);
  /// An index, with probability proportional to its weight. Some weight must be positive.
  [[nodiscard]] std::size_t pick(std::span<const Rational> weights);

 private:
  std::mt19937_64 engine_;
};

}  // namespace eqlab
