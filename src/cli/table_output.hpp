#pragma once

#include <string>

#include "cli/invocation.hpp"
#include "eqlab/io/table.hpp"

namespace eqlab::cli {

/// --format text|csv|md|tex|json.
[[nodiscard]] Options format_options();
/// What --format or --json asks for. Throws InputError if the two disagree.
[[nodiscard]] TableFormat chosen_format(const Invocation& invocation);

/// Prints `table` as the command's result. In JSON it is "rows", unless `keys` has that already,
/// beside `keys`. The lines of `summary` follow a text table, and are notices beside a document.
void print_table(Invocation& invocation, const Table& table, Json keys = Json::object(),
                 const std::string& summary = "");

}  // namespace eqlab::cli
