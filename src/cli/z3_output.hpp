#pragma once

#include <string>

#include "cli/invocation.hpp"
#include "eqlab/claims/z3_bridge.hpp"

namespace eqlab::cli {

[[nodiscard]] Option smt2_option();

/// The file of --smt2: hand text() to a Z3 call, then save().
class Smt2File {
 public:
  explicit Smt2File(Invocation& invocation) : invocation_(invocation) {}

  /// Null unless --smt2 was given.
  [[nodiscard]] std::string* text() { return invocation_.has("--smt2") ? &text_ : nullptr; }
  /// Writes the file if it was asked for, or says that no query was stated.
  void save();

 private:
  Invocation& invocation_;
  std::string text_;
};

/// "scope", "lemmas" and, unless it is proved, "reason".
[[nodiscard]] Json z3_details_json(const Z3Report& report);
/// The same, as indented lines.
[[nodiscard]] std::string z3_details_text(const Z3Report& report);
[[nodiscard]] Status z3_status(const Z3Report& report);

}  // namespace eqlab::cli
