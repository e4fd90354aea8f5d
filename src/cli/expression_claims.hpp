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
  /// Whether `report` is that of an expression, and decided.
  [[nodiscard]] static bool certifies(const ClaimReport& report);
  /// Proves the quantities of all those. May throw LimitReached.
  [[nodiscard]] Json certificate(const LoadedAdversary& loaded) const;

 private:
  Invocation& invocation_;
  std::vector<Expression> conditions_;
  std::vector<std::vector<Reading>> readings_;
  std::vector<Reading> decisive_;
};

}  // namespace eqlab::cli
