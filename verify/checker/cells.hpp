#pragma once

#include <vector>

#include "class.hpp"

namespace checker {

/// The cells of a class, numbered by instance and then by label, with verified symmetries.
class Cells {
 public:
  /// Reads a list of permutations of the cells. Each must take the cells of an instance to those of
  /// one instance, and every row to a row.
  Cells(const Class& cls, const Node& symmetries);

  [[nodiscard]] std::size_t size() const { return cells_.size(); }
  /// The cells of x are those from first(x) up to first(x + 1).
  [[nodiscard]] std::size_t first(std::size_t x) const { return first_[x]; }
  [[nodiscard]] std::size_t instance(std::size_t cell) const { return cells_[cell].instance; }
  [[nodiscard]] const Rows& rows(std::size_t cell) const { return *cells_[cell].rows; }

  [[nodiscard]] bool has_symmetries() const { return !symmetries_.empty(); }
  /// Applies the symmetries whose numbers `word` lists, from first to last, to each cell.
  [[nodiscard]] std::vector<std::size_t> image(const Node& word,
                                               std::vector<std::size_t> cells) const;

 private:
  struct Cell {
    std::size_t instance;
    Label label;
    const Rows* rows;
  };
  std::vector<Cell> cells_;
  std::vector<std::size_t> first_{0};
  std::vector<std::vector<std::size_t>> symmetries_;
};

}  // namespace checker
