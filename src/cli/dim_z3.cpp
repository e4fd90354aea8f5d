#include "cli/dim_z3.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "cli/z3_output.hpp"
#include "eqlab/core/errors.hpp"

namespace eqlab::cli {
namespace {

int dimension_to_prove(const Invocation& invocation, int fallback) {
  return static_cast<int>(invocation.count("--value", fallback, 0, limits::kProvedDimension));
}

}  // namespace

Options dim_z3_options() {
  return {{"--z3", "", "Have Z3 prove Ldim again, from the raw matrix"},
          {"--value", "D", "Have Z3 decide Ldim = D instead; exit status 1 if that is false"},
          smt2_option()};
}

bool dim_wants_z3(const Invocation& invocation) {
  return invocation.has("--z3") || invocation.has("--value") || invocation.has("--smt2");
}

void check_dim_z3_options(const Invocation& invocation) {
  if (dim_wants_z3(invocation) && invocation.text("--kind", "ldim") != "ldim") {
    throw InputError("--z3, --value and --smt2 need --kind ldim");
  }
  static_cast<void>(dimension_to_prove(invocation, 0));
}

Status report_z3_ldim(Invocation& invocation, const HypothesisClass& cls, const Enclosure& ldim,
                      Json& keys, std::string& text) {
  const int d = dimension_to_prove(invocation, numerator(ldim.lower).convert_to<int>());
  Smt2File smt2(invocation);
  const Z3Report report = ldim.exact() || invocation.has("--value")
                              ? z3_prove_ldim(cls, d, invocation.budget(), smt2.text())
                              : Z3Report{.scope = "Ldim", .reason = "there is no value to prove"};
  const Status status = z3_status(report);
  const bool excluded = d < ldim.lower || d > ldim.upper;
  if (excluded ? status == Status::kDone : status == Status::kRefuted && ldim.exact()) {
    throw std::logic_error(fmt::format("Z3 and the engine disagree on Ldim = {}", d));
  }
  smt2.save();

  keys["z3"] = to_string(report.outcome);
  if (invocation.has("--value")) keys["claimed"] = std::to_string(d);
  keys.update(z3_details_json(report));
  text += fmt::format("\nZ3: {}\n{}", to_string(report.outcome), z3_details_text(report));
  return excluded ? Status::kRefuted : status;
}

}  // namespace eqlab::cli
