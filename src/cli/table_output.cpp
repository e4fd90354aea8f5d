#include "cli/table_output.hpp"

#include "eqlab/core/errors.hpp"
#include "eqlab/core/text.hpp"

namespace eqlab::cli {

Options format_options() {
  return {{"--format", "text|csv|md|tex|json", "How to print the table (default text)"}};
}

TableFormat chosen_format(const Invocation& invocation) {
  const std::string name = invocation.text("--format", invocation.wants_json() ? "json" : "text");
  if (invocation.wants_json() && name != "json") {
    throw InputError("give --json or --format " + name + ", not both");
  }
  return table_format(name);
}

void print_table(Invocation& invocation, const Table& table, Json keys,
                 const std::string& summary) {
  const TableFormat format = chosen_format(invocation);
  if (format == TableFormat::kJson) {
    if (!keys.contains("rows")) keys["rows"] = rows_json(table);
    invocation.print(keys, "");
  } else if (format == TableFormat::kText) {
    const bool open = !summary.empty() && !summary.ends_with('\n');
    invocation.print(
        {}, render(table, format) + (summary.empty() ? "" : "\n") + summary + (open ? "\n" : ""));
  } else {
    invocation.print_document(render(table, format));
    for (const std::string& line : split(summary, '\n')) {
      if (!line.empty()) invocation.notice(line);
    }
  }
}

}  // namespace eqlab::cli
