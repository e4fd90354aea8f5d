#pragma once

#include "eqlab/optimal/optimal.hpp"

namespace eqlab::reference {

/// The optimum from its definition, for classes of a handful of rows. Against a fixed target it
/// lists the costs of all deterministic learners. It is exact for consistent queries. With refuted
/// ones it is an enclosure, from cutting play short.
[[nodiscard]] Enclosure optimal(const Environment& environment, const OptimalOptions& options);

}  // namespace eqlab::reference
