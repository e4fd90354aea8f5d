#include "eqlab/protocol/splits.hpp"

namespace eqlab {

std::vector<Split> splits_of(const HypothesisClass& cls, const VersionSpace& space) {
  const std::size_t size = space.size();
  std::vector<Split> splits;
  for (std::size_t x = 0; x < cls.instances(); ++x) {
    Split split{x, {}};
    for (const Cell& cell : cls.cells(x)) {
      const std::size_t common = space.common(cell.rows);
      if (common == size) break;
      if (common > 0) split.cells.push_back({cell.label, space & cell.rows});
    }
    if (!split.cells.empty()) splits.push_back(std::move(split));
  }
  return splits;
}

}  // namespace eqlab
