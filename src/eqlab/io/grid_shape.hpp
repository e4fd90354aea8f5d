#pragma once

#include "eqlab/io/grid.hpp"

namespace eqlab {

/// The second step of read_grid(): leaves out what surrounds the table in rows of any lengths.
/// Throws InputError if nothing is left, or if the rest is ragged.
void make_rectangular(Grid& grid);

}  // namespace eqlab
