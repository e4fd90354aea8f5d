#pragma once

#include <string>

#include "cli/invocation.hpp"
#include "eqlab/core/enclosure.hpp"
#include "eqlab/core/hypothesis_class.hpp"

/// `dim --z3`.
namespace eqlab::cli {

[[nodiscard]] Options dim_z3_options();
/// Whether any of those options was given.
[[nodiscard]] bool dim_wants_z3(const Invocation& invocation);
/// Throws InputError if one of them is wrong.
void check_dim_z3_options(const Invocation& invocation);

/// Has Z3 decide --value, or else the engine's value `ldim`, and adds that to `keys` and `text`.
/// Throws std::logic_error if Z3 and the engine disagree.
[[nodiscard]] Status report_z3_ldim(Invocation& invocation, const HypothesisClass& cls,
                                    const Enclosure& ldim, Json& keys, std::string& text);

}  // namespace eqlab::cli
