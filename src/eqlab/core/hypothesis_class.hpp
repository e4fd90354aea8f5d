#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "eqlab/core/bitset.hpp"

namespace eqlab {

/// The labels of a class are 0, ..., k - 1.
using Label = std::uint16_t;
/// A set of hypotheses of one class.
using VersionSpace = Bitset;

/// What a user calls things. An empty list, or an empty name, stands for the number.
struct Names {
  std::vector<std::string> hypotheses;
  std::vector<std::string> instances;
  std::vector<std::string> labels;
};

/// The hypotheses that give one label to one instance.
struct Cell {
  Label label;
  Bitset rows;
};

/// A finite class: distinct rows (hypotheses) over columns (instances). Immutable.
class HypothesisClass {
 public:
  /// `labels` holds the rows one after another, and `names` refers to them as given. A repeated row
  /// merges into its first copy, which answers to its name too. Labels that occur are renumbered
  /// from 0 in order, and keep their names. Throws InputError if empty or past the limits.
  HypothesisClass(std::size_t hypotheses, std::size_t instances, std::vector<Label> labels,
                  Names names = {});
  [[nodiscard]] static HypothesisClass from_rows(const std::vector<std::vector<Label>>& rows,
                                                 Names names = {});
  /// Throws InputError if a class of this shape is past the limits. Call it before building rows.
  static void require_size(std::size_t hypotheses, std::size_t instances);

  [[nodiscard]] std::size_t hypotheses() const { return hypotheses_; }
  [[nodiscard]] std::size_t instances() const { return instances_; }
  /// k: how many labels occur.
  [[nodiscard]] std::size_t labels() const { return names_.labels.size(); }
  /// True if no instance has more than two labels, whatever k is.
  [[nodiscard]] bool binary() const;

  [[nodiscard]] Label label(std::size_t h, std::size_t x) const {
    return labels_[h * instances_ + x];
  }
  [[nodiscard]] std::span<const Label> row(std::size_t h) const {
    return {labels_.data() + h * instances_, instances_};
  }
  /// The hypothesis with these labels, if there is one.
  [[nodiscard]] std::optional<std::size_t> find(std::span<const Label> labelling) const;
  /// The non-empty cells of instance x, by increasing label.
  [[nodiscard]] std::span<const Cell> cells(std::size_t x) const { return cells_[x]; }

  [[nodiscard]] VersionSpace all() const { return Bitset::full(hypotheses_); }
  /// The hypotheses of the class with label y at x.
  [[nodiscard]] const VersionSpace& with_label(std::size_t x, Label y) const;
  /// The rows of a non-empty `space` as a class of their own, with their names.
  [[nodiscard]] HypothesisClass subclass(const VersionSpace& space) const;

  [[nodiscard]] const Names& names() const { return names_; }
  [[nodiscard]] std::string hypothesis_name(std::size_t h) const;
  [[nodiscard]] std::string instance_name(std::size_t x) const;
  [[nodiscard]] const std::string& label_name(Label y) const { return names_.labels[y]; }

  /// Reads an index or, failing that, a name. Throws InputError if it is unknown or ambiguous.
  [[nodiscard]] std::size_t hypothesis_index(std::string_view text) const;
  [[nodiscard]] std::size_t instance_index(std::string_view text) const;
  /// Reads a label by its name only.
  [[nodiscard]] Label label_index(std::string_view text) const;

 private:
  using Alias = std::pair<std::string, std::size_t>;

  void renumber_labels();
  void merge_repeated_rows();
  void build_cells();
  /// The slot of `slots_` that holds this row, or the empty slot where it belongs.
  [[nodiscard]] std::size_t slot_of(std::span<const Label> labelling) const;

  std::size_t hypotheses_;
  std::size_t instances_;
  std::vector<Label> labels_;
  Names names_;
  std::vector<Alias> merged_names_;
  std::vector<std::uint32_t> slots_;
  std::vector<std::vector<Cell>> cells_;
  VersionSpace none_;
};

}  // namespace eqlab
