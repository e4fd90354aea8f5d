#pragma once

#include <string>
#include <vector>

#include "eqlab/core/hypothesis_class.hpp"

namespace eqlab::test {

/// A class from one string of digits for each row.
inline HypothesisClass class_of(const std::vector<std::string>& rows) {
  std::vector<std::vector<Label>> labels;
  for (const std::string& row : rows) {
    labels.emplace_back();
    for (const char digit : row) labels.back().push_back(static_cast<Label>(digit - '0'));
  }
  return HypothesisClass::from_rows(labels);
}

/// The inverse of class_of().
inline std::vector<std::string> rows_of(const HypothesisClass& cls) {
  std::vector<std::string> rows(cls.hypotheses());
  for (std::size_t h = 0; h < rows.size(); ++h) {
    for (const Label label : cls.row(h)) rows[h] += cls.label_name(label);
  }
  return rows;
}

}  // namespace eqlab::test
