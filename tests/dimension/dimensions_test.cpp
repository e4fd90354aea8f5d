#include "eqlab/dimension/dimensions.hpp"

#include <gmock/gmock.h>

#include <chrono>
#include <string>

#include "eqlab/core/errors.hpp"
#include "eqlab/dimension/depth_memo.hpp"
#include "eqlab/dimension/depth_search.hpp"
#include "eqlab/dimension/littlestone.hpp"
#include "eqlab/families/families.hpp"

namespace eqlab {
namespace {

int ldim_of_family(const std::string& family) {
  const HypothesisClass cls = make_family(family);
  Budget budget;
  return Littlestone(cls, budget).of(cls.all());
}

TEST(Littlestone, Intervals) {
  int m = 0;
  for (const int expected : {1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 6, 6}) {
    EXPECT_EQ(ldim_of_family("intervals:" + std::to_string(++m)), expected) << m;
  }
  EXPECT_EQ(ldim_of_family("intervals:64"), 10);
}

TEST(Littlestone, Rankings) {
  int n = 1;
  for (const int expected : {1, 2, 4, 6, 9, 11, 14}) {
    EXPECT_EQ(ldim_of_family("rankings:" + std::to_string(++n)), expected) << n;
  }
}

TEST(Littlestone, LinearFunctionalsLoseOneOverTwoElements) {
  EXPECT_EQ(ldim_of_family("linear:2,5"), 4);
  EXPECT_EQ(ldim_of_family("linear:3,5"), 5);
  EXPECT_EQ(ldim_of_family("linear:5,3"), 3);
}

TEST(Littlestone, OtherFamilies) {
  EXPECT_EQ(ldim_of_family("ad-example"), 2);
  EXPECT_EQ(ldim_of_family("singletons:1"), 0);
  EXPECT_EQ(ldim_of_family("singletons:300"), 1);
  EXPECT_EQ(ldim_of_family("thresholds:255"), 7);
  EXPECT_EQ(ldim_of_family("subsets:24,3"), 3);
  EXPECT_EQ(ldim_of_family("singletons:5*intervals:6"), 5);
}

TEST(Littlestone, ALimitIsThrownAndNeverAnswered) {
  const HypothesisClass cls = make_family("rankings:5");
  Budget spent({.time = std::chrono::milliseconds(0)});
  Littlestone ldim(cls, spent);
  EXPECT_THROW((void)ldim.of(cls.all()), LimitReached);
  EXPECT_EQ(ldim.of(VersionSpace(cls.hypotheses())), -1);
}

/// The depth of the shallowest leaf, or -1 if no hypothesis reaches some leaf.
int shattered_depth(const HypothesisClass& cls, const DecisionTree& tree, std::size_t number,
                    const VersionSpace& space) {
  const DecisionTree::Node& node = tree.nodes[number];
  if (node.children.size() != 2) return space.empty() ? -1 : 0;
  int depth = INT_MAX;
  for (const auto& [label, child] : node.children) {
    depth = std::min(
        depth, shattered_depth(cls, tree, child, space & cls.with_label(node.instance, label)));
  }
  return depth < 0 ? -1 : depth + 1;
}

TEST(Littlestone, AnotherTreeServesWhenTheLowestIsTooHard) {
  const HypothesisClass cls = make_family("rankings:6");
  Budget budget;
  DepthSearch search(cls, DepthSearch::Kind::kLittlestone, budget);
  for (const std::uint64_t effort : {std::uint64_t{100}, UINT64_MAX}) {
    const DepthSearch::Witness witness = search.witness(cls.all(), 9, 9, effort);
    EXPECT_EQ(witness.lowest, effort == UINT64_MAX);
    EXPECT_EQ(shattered_depth(cls, witness.tree, 0, cls.all()), 9);
  }
}

TEST(Dimensions, RandomizedLdim) {
  Budget budget;
  int m = 0;
  for (const char* expected : {"1/2", "1", "11/8", "27/16", "63/32"}) {
    EXPECT_EQ(randomized_ldim(make_family("intervals:" + std::to_string(++m)), budget),
              Enclosure::of(parse_rational(expected)));
  }
  // Without symmetries this would visit 2^70 spaces.
  EXPECT_EQ(randomized_ldim(make_family("singletons:70"), budget),
            Enclosure::of(1 - power(2, -69)));
}

TEST(Dimensions, BanditLdimOfOneInstanceCountsItsLabels) {
  std::vector<std::vector<Label>> rows;
  for (Label y = 0; y < 200; ++y) rows.push_back({y});
  Budget budget;
  EXPECT_EQ(bandit_ldim(HypothesisClass::from_rows(rows), budget), Enclosure::of(199));
}

TEST(Dimensions, VcDimension) {
  Budget budget;
  EXPECT_EQ(vc_dimension(make_family("intervals:30"), budget).value, Enclosure::of(2));
  EXPECT_EQ(vc_dimension(make_family("rankings:7"), budget).value, Enclosure::of(6));
  EXPECT_THAT(vc_dimension(make_family("singletons:1*cube:3"), budget).shattered,
              ::testing::ElementsAre(1, 2, 3));
}

TEST(Dimensions, TwoLabelsAtEachInstanceMayDiffer) {
  const auto cls = HypothesisClass::from_rows({{0, 2}, {0, 3}, {1, 2}, {1, 3}});
  Budget budget;
  EXPECT_EQ(vc_dimension(cls, budget).value, Enclosure::of(2));
  EXPECT_EQ(randomized_ldim(cls, budget), Enclosure::of(1));
}

TEST(Dimensions, ALimitLeavesProvenBounds) {
  const HypothesisClass cls = make_family("intervals:9");
  Budget ample;
  Budget spent({.time = std::chrono::milliseconds(0)});
  const auto expect_around = [](const Enclosure& bounds, const Enclosure& value) {
    EXPECT_FALSE(bounds.exact());
    EXPECT_LE(bounds.lower, value.lower);
    EXPECT_GE(bounds.upper, value.upper);
  };
  expect_around(bandit_ldim(cls, spent), bandit_ldim(cls, ample));
  expect_around(randomized_ldim(cls, spent), randomized_ldim(cls, ample));
  expect_around(vc_dimension(cls, spent).value, vc_dimension(cls, ample).value);
}

TEST(DepthMemo, ForgetsOnlyWhenMemoryIsTight) {
  constexpr int kEntries = 50'000;
  const auto key = [](int i) { return SpaceKey(4, static_cast<std::uint64_t>(i)); };
  for (const bool tight : {false, true}) {
    Budget budget({.megabytes = tight ? 1 : 1'000'000});
    DepthMemo memo(budget);
    for (int i = 1; i <= kEntries; ++i) memo.at(key(i)).lower = i;
    EXPECT_EQ(memo.find(key(1)).lower, tight ? 0 : 1);
    EXPECT_EQ(memo.find(key(kEntries)).lower, kEntries);
  }
}

}  // namespace
}  // namespace eqlab
