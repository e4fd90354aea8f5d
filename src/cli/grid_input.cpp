#include "cli/grid_input.hpp"

#include <fmt/format.h>

#include <map>

namespace eqlab::cli {

Options grid_options() {
  return {
      {"--header", "", "The file's first row holds names"},
      {"--no-header", "", "The file's first row holds data"},
      {"--names", "", "The file's first column holds names"},
      {"--no-names", "", "The file's first column holds data"},
      {"--separator", "comma|semicolon|tab|space", "What separates the file's cells"},
      {"--skip-lines", "N", "Ignore the file's first N lines"},
  };
}

GridOptions chosen_grid_options(const Invocation& invocation) {
  GridOptions options;
  if (invocation.has("--separator")) {
    const std::map<std::string, char> separators = {
        {"comma", ','}, {"semicolon", ';'}, {"tab", '\t'}, {"space", ' '}};
    options.separator = separators.at(invocation.text("--separator"));
  }
  options.skip = invocation.count("--skip-lines", 0);
  return options;
}

std::optional<bool> either_switch(const Invocation& invocation, const std::string& yes,
                                  const std::string& no) {
  if (invocation.has(yes) && invocation.has(no)) {
    throw InputError(fmt::format("give {} or {}, not both", yes, no));
  }
  if (!invocation.has(yes) && !invocation.has(no)) return std::nullopt;
  return invocation.has(yes);
}

}  // namespace eqlab::cli
