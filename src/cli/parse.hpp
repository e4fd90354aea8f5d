#pragma once

#include <optional>

#include "cli/invocation.hpp"

namespace eqlab::cli {

struct ParsedLine {
  Command command;
  Invocation::Values values;
};

/// Reads the command line, or prints help or the version and returns nothing.
/// Throws InputError on bad usage.
[[nodiscard]] std::optional<ParsedLine> parse_line(int argc, char** argv);

}  // namespace eqlab::cli
