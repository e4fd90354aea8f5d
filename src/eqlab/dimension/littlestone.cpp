#include "eqlab/dimension/littlestone.hpp"

#include <unordered_map>

namespace eqlab {

class DepthSearch {
 public:
  DepthSearch(const HypothesisClass& cls, Budget& budget) : cls_(cls), budget_(budget) {}

  bool at_least(const VersionSpace& space, int depth) {
    if (depth < 0) return true;
    // A shattered tree of depth d has 2^d leaves, each with its own hypothesis.
    if (depth > 30 || space.size() < (std::size_t{1} << depth)) return false;
    if (depth <= 1) return true;
    if (const auto known = memo_.find(space); known != memo_.end()) {
      if (depth <= known->second.lower) return true;
      if (depth > known->second.upper) return false;
    }
    budget_.check();
    bool found = false;
    for (std::size_t x = 0; x < cls_.instances() && !found; ++x) {
      found = deep_labels(space, x, depth - 1).size() == 2;
    }
    if (budget_.memory_is_tight()) memo_.clear();
    (found ? memo_[space].lower : memo_[space].upper) = found ? depth : depth - 1;
    return found;
  }

  void grow(DecisionTree& tree, std::size_t node, const VersionSpace& space, int depth) {
    for (std::size_t x = 0; depth > 0; ++x) {
      const std::vector<Label> labels = deep_labels(space, x, depth - 1);
      if (labels.size() < 2) continue;
      tree.nodes[node].instance = x;
      for (const Label y : labels) {
        const std::size_t child = tree.nodes.size();
        tree.nodes[node].children[y] = child;
        tree.nodes.emplace_back();
        grow(tree, child, space & cls_.with_label(x, y), depth - 1);
      }
      return;
    }
  }

 private:
  struct Known {
    int lower = 1;
    int upper = 30;
  };

  /// The two lowest labels at x that keep this depth, or fewer if there are not two.
  std::vector<Label> deep_labels(const VersionSpace& space, std::size_t x, int depth) {
    const auto large = [&](const Cell& cell) { return space.common(cell.rows) >> depth != 0; };
    auto left = static_cast<std::size_t>(std::ranges::count_if(cls_.cells(x), large));
    std::vector<Label> labels;
    for (const Cell& cell : cls_.cells(x)) {
      if (labels.size() == 2 || labels.size() + left < 2) break;
      if (!large(cell)) continue;
      --left;
      if (at_least(space & cell.rows, depth)) labels.push_back(cell.label);
    }
    return labels;
  }

  const HypothesisClass& cls_;
  Budget& budget_;
  std::unordered_map<VersionSpace, Known> memo_;
};

Littlestone::Littlestone(const HypothesisClass& cls, Budget& budget)
    : search_(std::make_unique<DepthSearch>(cls, budget)) {}
Littlestone::Littlestone(Littlestone&&) noexcept = default;
Littlestone& Littlestone::operator=(Littlestone&&) noexcept = default;
Littlestone::~Littlestone() = default;

int Littlestone::of(const VersionSpace& space) {
  int depth = -1;
  while (at_least(space, depth + 1)) ++depth;
  return depth;
}

bool Littlestone::at_least(const VersionSpace& space, int depth) {
  return search_->at_least(space, depth);
}

DecisionTree Littlestone::shattered_tree(const VersionSpace& space) {
  DecisionTree tree;
  search_->grow(tree, 0, space, of(space));
  return tree;
}

}  // namespace eqlab
