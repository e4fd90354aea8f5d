#include "eqlab/protocol/adversary.hpp"

namespace eqlab {

Query Query::of(const HypothesisClass& cls, std::vector<Label> labelling) {
  if (const std::optional<std::size_t> row = cls.find(labelling)) return of(*row);
  return {0, std::move(labelling)};
}

History Adversary::advance(History history, const Query& query) const {
  const std::optional<std::size_t> asked = query.hypothesis();
  return {(history.round + 1) % period(), asked && watches(*asked) ? *asked : History::kNone};
}

}  // namespace eqlab
