#pragma once

#include <map>
#include <vector>

#include "eqlab/core/hypothesis_class.hpp"
#include "eqlab/core/rational.hpp"

namespace eqlab::reference {

/// BLMMN Appendix D.1 as printed: a weight for each of the k^t label strings.
struct ExpertTable {
  const HypothesisClass& cls;
  std::vector<std::size_t> instances;
  std::map<std::vector<Label>, Rational> weights{{{}, 1}};
  /// Of the last update, before it was normalised.
  Rational mass = 1;

  [[nodiscard]] VersionSpace fitting(const std::vector<Label>& labels) const;
  [[nodiscard]] ExpertTable after(std::size_t x, Label refuted) const;
  /// k^(8 L_t(h)) / mu_t(h), for an unrefuted h.
  [[nodiscard]] Rational exp_potential(std::size_t h) const;
};

}  // namespace eqlab::reference
