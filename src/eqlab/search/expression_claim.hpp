#pragma once

#include "eqlab/claims/report.hpp"
#include "eqlab/search/expression.hpp"
#include "eqlab/search/measurements.hpp"

namespace eqlab {

/// True unless `text` is shaped like a claim's id, with no operator in it but hyphens.
[[nodiscard]] bool looks_like_expression(std::string_view text);

/// Decides a condition on the case that `measurements` looks at. The report's id is its text, and a
/// note gives the quantities that it needed.
[[nodiscard]] ClaimReport expression_report(const Expression& condition,
                                            Measurements& measurements);

}  // namespace eqlab
