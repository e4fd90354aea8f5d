#include "eqlab/core/hypothesis_class.hpp"

#include "support/errors.hpp"
#include "support/rows.hpp"

namespace eqlab {
namespace {

TEST(HypothesisClass, MergesRepeatedRowsAndKeepsTheirNames) {
  const HypothesisClass cls = HypothesisClass::from_rows(
      {{0, 7}, {0, 7}, {0, 4}, {0, 0}}, {.hypotheses = {"ant", "bee", "frog", "frog"}});
  EXPECT_THAT(test::rows_of(cls), ::testing::ElementsAre("07", "04", "00"));
  EXPECT_EQ(cls.labels(), 3);
  EXPECT_EQ(cls.hypothesis_index("bee"), 0);
  EXPECT_EQ(cls.hypothesis_index("2"), 2);
  EXPECT_INPUT_ERROR(cls.hypothesis_index("frog"), "1 or 2");
  EXPECT_INPUT_ERROR(cls.hypothesis_index("3"), "from 0 to 2");
  EXPECT_EQ(cls.subclass(cls.with_label(1, cls.label_index("7"))).hypothesis_index("bee"), 0);
}

TEST(HypothesisClass, HasNoCeilingAtAWord) {
  std::vector<std::vector<Label>> rows(200, std::vector<Label>(130));
  for (std::size_t h = 0; h < rows.size(); ++h) rows[h][h % 130] = static_cast<Label>(1 + h / 130);
  const HypothesisClass cls = HypothesisClass::from_rows(rows);
  EXPECT_THAT(cls.with_label(69, 2).members(), ::testing::ElementsAre(199));
  EXPECT_TRUE(cls.with_label(129, 2).empty());
  EXPECT_EQ(cls.find(rows[150]), 150);
  EXPECT_FALSE(cls.binary());
}

}  // namespace
}  // namespace eqlab
