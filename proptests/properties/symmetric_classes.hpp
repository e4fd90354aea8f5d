#pragma once

#include <vector>

#include "eqlab/core/rng.hpp"
#include "eqlab/testing/generators.hpp"

namespace eqlab::testing {

/// 0, ..., count - 1 in a random order.
[[nodiscard]] std::vector<std::size_t> shuffled(std::size_t count, Rng& rng);

/// Classes with symmetries: orbits of random rows under two random renamings.
[[nodiscard]] rc::Gen<HypothesisClass> symmetric_classes(Sizes most);

}  // namespace eqlab::testing
