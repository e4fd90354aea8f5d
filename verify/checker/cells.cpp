#include "cells.hpp"

#include <set>
#include <string>
#include <unordered_set>

namespace checker {

Cells::Cells(const Class& cls, const Node& symmetries) {
  for (std::size_t x = 0; x < cls.instances(); ++x) {
    for (const auto& [y, rows] : cls.cells(x)) cells_.push_back({x, y, &rows});
    first_.push_back(size());
  }
  if (symmetries.list().empty()) return;
  std::unordered_set<std::u16string> rows;
  for (std::size_t h = 0; h < cls.hypotheses(); ++h)
    rows.emplace(cls.row(h).begin(), cls.row(h).end());

  for (const Node& node : symmetries.list()) {
    const std::vector<std::size_t>& image = symmetries_.emplace_back(node.indices(size()));
    if (image.size() != size() || std::set(image.begin(), image.end()).size() != size()) {
      node.reject("this is no permutation of the ", size(), " cells");
    }
    for (std::size_t c = 0; c < size(); ++c) {
      if (instance(image[c]) != instance(image[first(instance(c))])) {
        node.reject("this parts the cells of instance ", instance(c));
      }
    }
    std::u16string moved(cls.instances(), 0);
    for (std::size_t h = 0; h < cls.hypotheses(); ++h) {
      for (std::size_t c = 0; c < size(); ++c) {
        if (cls.row(h)[instance(c)] == cells_[c].label) {
          moved[instance(image[c])] = cells_[image[c]].label;
        }
      }
      if (!rows.contains(moved)) node.reject("this takes hypothesis ", h, " out of the class");
    }
  }
}

std::vector<std::size_t> Cells::image(const Node& word, std::vector<std::size_t> cells) const {
  for (const std::size_t letter : word.indices(symmetries_.size())) {
    for (std::size_t& cell : cells) cell = symmetries_[letter][cell];
  }
  return cells;
}

}  // namespace checker
