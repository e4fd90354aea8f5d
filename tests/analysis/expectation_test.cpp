#include "eqlab/families/families.hpp"
#include "support/costs.hpp"
#include "support/errors.hpp"
#include "support/rows.hpp"

namespace eqlab {
namespace {

TEST(Expectation, MaxMinOnTheExampleOfAngluinAndDohrn) {
  const HypothesisClass cls = make_family("ad-example");
  EXPECT_EQ(test::costs_of(cls, "max-min", Count::kIdentified),
            test::rationals({"1", "19/9", "2", "2", "9/4"}));
  EXPECT_EQ(test::costs_of(cls, "max-min", Count::kAccepted),
            test::rationals({"1", "7/3", "5/2", "5/2", "13/4"}));
}

TEST(Expectation, TheSecondTieDecides) {
  const HypothesisClass cls = make_family("ad-example");
  const auto worst = [&](const char* ties) {
    return to_string(std::ranges::max(test::costs_of(cls, "max-min", Count::kIdentified, ties)));
  };
  EXPECT_EQ(worst("order:0,3"), "9/4");
  EXPECT_EQ(worst("order:4,2"), "9/4");
  EXPECT_EQ(worst("order:0,4"), "17/8");
  EXPECT_EQ(worst("order:4,0"), "17/8");
  EXPECT_EQ(worst("uniform"), "19/9");
}

TEST(Expectation, MaxMinOnThresholds) {
  const std::vector<Rational> known =
      test::rationals({"1", "1", "1", "3/2", "3/2", "5/3", "5/3", "7/4", "7/4", "19/10", "19/10"});
  for (std::size_t n = 2; n <= 12; ++n) {
    const HypothesisClass cls = make_family("thresholds:" + std::to_string(n));
    EXPECT_EQ(test::costs_of(cls, "max-min", Count::kIdentified)[0], known[n - 2]) << n;
  }
}

TEST(Expectation, RandomConsistentIsLinearOnTheEmptyTarget) {
  for (const std::int64_t n : {1, 2, 5, 20}) {
    const HypothesisClass cls = make_family("singletons-or-empty:" + std::to_string(n));
    EXPECT_EQ(test::costs_of(cls, "random-consistent", Count::kIdentified).back(),
              ratio(n + 2, 2) - ratio(1, n + 1));
  }
}

TEST(Expectation, MinimaxOnSingletonsPastAWord) {
  const int n = 70;
  const std::vector<Rational> costs =
      test::costs_of(make_family("singletons:70"), "minimax", Count::kAccepted);
  EXPECT_EQ(sum(costs) / n, 3 - ratio(4, n) + power(2, 2 - n) / n);
}

TEST(Expectation, TheWorstCaseAdversaryForcesEveryQuery) {
  EXPECT_EQ(std::ranges::max(test::costs_of(make_family("singletons:7"), "max-min",
                                            Count::kIdentified, "lowest", {.kind = "worst-case"})),
            6);
}

TEST(Expectation, HalvingCanBeForcedPastTheLittlestoneDimension) {
  const HypothesisClass cls =
      test::class_of({"0000", "1000", "0100", "1100", "0010", "1010", "1110", "0001"});
  const auto adversary = make_adversary(cls, {});
  const Environment environment{cls, *adversary};
  Budget budget;
  const auto most_mistakes = [&](const char* learner) {
    const Policy policy = explore(
        environment, [&] { return make_learner(learner, environment, {}, budget); }, budget);
    std::size_t longest = 0;
    for (const auto& tail : tail_probabilities(policy, Count::kAccepted, budget)) {
      longest = std::max(longest, tail.size());
    }
    return longest - 1;
  };
  EXPECT_EQ(most_mistakes("halving"), 3);
  EXPECT_EQ(most_mistakes("soa"), 2);
}

TEST(Expectation, RefusesALearnerThatLearnsNothing) {
  struct Stubborn : Learner {
    std::vector<Choice> choose(const Position& /*position*/, const Memory& /*memory*/) override {
      return {{Query::of(0), 1}};
    }
  };
  const HypothesisClass cls = make_family("singletons:4");
  const auto adversary = make_adversary(cls, {});
  Budget budget;
  EXPECT_INPUT_ERROR(explore(
                         {cls, *adversary}, [] { return std::make_unique<Stubborn>(); }, budget),
                     "known to be wrong");
}

}  // namespace
}  // namespace eqlab
