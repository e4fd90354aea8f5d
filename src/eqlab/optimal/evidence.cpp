#include "eqlab/optimal/evidence.hpp"

#include <boost/pending/disjoint_sets.hpp>
#include <map>

namespace eqlab::planning {

std::vector<std::vector<std::size_t>> orbits_of(
    const std::vector<std::vector<std::size_t>>& generators, std::size_t n) {
  std::vector<std::vector<std::size_t>> orbits;
  boost::disjoint_sets_with_storage<> sets(n);
  for (const std::vector<std::size_t>& generator : generators) {
    for (std::size_t h = 0; h < n; ++h) sets.union_set(h, generator[h]);
  }
  std::map<std::size_t, std::size_t> numbers;
  for (std::size_t h = 0; h < n; ++h) {
    const auto [found, fresh] = numbers.try_emplace(sets.find_set(h), orbits.size());
    if (fresh) orbits.emplace_back();
    orbits[found->second].push_back(h);
  }
  return orbits;
}

std::vector<std::size_t> stages_in_play(const std::vector<Stage>& stages) {
  std::vector<std::size_t> reached{0};
  std::vector<bool> met(stages.size());
  met[0] = true;
  for (std::size_t i = 0; i < reached.size(); ++i) {
    const Stage& stage = stages[reached[i]];
    for (const std::size_t next : stage.image ? std::vector{stage.image->of} : stage.next) {
      if (!met[next]) reached.push_back(next);
      met[next] = true;
    }
  }
  return reached;
}

}  // namespace eqlab::planning
