#include "cli/parse.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "eqlab/core/errors.hpp"

namespace eqlab::cli {
namespace {

void declare(CLI::App& app, const Option& option, const std::string& group) {
  const bool positional = !option.name.starts_with("-");
  if (!positional && option.value.empty()) {
    app.add_flag(option.name)->description(option.help)->group(group)->disable_flag_override();
    return;
  }
  CLI::Option* declared = app.add_option(option.name)->description(option.help)->group(group);
  declared->type_name(option.value)->required(positional);
  if (option.repeated) declared->take_all();
  if (option.repeated && positional) declared->expected(1, -1)->allow_extra_args();
}

void require_choice(const Option& option, const std::string& given) {
  const std::vector<std::string> choices = option.choices();
  if (!choices.empty() && std::ranges::count(choices, given) == 0) {
    throw unknown_name(option.name, given, choices);
  }
}

}  // namespace

std::optional<ParsedLine> parse_line(int argc, char** argv) {
  CLI::App app("Exact, certified answers about learning from equivalence queries.", "eqlab");
  app.set_version_flag("--version", "eqlab " EQLAB_VERSION);
  app.footer(
      "Example:\n  eqlab check ad-example\n\nExit status: 0 done, 1 refuted, 2 bad usage or "
      "input, 3 undecided within the limits, 4 fault.");
  app.require_subcommand(0, 1);
  const std::vector<Command> all = commands();
  for (const Command& command : all) {
    CLI::App* sub = app.add_subcommand(command.name, command.summary);
    sub->footer("Example:\n  " + command.example);
    for (const Option& option : command.options) declare(*sub, option, "Options");
    for (const Option& option : common_options()) declare(*sub, option, "Every command");
  }
  if (argc < 2) throw InputError("give a command\n\n" + app.help());
  if (argv[1][0] != '-') static_cast<void>(find_named(all, "command", argv[1]));
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    app.exit(request);
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw InputError(fmt::format("{}; see --help", error.what()));
  }
  if (app.get_subcommands().empty()) throw InputError("give a command; see --help");
  const CLI::App* sub = app.get_subcommands().front();
  ParsedLine line{find_named(all, "command", sub->get_name()), {}};
  for (const Option& option : joined({line.command.options, common_options()})) {
    for (const std::string& value : sub->get_option(option.name)->results()) {
      require_choice(option, value);
      line.values[option.name].push_back(value);
    }
  }
  return line;
}

}  // namespace eqlab::cli
