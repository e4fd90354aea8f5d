#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "cli/invocation.hpp"

namespace eqlab::cli {

/// Prints that the command stopped with no partial result to give.
[[nodiscard]] Status report_stop(Invocation& invocation, const std::string& reason);

/// Runs `read`, which waits for, parses or builds an input, and neither looks at the budget nor
/// prints. If it has taken a second and the budget is exhausted, the process ends with
/// report_stop(); a shorter reading is let finish, for the sake of the command's cheap bounds.
/// Throws LimitReached after Ctrl-C, which may have cut a piped input short.
void watch_input(Invocation& invocation, const std::function<void()>& read);

/// watch_input(), for the result of `read`.
template <class Read>
[[nodiscard]] auto read_watched(Invocation& invocation, const Read& read) {
  std::optional<decltype(read())> result;
  watch_input(invocation, [&] { result.emplace(read()); });
  return std::move(result).value();
}

}  // namespace eqlab::cli
