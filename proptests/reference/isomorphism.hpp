#pragma once

#include <set>
#include <vector>

#include "eqlab/core/hypothesis_class.hpp"

/// Classes up to reordering rows and instances and renaming each instance's labels, by trying the
/// whole group. Each instance draws from `labels` labels.
namespace eqlab::reference {

using RowList = std::vector<std::vector<Label>>;

/// The least matrix, row by row, that is isomorphic to `rows`.
[[nodiscard]] RowList least_isomorph(const RowList& rows, std::size_t labels);
/// Every set of n different rows, each in increasing order.
[[nodiscard]] std::vector<RowList> all_row_sets(std::size_t n, std::size_t m, std::size_t labels);
/// The least_isomorph() of each of those.
[[nodiscard]] std::set<RowList> isomorphism_classes(std::size_t n, std::size_t m,
                                                    std::size_t labels);
/// How many those are for n = 0, 1, ..., labels^m, by Burnside's lemma. For up to 40 possible rows.
[[nodiscard]] std::vector<std::uint64_t> burnside_counts(std::size_t m, std::size_t labels);

}  // namespace eqlab::reference
