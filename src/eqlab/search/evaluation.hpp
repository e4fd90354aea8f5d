#pragma once

#include <optional>
#include <string>

#include "eqlab/search/expression.hpp"
#include "eqlab/search/measurements.hpp"
#include "eqlab/search/real.hpp"

namespace eqlab {

/// True, false, or neither with the reason.
struct Decision {
  std::optional<bool> truth;
  std::string reason;
};

/// Decides a condition, from left to right and no further than needed. A comparison that involves
/// an undefined value, or that neither algebra nor 4096 bits settle, is undecided; `and` and `or`
/// are still decided if their other side suffices.
[[nodiscard]] Decision decide(const Expression& condition, Measurements& measurements);

/// A number: exact if it can be shown rational, else enclosed. Throws NoValue if it has no value.
[[nodiscard]] Enclosure evaluate(const Expression& number, Measurements& measurements);

/// Roughly by how much a condition fails, negative if it holds with room to spare. It guides local
/// search and decides nothing. Throws NoValue as evaluate() does.
[[nodiscard]] Rational violation(const Expression& condition, Measurements& measurements);

}  // namespace eqlab
