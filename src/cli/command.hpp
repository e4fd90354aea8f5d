#pragma once

#include <initializer_list>
#include <string>
#include <vector>

namespace eqlab::cli {

class Invocation;

/// The exit status.
enum class Status { kDone = 0, kRefuted = 1, kBadInput = 2, kUndecided = 3, kFault = 4 };

struct Option {
  /// "--kind" for an option, "CLASS" for a required positional argument.
  std::string name;
  /// What its value is called in help: "N", or "ldim|vc" for fixed choices. Empty for a switch.
  std::string value;
  std::string help;
  /// May be given many times; a positional argument then takes all that are left.
  bool repeated = false;

  /// The only values that it takes, if `value` lists them as "a|b|c". "T|uniform" is a description.
  [[nodiscard]] std::vector<std::string> choices() const;
};
using Options = std::vector<Option>;

/// The lists, one after another.
[[nodiscard]] Options joined(std::initializer_list<Options> lists);

struct Command {
  std::string name;
  std::string summary;
  /// A whole command line that works as it stands.
  std::string example;
  /// Its own options, beside common_options().
  Options options;
  Status (*run)(Invocation&);
};

/// Every command, in the order of the help.
[[nodiscard]] std::vector<Command> commands();
/// The options that every command takes.
[[nodiscard]] Options common_options();

}  // namespace eqlab::cli
