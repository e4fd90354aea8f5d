#include "eqlab/core/rng.hpp"

#include <bit>

namespace eqlab {

Rng::Rng(std::uint64_t seed, std::uint64_t stream) {
  std::seed_seq words{seed & 0xFFFFFFFF, seed >> 32, stream & 0xFFFFFFFF, stream >> 32};
  engine_.seed(words);
}

std::uint64_t Rng::below(std::uint64_t bound) {
  if (bound <= 1) return 0;
  for (;;) {
    const std::uint64_t draw = engine_() >> std::countl_zero(bound - 1);
    if (draw < bound) return draw;
  }
}

std::size_t Rng::pick(std::span<const Rational> weights) {
  // A uniform point of [0, total) is revealed 64 bits at a time, until one weight's span holds it.
  Rational low;
  Rational width = sum(weights);
  for (;;) {
    width /= Integer(1) << 64;
    low += width * engine_();
    Rational end;
    for (std::size_t i = 0; i < weights.size(); ++i) {
      end += weights[i];
      if (low + width <= end) return i;
      if (low < end) break;
    }
  }
}

}  // namespace eqlab
