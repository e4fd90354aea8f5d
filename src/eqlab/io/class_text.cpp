#include <fmt/format.h>

#include <algorithm>

#include "eqlab/core/text.hpp"
#include "eqlab/io/class_draft.hpp"
#include "eqlab/io/class_layout.hpp"
#include "eqlab/io/escape.hpp"
#include "eqlab/io/labels.hpp"

namespace eqlab {
namespace {

/// Reads "0110" in the only column of labels as four of them.
void spread_digits(Grid& grid, std::size_t left) {
  const std::size_t width = grid.cell(0, left).size();
  HypothesisClass::require_size(grid.rows.size(), width);
  const auto zero = static_cast<Grid::Text>(grid.texts.size());
  for (char digit = '0'; digit <= '9'; ++digit) grid.texts.emplace_back(1, digit);
  for (std::size_t i = 0; i < grid.rows.size(); ++i) {
    const std::string& digits = grid.cell(i, left);
    if (digits.size() != width) {
      throw grid.error(i,
                       fmt::format("this row has {}, the first has {} (a spreadsheet drops leading "
                                   "zeros); give --separator comma if each row is one label",
                                   counted(digits.size(), "digit"), width));
    }
    grid.rows[i].cells.pop_back();
    for (const char digit : digits)
      grid.rows[i].cells.push_back(zero + static_cast<Grid::Text>(digit - '0'));
  }
}

bool holds_digit_strings(const Grid& grid, std::size_t left) {
  bool several = false;
  for (std::size_t i = 0; i < grid.rows.size(); ++i) {
    const std::string& text = grid.cell(i, left);
    if (text.empty() || text.find_first_not_of("0123456789") != std::string::npos) return false;
    several = several || text.size() > 1;
  }
  return several && grid.columns() == left + 1;
}

/// The first line with an empty label, if any; and whether each column has at most one other.
std::pair<std::optional<std::size_t>, bool> survey_gaps(const Grid& grid, std::size_t left) {
  std::optional<std::size_t> line;
  std::vector<Grid::Text> marks(grid.columns());
  bool only_marks = true;
  for (const Grid::Row& row : grid.rows) {
    for (std::size_t j = left; j < marks.size(); ++j) {
      const Grid::Text text = row.cells[j];
      if (text == 0 && !line) line = row.line;
      if (marks[j] == 0) marks[j] = text;
      if (text == 0 || text == marks[j] || !only_marks) continue;
      only_marks = label_key(grid.texts[text], true) == label_key(grid.texts[marks[j]], true);
    }
  }
  return {line, only_marks};
}

/// Says how empty cells were read. Among unnamed marks, a row of them is the empty hypothesis.
void settle_gaps(Grid& grid, std::size_t left, const ClassOptions& options, ClassDraft& draft) {
  const auto [line, only_marks] = survey_gaps(grid, left);
  if (line && !only_marks) {
    draft.warnings.push_back(
        fmt::format("empty cells, as on line {}, were read as a label of their own", *line));
  }
  if (line && only_marks) draft.notes.emplace_back("marks against empty cells");
  const bool marks = only_marks && (line || grid.rows.size() == 1);
  if (!marks || left > 0 || options.skip_empty_rows || grid.empty_rows.empty()) return;
  const std::size_t empty = grid.empty_rows.front();
  grid.rows.insert(std::ranges::lower_bound(grid.rows, empty, {}, &Grid::Row::line),
                   {empty, std::vector<Grid::Text>(grid.columns())});
  draft.warnings.push_back(fmt::format(
      "line {} was read as the hypothesis with no marks; give --skip-empty-rows if it is a gap",
      empty));
}

}  // namespace

ClassDraft draft_from_grid(Grid grid, const ClassOptions& options) {
  ClassOptions settled = options;
  const bool commented = !grid.commented_header.empty() && options.header != false;
  // With --header, a comment of the right length is the header only above plain labels.
  if (commented && options.header) settled.header.reset();
  ClassLayout layout = find_layout(grid, settled);
  const std::size_t left = layout.name_columns;
  const auto name = [](const std::string& cell) {
    return std::string(without_formula_guard(cell));
  };

  ClassDraft draft;
  draft.notes = std::move(grid.notes);
  draft.warnings = std::move(layout.warnings);
  std::vector<std::string> headings;
  if (layout.header) {
    for (std::size_t j = 0; j < grid.columns(); ++j) headings.push_back(name(grid.cell(0, j)));
    const Grid::Row header = grid.rows.front();
    // Files that were joined repeat their header. Numbers may also be a true row.
    const bool worded = !std::all_of(headings.begin() + static_cast<std::ptrdiff_t>(left),
                                     headings.end(), is_plain_label);
    grid.rows.erase(grid.rows.begin());
    std::erase_if(grid.rows,
                  [&](const Grid::Row& row) { return worded && row.cells == header.cells; });
    if (grid.rows.empty())
      throw InputError(grid.source + ": there is a header, but no row under it");
    std::erase_if(grid.empty_rows, [&](std::size_t line) { return line < header.line; });
  } else if (commented && grid.columns() > 1) {
    headings = grid.commented_header;
  }
  draft.notes.emplace_back(layout.header      ? "a header"
                           : headings.empty() ? "no header"
                                              : "a header in a comment");
  draft.notes.emplace_back(left == 0   ? "no names"
                           : left == 1 ? "names in the first column"
                                       : "an index, then names");

  if (!options.grid.separator && holds_digit_strings(grid, left)) {
    spread_digits(grid, left);
    draft.notes.emplace_back("one label for each digit");
  } else if (!headings.empty()) {
    draft.column_names.assign(headings.begin() + static_cast<std::ptrdiff_t>(left), headings.end());
  }
  if (left > 0 && !headings.empty())
    draft.name_headings.assign(headings.begin(),
                               headings.begin() + static_cast<std::ptrdiff_t>(left));
  settle_gaps(grid, left, options, draft);

  draft.rows = grid.rows.size();
  draft.columns = grid.columns() - left;
  draft.cells.reserve(draft.rows * draft.columns);
  for (Grid::Row& row : grid.rows) {
    if (left > 0) draft.row_names.push_back(name(grid.texts[row.cells[left - 1]]));
    const std::vector<Grid::Text> cells = std::move(row.cells);
    draft.cells.insert(draft.cells.end(), cells.begin() + static_cast<std::ptrdiff_t>(left),
                       cells.end());
  }
  draft.texts = std::move(grid.texts);
  return draft;
}

}  // namespace eqlab
