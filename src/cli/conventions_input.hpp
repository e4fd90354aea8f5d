#pragma once

#include "cli/invocation.hpp"
#include "eqlab/search/expression.hpp"

namespace eqlab::cli {

/// --count and --queries, which only expressions use.
[[nodiscard]] Options expression_options();
/// Those, --feedback and --ties.
[[nodiscard]] Options convention_options();
[[nodiscard]] Conventions load_conventions(const Invocation& invocation);

/// Reads `text`, given for `option`.
[[nodiscard]] Expression load_expression(const std::string& option, const std::string& text,
                                         Expression::Type type);

}  // namespace eqlab::cli
