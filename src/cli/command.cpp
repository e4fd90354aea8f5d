#include "cli/command.hpp"

#include <algorithm>
#include <cctype>

#include "eqlab/core/text.hpp"

namespace eqlab::cli {

// Each is defined in commands/.
Command check_command();
Command dim_command();
Command game_command();
Command solve_command();
Command expect_command();
Command optimal_command();
Command table_command();
Command play_command();
Command simulate_command();
Command prove_command();
Command papers_command();
Command search_command();
Command merge_command();
Command sweep_command();
Command list_command();
Command completion_command();

std::vector<Command> commands() {
  // clang-format off
  return {
      check_command(),
      dim_command(),
      game_command(),
      solve_command(),
      expect_command(),
      optimal_command(),
      table_command(),
      play_command(),
      simulate_command(),
      prove_command(),
      papers_command(),
      search_command(),
      merge_command(),
      sweep_command(),
      list_command(),
      completion_command(),
  };
  // clang-format on
}

Options common_options() {
  return {
      {"--json", "", "Print one JSON object"},
      {"--seed", "N", "Seed of every random draw (default 0)"},
      {"--threads", "N", "Threads to use (default: all cores); results do not depend on it"},
      {"--time-limit", "SECONDS", "Stop then, with what is proven so far"},
      {"--memory-limit", "MB", "Stop there, with what is proven so far (default 4000)"},
      {"--quiet", "", "Print no notices and no progress"},
  };
}

std::vector<std::string> Option::choices() const {
  if (value.find('|') == std::string::npos || std::ranges::any_of(value, ::isupper)) return {};
  return split(value, '|');
}

Options joined(std::initializer_list<Options> lists) {
  Options all;
  for (const Options& list : lists) all.insert(all.end(), list.begin(), list.end());
  return all;
}

}  // namespace eqlab::cli
