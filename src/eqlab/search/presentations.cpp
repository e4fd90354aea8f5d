#include "eqlab/search/presentations.hpp"

#include <algorithm>
#include <numeric>

namespace eqlab {
namespace {

/// The same for two orders exactly when reordering instances and renaming labels makes the
/// reordered matrices equal.
std::string shape_in_order(const LabelRows& rows, std::span<const std::size_t> order) {
  std::vector<std::string> columns(rows.size.instances);
  for (std::size_t x = 0; x < columns.size(); ++x) {
    for (const std::size_t h : order) {
      const auto first = std::ranges::find(order, rows.at(h, x),
                                           [&](std::size_t other) { return rows.at(other, x); });
      columns[x] += static_cast<char>(first - order.begin());
    }
  }
  std::ranges::sort(columns);
  return std::accumulate(columns.begin(), columns.end(), std::string());
}

}  // namespace

ColumnPresentations::ColumnPresentations(const LabelRows& canonical, std::size_t labels,
                                         const Dependence& varied)
    : canonical_(canonical), labels_(labels), varied_(varied), rows_(canonical) {}

bool ColumnPresentations::advance() {
  const auto [n, m] = canonical_.size;
  if (columns_.empty()) {
    columns_ = identity_order(m);
    names_.assign(m, identity_order(labels_));
    used_.assign(m, 0);
    for (std::size_t i = 0; i < n * m; ++i) {
      used_[i % m] = std::max<std::size_t>(used_[i % m], canonical_.labels[i] + 1U);
    }
    label_count_ = std::ranges::max(used_);
  }
  const bool renamed =
      varied_.label_names ? advance_names() : varied_.label_count && advance_label_count();
  if (!renamed && !(varied_.instance_order && std::ranges::next_permutation(columns_).found)) {
    return false;
  }
  for (std::size_t h = 0; h < n; ++h) {
    for (std::size_t x = 0; x < m; ++x) {
      rows_.at(h, x) = static_cast<Label>(names_[columns_[x]][canonical_.at(h, columns_[x])]);
    }
  }
  return true;
}

bool ColumnPresentations::advance_names() {
  for (std::size_t x = 0; x < names_.size(); ++x) {
    // With the unused names in their last order, the next permutation changes a used one.
    std::reverse(names_[x].begin() + static_cast<std::ptrdiff_t>(used_[x]), names_[x].end());
    if (std::ranges::next_permutation(names_[x]).found) return true;
  }
  return false;
}

bool ColumnPresentations::advance_label_count() {
  if (label_count_ == std::min(labels_, std::reduce(used_.begin(), used_.end()))) {
    label_count_ = std::ranges::max(used_);
    names_.assign(names_.size(), identity_order(labels_));
    return false;
  }
  ++label_count_;
  std::size_t next = 0;
  for (std::size_t x = 0; x < names_.size(); ++x) {
    for (std::size_t y = 0; y < used_[x]; ++y) names_[x][y] = next++ % label_count_;
  }
  return true;
}

RowOrders::RowOrders(const LabelRows& rows, std::uint64_t effort, Budget& budget)
    : rows_(rows), effort_(effort), budget_(budget), next_(identity_order(rows.size.hypotheses)) {}

const std::vector<std::size_t>* RowOrders::at(std::size_t index) {
  while (index >= orders_.size()) {
    if (next_.empty()) return nullptr;
    cut_short_ = effort_ == 0;
    if (cut_short_) return nullptr;
    --effort_;
    budget_.check();
    if (seen_.insert(shape_in_order(rows_, next_)).second) orders_.push_back(next_);
    if (!std::ranges::next_permutation(next_).found) next_.clear();
  }
  return &orders_[index];
}

}  // namespace eqlab
