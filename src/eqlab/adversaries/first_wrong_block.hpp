#pragma once

#include "eqlab/adversaries/spec.hpp"

namespace eqlab {

/// The table that cuts the instances into consecutive blocks of `width`, and answers uniformly
/// within the first block on which query and target differ. Throws InputError if `width` is 0.
[[nodiscard]] AdversarySpec first_wrong_block_table(const HypothesisClass& cls, std::size_t width);

}  // namespace eqlab
