#include "eqlab/adversaries/tree.hpp"
#include "eqlab/families/families.hpp"
#include "support/errors.hpp"
#include "support/rows.hpp"

namespace eqlab {
namespace {

Response answer(const HypothesisClass& cls, const AdversarySpec& spec, std::size_t h, std::size_t c,
                History history = {}) {
  return make_adversary(cls, spec)->respond(Query::of(h), c, {cls.all(), history});
}

AdversarySpec order_of(std::vector<std::size_t> instances) {
  return {.kind = "orders", .orders = {{std::move(instances), 1}}};
}

TEST(RandomAdversary, ConditionsItsWeightsOnTheDisagreement) {
  const HypothesisClass cls = make_family("singletons:3");
  const AdversarySpec spec{.weights = {1, ratio(2, 3), 0}};
  EXPECT_EQ(answer(cls, spec, 0, 1), (Response{{{0, ratio(3, 5)}, {1, ratio(2, 5)}}, 0}));
  EXPECT_EQ(answer(cls, spec, 0, 2), Response::certain(0));
  EXPECT_EQ(make_adversary(cls, spec)->respond(Query::of(cls, {0, 0, 0}), 2, {cls.all()}),
            Response::accepted());
  EXPECT_INPUT_ERROR(make_adversary(cls, {.weights = {1, 0, 0}}), "hypotheses 1 and 2");
  EXPECT_INPUT_ERROR(make_adversary(cls, {.weights = {1, -1, 1}}), "instance 1 is negative");
  EXPECT_INPUT_ERROR(make_adversary(cls, {.weights = {1, 1}}), "2 weights for 3");
}

TEST(OrdersAdversary, AcceptsWhenAPartialOrderFindsNoDifference) {
  const HypothesisClass cls = make_family("singletons:3");
  AdversarySpec spec{.kind = "orders", .orders = {{{1, 0, 2}, ratio(1, 3)}, {{2}, ratio(2, 3)}}};
  EXPECT_EQ(answer(cls, spec, 0, 1), (Response{{{1, ratio(1, 3)}}, ratio(2, 3)}));
  spec.orders.pop_back();
  EXPECT_INPUT_ERROR(make_adversary(cls, spec), "sum to 1/3");
  EXPECT_INPUT_ERROR(make_adversary(cls, order_of({0, 0})), "twice");
}

TEST(TreeAdversary, IsNotAFunctionOfTheDisagreementSet) {
  const HypothesisClass cls = test::class_of({"000", "011", "100", "111"});
  const AdversarySpec spec{
      .kind = "tree",
      .tree = {
          {{0, {{0, 1}, {1, 2}}}, {1, {{0, 3}, {1, 4}}}, {2, {{0, 5}, {1, 6}}}, {}, {}, {}, {}}}};
  EXPECT_EQ(answer(cls, spec, 0, 1), Response::certain(1));
  EXPECT_EQ(answer(cls, spec, 2, 3), Response::certain(2));
}

TEST(TreeAdversary, AcceptsRowsThatStopAtOneNode) {
  const HypothesisClass cls = test::class_of({"0", "1", "2", "3"});
  Budget budget;
  const AdversarySpec spec = a_star(cls, budget);
  EXPECT_EQ(answer(cls, spec, 2, 3), Response::accepted());
  EXPECT_EQ(answer(cls, spec, 2, 1), Response::certain(0));
}

TEST(TableAdversary, NamesThePairAtFault) {
  const HypothesisClass cls = test::class_of({"00", "01"});
  AdversarySpec spec{.kind = "table", .entries = {{0, 1, Response::certain(1)}}};
  EXPECT_INPUT_ERROR(make_adversary(cls, spec), "hypothesis 1, target 0: the table misses");
  spec.entries.push_back({1, 0, Response::certain(0)});
  EXPECT_INPUT_ERROR(make_adversary(cls, spec), "agree on instance 0");
  spec.entries.back().response = {{{1, 2}}, -1};
  EXPECT_INPUT_ERROR(make_adversary(cls, spec), "negative");
}

TEST(HistoryAdversaries, NestAndSeeTheWholeHistory) {
  const HypothesisClass cls = test::class_of({"000", "111", "001"});
  const AdversarySpec after{
      .kind = "after", .parts = {order_of({1}), order_of({2})}, .last_queries = {2}};
  const AdversarySpec spec{.kind = "rounds", .parts = {order_of({0}), after}};
  const auto adversary = make_adversary(cls, spec);
  const History once = adversary->advance({}, Query::of(2));
  EXPECT_EQ(answer(cls, spec, 0, 1), Response::certain(0));
  EXPECT_EQ(answer(cls, spec, 0, 1, adversary->advance({}, Query::of(0))), Response::certain(1));
  EXPECT_EQ(answer(cls, spec, 0, 1, once), Response::certain(2));
  EXPECT_EQ(adversary->advance(once, Query::of(0)), History{});
}

TEST(WorstCaseAdversary, LeavesTheMostRows) {
  const HypothesisClass cls = make_family("singletons:4");
  EXPECT_EQ(answer(cls, {.kind = "worst-case"}, 3, 0), Response::certain(3));
  EXPECT_EQ(answer(cls, {.kind = "worst-case"}, 0, 3), Response::certain(0));
}

}  // namespace
}  // namespace eqlab
