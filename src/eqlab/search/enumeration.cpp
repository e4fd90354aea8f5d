#include "eqlab/search/enumeration.hpp"

#include <algorithm>

#include "eqlab/core/errors.hpp"
#include "eqlab/core/rational.hpp"
#include "eqlab/search/canonical_prefix.hpp"

namespace eqlab {
namespace {

/// The depth at which subtrees are dealt to shards: the first with thousands for each, going by
/// the number of sets of rows over the order of the group. Every shard walks the tree above it.
std::size_t dealing_depth(const Enumeration& range) {
  Integer enough = 4096 * range.shard.count;
  Integer rows = 1;
  for (std::size_t x = 1; x <= range.instances; ++x) {
    enough *= x;
    rows *= range.labels;
    for (std::size_t y = 2; y <= range.labels; ++y) enough *= y;
  }
  Integer sets = rows;
  std::size_t depth = 1;
  for (; depth < range.hypotheses.least && sets < enough; ++depth) {
    sets = sets * (rows - depth) / (depth + 1);
  }
  return depth;
}

class OrderlyWalk {
 public:
  OrderlyWalk(const Enumeration& range, std::size_t effort, Budget& budget)
      : range_(range),
        prefix_(range.instances, range.labels, budget),
        dealt_at_(range.shard.count > 1 ? dealing_depth(range) : 0),
        effort_(effort) {}

  Enumeration::Step from(const LabelRows& branch) {
    CanonicalPrefix::Row row{};
    for (std::size_t h = 0; h < branch.size.hypotheses; ++h) {
      if (h > 0) prefix_.push(row);
      std::ranges::transform(branch.row(h), row.begin(),
                             [](Label y) { return static_cast<std::uint8_t>(y); });
    }
    visit_from(row);
    std::ranges::reverse(step_.branches);
    return std::move(step_);
  }

 private:
  /// Whether enough rows come after `row` to reach the least size.
  [[nodiscard]] bool leaves_room(const CanonicalPrefix::Row& row) const {
    std::size_t later = 0;
    for (std::size_t x = 0; x < range_.instances && later < range_.hypotheses.least; ++x) {
      later = later * range_.labels + (range_.labels - 1 - row[x]);
    }
    return prefix_.rows().size.hypotheses + 1 + later >= range_.hypotheses.least;
  }

  void visit_from(CanonicalPrefix::Row row) {
    const std::size_t n = prefix_.rows().size.hypotheses + 1;
    for (bool more = n <= range_.hypotheses.most; more && leaves_room(row);) {
      prefix_.push(row);
      if (effort_ == 0) {
        step_.branches.push_back(prefix_.rows());
        prefix_.pop();
        return;
      }
      --effort_;
      const bool ours =
          n != dealt_at_ || prefix_.rows().hash() % range_.shard.count + 1 == range_.shard.index;
      if (ours && prefix_.canonical()) {
        if (n >= range_.hypotheses.least) step_.classes.push_back(prefix_.rows());
        if (CanonicalPrefix::Row next = row; prefix_.advance(next)) visit_from(next);
      }
      prefix_.pop();
      more = prefix_.advance(row);
    }
  }

  const Enumeration& range_;
  CanonicalPrefix prefix_;
  std::size_t dealt_at_;
  std::size_t effort_;
  Enumeration::Step step_;
};

}  // namespace

LabelRows Enumeration::root(std::size_t instances) {
  return {{1, instances}, std::vector<Label>(instances, 0)};
}

Enumeration::Step Enumeration::walk(const LabelRows& branch, std::size_t effort,
                                    Budget& budget) const {
  if (branch.size.instances != instances ||
      branch.size.hypotheses > CanonicalPrefix::kMostHypotheses ||
      std::ranges::max(branch.labels) >= labels) {
    throw InputError("a branch lies outside the range of the search");
  }
  return OrderlyWalk(*this, effort, budget).from(branch);
}

}  // namespace eqlab
