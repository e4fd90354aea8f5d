#pragma once

#include <rapidcheck.h>

#include <ostream>
#include <string>

#include "eqlab/adversaries/spec.hpp"

/// RapidCheck generators. All of them shrink.
namespace eqlab::testing {

struct Sizes {
  std::size_t hypotheses = 8;
  std::size_t instances = 5;
  std::size_t labels = 3;
};

/// Classes of at most these sizes. Besides uniform matrices it draws sparse ones, singletons and
/// classes of 2^j - 1 rows, because game (6) is all zeros on most uniform matrices.
[[nodiscard]] rc::Gen<HypothesisClass> classes(Sizes most = {});

/// Symmetric adversaries of one kind for `cls`: "random", "orders", "tree", "table", "rounds" or
/// "after". The default is any of them.
[[nodiscard]] rc::Gen<AdversarySpec> symmetric_adversaries(const HypothesisClass& cls,
                                                           const std::string& kind = "");

/// A class with an adversary. It prints as two files that `eqlab check` reads.
struct Scenario {
  HypothesisClass cls;
  AdversarySpec adversary;
};

[[nodiscard]] rc::Gen<Scenario> scenarios(Sizes most = {}, const std::string& kind = "");

void showValue(const Scenario& scenario, std::ostream& out);

}  // namespace eqlab::testing

namespace eqlab {

/// Found by RapidCheck when it prints a failure.
void showValue(const HypothesisClass& cls, std::ostream& out);

}  // namespace eqlab
