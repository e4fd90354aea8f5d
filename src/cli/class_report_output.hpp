#pragma once

#include "cli/invocation.hpp"
#include "eqlab/claims/audit.hpp"

namespace eqlab::cli {

/// --out DIR.
[[nodiscard]] Options class_report_options();

/// If --out was given, makes its folder, so that a bad path is refused before any work.
void prepare_class_report(const Invocation& invocation);

/// If --out was given, writes the page about the audit's class. Returns the status to exit with:
/// `result`, except that kDone becomes kUndecided if a limit leaves parts of the page out.
[[nodiscard]] Status save_class_report(Invocation& invocation, Audit& audit,
                                       const std::vector<ClaimReport>& reports, Status result);

}  // namespace eqlab::cli
