#include <fmt/format.h>

#include "cli/invocation.hpp"
#include "eqlab/claims/claim.hpp"
#include "eqlab/families/families.hpp"
#include "eqlab/learners/learners.hpp"

namespace eqlab::cli {
namespace {

template <class Entries>
std::string spaced_names(const Entries& entries) {
  std::string names;
  for (const auto& entry : entries) names += fmt::format("{} ", entry.name);
  return names;
}

/// The words that may follow an option. Where there are none, the shell offers files.
std::string values_of(const Option& option) {
  if (option.name == "--learner") return spaced_names(learner_kinds());
  if (option.name == "--claim") return spaced_names(claims());
  if (option.name == "--adversary") return "random order tree worst-case";
  if (option.name == "--ties") return "lowest highest uniform";
  return fmt::format("{}", fmt::join(option.choices(), " "));
}

Status run_completion(Invocation& invocation) {
  std::string cases;
  for (const Command& command : commands()) {
    std::string flags = "--help";
    for (const Option& option : joined({command.options, common_options()})) {
      if (!option.name.starts_with("--")) continue;
      flags += " " + option.name;
      if (option.value.empty()) continue;
      cases += fmt::format("    '{} {} '*) words='{}' ;;\n", command.name, option.name,
                           values_of(option));
    }
    cases += fmt::format("    '{} '*' -'*) words='{}' ;;\n", command.name, flags);
  }
  const std::string script =
      fmt::format(R"sh(# Bash completion for eqlab. In zsh, load bashcompinit first.
_eqlab() {{
  local words='{}'
  case "${{COMP_WORDS[1]}} $3 $2" in
{}  esac
  if ((COMP_CWORD == 1)); then words='{}--help --version'; fi
  COMPREPLY=($(compgen -W "$words" -- "$2"))
}}
complete -o default -F _eqlab eqlab
)sh",
                  spaced_names(families()), cases, spaced_names(commands()));
  invocation.print({{"bash", script}}, script);
  return Status::kDone;
}

}  // namespace

Command completion_command() {
  return {
      "completion", "Print the shell completion script", "eqlab completion", {}, run_completion};
}

}  // namespace eqlab::cli
