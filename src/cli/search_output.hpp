#pragma once

#include <optional>
#include <span>

#include "cli/case_files.hpp"
#include "eqlab/search/driver.hpp"

namespace eqlab::cli {

/// Prints what `shards` of one search have established, and writes the files of its rows.
/// `stopped` says why work is left, if any is.
[[nodiscard]] Status print_search(Invocation& invocation, CaseFiles& files,
                                  std::span<const SearchState> shards,
                                  const std::optional<std::string>& stopped);

}  // namespace eqlab::cli
