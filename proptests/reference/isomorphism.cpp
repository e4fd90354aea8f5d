#include "isomorphism.hpp"

#include <algorithm>
#include <numeric>

namespace eqlab::reference {
namespace {

/// Calls `visit` with the image of `rows`, row for row, under each element of the group.
template <class Visit>
void for_each_image(const RowList& rows, std::size_t labels, const Visit& visit) {
  const std::size_t m = rows[0].size();
  std::vector<std::size_t> columns(m);
  std::iota(columns.begin(), columns.end(), 0);
  RowList names(m, std::vector<Label>(labels));
  for (std::vector<Label>& name : names) std::iota(name.begin(), name.end(), Label{0});
  const auto next_name = [](std::vector<Label>& name) {
    return std::next_permutation(name.begin(), name.end());
  };
  RowList image = rows;
  do {
    for (std::size_t h = 0; h < rows.size(); ++h) {
      for (std::size_t x = 0; x < m; ++x) image[h][x] = names[x][rows[h][columns[x]]];
    }
    visit(image);
  } while (std::any_of(names.begin(), names.end(), next_name) ||
           std::next_permutation(columns.begin(), columns.end()));
}

RowList every_row(std::size_t m, std::size_t labels) {
  RowList rows{{}};
  for (std::size_t x = 0; x < m; ++x) {
    RowList longer;
    for (const std::vector<Label>& row : rows) {
      for (std::size_t y = 0; y < labels; ++y) {
        longer.emplace_back(row).push_back(static_cast<Label>(y));
      }
    }
    rows = longer;
  }
  return rows;
}

}  // namespace

RowList least_isomorph(const RowList& rows, std::size_t labels) {
  RowList least = rows;
  for_each_image(rows, labels, [&](RowList image) {
    std::sort(image.begin(), image.end());
    if (image < least) least = image;
  });
  return least;
}

std::vector<RowList> all_row_sets(std::size_t n, std::size_t m, std::size_t labels) {
  const RowList rows = every_row(m, labels);
  std::vector<RowList> sets;
  if (n > rows.size()) return sets;
  std::vector<int> chosen(rows.size());
  std::fill_n(chosen.begin(), n, 1);
  do {
    sets.emplace_back();
    for (std::size_t i = 0; i < rows.size(); ++i) {
      if (chosen[i] != 0) sets.back().push_back(rows[i]);
    }
  } while (std::prev_permutation(chosen.begin(), chosen.end()));
  return sets;
}

std::set<RowList> isomorphism_classes(std::size_t n, std::size_t m, std::size_t labels) {
  std::set<RowList> least;
  std::set<RowList> seen;
  // The sets come in increasing order, so each orbit is first met at its least member.
  for (const RowList& rows : all_row_sets(n, m, labels)) {
    if (seen.contains(rows)) continue;
    least.insert(rows);
    for_each_image(rows, labels, [&](RowList image) {
      std::sort(image.begin(), image.end());
      seen.insert(image);
    });
  }
  return least;
}

std::vector<std::uint64_t> burnside_counts(std::size_t m, std::size_t labels) {
  const RowList rows = every_row(m, labels);
  std::vector<std::uint64_t> total(rows.size() + 1);
  std::uint64_t order = 0;
  for_each_image(rows, labels, [&](const RowList& image) {
    // A set is fixed when it is a union of cycles.
    std::vector<std::uint64_t> fixed(total.size());
    fixed[0] = 1;
    std::vector<bool> met(rows.size());
    for (std::size_t start = 0; start < rows.size(); ++start) {
      std::size_t length = 0;
      for (std::size_t i = start; !met[i]; ++length) {
        met[i] = true;
        i = std::lower_bound(rows.begin(), rows.end(), image[i]) - rows.begin();
      }
      for (std::size_t n = rows.size(); length > 0 && n >= length; --n)
        fixed[n] += fixed[n - length];
    }
    for (std::size_t n = 0; n < total.size(); ++n) total[n] += fixed[n];
    ++order;
  });
  for (std::uint64_t& count : total) count /= order;
  return total;
}

}  // namespace eqlab::reference
