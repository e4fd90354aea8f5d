#pragma once

#include "cli/invocation.hpp"
#include "eqlab/core/hypothesis_class.hpp"

namespace eqlab::cli {

/// The argument CLASS, and the options that say how to read it.
[[nodiscard]] Options class_options();

/// Reads CLASS, and introduces it in the output: the "class" key, and a line on how it was read.
[[nodiscard]] HypothesisClass load_class(Invocation& invocation);

}  // namespace eqlab::cli
