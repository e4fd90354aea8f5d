#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <set>

#include "eqlab/core/bitset.hpp"

namespace eqlab {
namespace {

RC_GTEST_PROP(Bitset, AgreesWithStdSet, ()) {
  const auto universe = *rc::gen::inRange<std::size_t>(1, 300);
  const auto subset = rc::gen::container<std::vector<std::size_t>>(
      rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, universe)));
  const std::vector<std::size_t> first = *subset;
  const std::vector<std::size_t> second = *subset;
  const Bitset a = Bitset::of(universe, first);
  const Bitset b = Bitset::of(universe, second);
  std::vector<std::size_t> both;
  std::vector<std::size_t> only_first;
  for (const std::size_t i : std::set(first.begin(), first.end())) {
    (std::ranges::count(second, i) > 0 ? both : only_first).push_back(i);
  }
  RC_ASSERT((a & b).members() == both);
  RC_ASSERT((a - b).members() == only_first);
  RC_ASSERT(a.common(b) == both.size());
  RC_ASSERT(a.subset_of(b) == only_first.empty());
  RC_ASSERT((a | b).size() == b.size() + only_first.size());
  RC_ASSERT((a & b).first() == (both.empty() ? universe : both.front()));
  RC_ASSERT(Bitset::full(universe).size() == universe);
}

}  // namespace
}  // namespace eqlab
