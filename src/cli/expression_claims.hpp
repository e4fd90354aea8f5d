#pragma once

#include <vector>

#include "cli/adversary_input.hpp"
#include "eqlab/claims/report.hpp"
#include "eqlab/search/expression.hpp"

namespace eqlab::cli {

/// The values of --claim that are expressions and not ids.
class ExpressionClaims {
 public:
  explicit ExpressionClaims(Invocation& invocation);

  /// Decides each, and adds its report.
  void decide(const LoadedAdversary& loaded, std::vector<ClaimReport>& reports);
  /// Gives the last entries of `claims`, which are those reports, their "values".
  void add_values(Json& claims) const;

 private:
  Invocation& invocation_;
  std::vector<Expression> conditions_;
  std::vector<std::vector<Reading>> readings_;
};

}  // namespace eqlab::cli
