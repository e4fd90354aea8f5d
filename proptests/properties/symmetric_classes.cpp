#include "symmetric_classes.hpp"

#include <numeric>
#include <set>
#include <utility>

namespace eqlab::testing {
namespace {

using LabelRow = std::vector<Label>;

/// Moves the instances, and sometimes rotates the labels of each.
struct RowRenaming {
  RowRenaming(Sizes sizes, Rng& rng) : labels(sizes.labels), place(shuffled(sizes.instances, rng)) {
    const bool rotate = rng.below(2) == 0;
    for (std::size_t x = 0; x < sizes.instances; ++x)
      turn.push_back(rotate ? rng.below(labels) : 0);
  }

  LabelRow operator()(const LabelRow& row) const {
    LabelRow image(row.size());
    for (std::size_t x = 0; x < row.size(); ++x) {
      image[place[x]] = static_cast<Label>((row[x] + turn[x]) % labels);
    }
    return image;
  }

  std::size_t labels;
  std::vector<std::size_t> place;
  std::vector<std::size_t> turn;
};

HypothesisClass union_of_orbits(Sizes most, std::uint64_t seed) {
  Rng rng(seed);
  std::vector<RowRenaming> renamings{{most, rng}};
  if (rng.below(2) == 0) renamings.emplace_back(most, rng);
  std::set<LabelRow> rows;
  for (int attempt = 0; attempt < 12; ++attempt) {
    LabelRow start(most.instances);
    for (Label& y : start) y = static_cast<Label>(rng.below(most.labels));
    std::set<LabelRow> larger = rows;
    for (std::vector<LabelRow> open{start}; !open.empty() && larger.size() <= most.hypotheses;) {
      const LabelRow row = std::move(open.back());
      open.pop_back();
      if (!larger.insert(row).second) continue;
      for (const RowRenaming& renaming : renamings) open.push_back(renaming(row));
    }
    if (larger.size() <= most.hypotheses) rows = std::move(larger);
  }
  if (rows.empty()) return union_of_orbits(most, seed + 1);
  return HypothesisClass::from_rows({rows.begin(), rows.end()});
}

}  // namespace

std::vector<std::size_t> shuffled(std::size_t count, Rng& rng) {
  std::vector<std::size_t> order(count);
  std::iota(order.begin(), order.end(), 0);
  for (std::size_t i = count; i > 1; --i) std::swap(order[i - 1], order[rng.below(i)]);
  return order;
}

rc::Gen<HypothesisClass> symmetric_classes(Sizes most) {
  return rc::gen::map(rc::gen::arbitrary<std::uint64_t>(),
                      [most](std::uint64_t seed) { return union_of_orbits(most, seed); });
}

}  // namespace eqlab::testing
