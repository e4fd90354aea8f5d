#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>

#include "../reference/dimensions.hpp"
#include "eqlab/claims/z3_calls.hpp"
#include "eqlab/dimension/littlestone.hpp"
#include "eqlab/testing/generators.hpp"

namespace eqlab {
namespace {

/// Whether some adversary breaks (7) on `space`: some pair can stall in both directions.
bool asymmetry_breaks_eq7(const HypothesisClass& cls, const VersionSpace& space) {
  const int whole = reference::ldim(cls, space);
  const auto can_stall = [&](std::size_t h, std::size_t c) {
    for (std::size_t x = 0; x < cls.instances(); ++x) {
      const Label y = cls.label(c, x);
      if (cls.label(h, x) != y && reference::ldim(cls, space & cls.with_label(x, y)) == whole) {
        return true;
      }
    }
    return false;
  };
  for (const std::size_t h : space.members()) {
    for (const std::size_t c : space.members()) {
      if (h < c && can_stall(h, c) && can_stall(c, h)) return true;
    }
  }
  return false;
}

bool asymmetry_breaks_eq7_somewhere(const HypothesisClass& cls) {
  for (unsigned set = 1; set < 1U << cls.hypotheses(); ++set) {
    std::vector<std::size_t> members;
    for (std::size_t h = 0; h < cls.hypotheses(); ++h) {
      if ((set >> h & 1U) != 0) members.push_back(h);
    }
    if (asymmetry_breaks_eq7(cls, Bitset::of(cls.hypotheses(), members))) return true;
  }
  return false;
}

RC_GTEST_PROP(Z3, ProvesTheEnginesLdimAndNoOther, ()) {
  const HypothesisClass cls = *testing::classes({.hypotheses = 24, .instances = 6, .labels = 5});
  Budget budget;
  const int d = Littlestone(cls, budget).of(cls.all());
  const int claimed = std::max(0, d + *rc::gen::element(0, 0, -1, 1));
  RC_ASSERT(to_string(z3_prove_ldim(cls, claimed, budget).outcome) ==
            (claimed == d ? "proved" : "refuted"));
}

RC_GTEST_PROP(Z3, DecidesEq7WithAndWithoutSymmetry, ()) {
  const HypothesisClass cls = *testing::classes({.hypotheses = 10, .instances = 3, .labels = 4});
  if (*rc::gen::element(true, false, false)) {
    Budget budget;
    RC_ASSERT(to_string(z3_prove_eq7(cls, budget).outcome) == "proved");
    return;
  }
  const smt::Result result = smt::prove_eq7(z3_rows(cls), {.symmetric = false}, {});
  RC_ASSERT((result.outcome == smt::Outcome::kRefuted) == asymmetry_breaks_eq7_somewhere(cls));
  if (!result.counterexample) return;
  std::vector<std::size_t> members;
  for (const auto& row : result.counterexample->rows) {
    members.push_back(cls.find(std::vector<Label>(row.begin(), row.end())).value());
  }
  RC_ASSERT(asymmetry_breaks_eq7(cls, Bitset::of(cls.hypotheses(), members)));
}

}  // namespace
}  // namespace eqlab
