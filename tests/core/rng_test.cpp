#include "eqlab/core/rng.hpp"

#include <gtest/gtest.h>

namespace eqlab {
namespace {

TEST(Rng, PicksInProportionAndNeverAZeroWeight) {
  Rng rng(7);
  const std::vector<Rational> weights = {0, ratio(1, 3), 0, 1, 0};
  std::vector<int> seen(weights.size());
  for (int i = 0; i < 4000; ++i) ++seen[rng.pick(weights)];
  EXPECT_EQ(seen[1] + seen[3], 4000);
  EXPECT_NEAR(seen[1], 1000, 110);
}

}  // namespace
}  // namespace eqlab
