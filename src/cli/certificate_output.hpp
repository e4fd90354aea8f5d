#pragma once

#include <functional>
#include <string>

#include "cli/invocation.hpp"

namespace eqlab::cli {

/// --certificate FILE.
[[nodiscard]] Options certificate_options();

/// If --certificate was given, writes what `make` returns there, atomically. Call it before
/// printing, so that a bad path leaves stdout empty. Returns the status to exit with: `result`,
/// unless a limit stops `make`; then there is a notice and no file, and kDone becomes kUndecided.
[[nodiscard]] Status save_certificate(Invocation& invocation, const std::function<Json()>& make,
                                      Status result = Status::kDone);

/// If --certificate was given, says that there is none, and why.
void skip_certificate(Invocation& invocation, const std::string& reason);

}  // namespace eqlab::cli
