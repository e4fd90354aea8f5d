#pragma once

#include "eqlab/adversaries/spec.hpp"

namespace eqlab {

/// The table on singletons:p that answers with the query's instance when target - query is a square
/// modulo p, and otherwise with the target's. Throws InputError unless p is a prime that leaves 3
/// when divided by 4, which is what makes the table symmetric.
[[nodiscard]] AdversarySpec paley_table(std::size_t p);

}  // namespace eqlab
