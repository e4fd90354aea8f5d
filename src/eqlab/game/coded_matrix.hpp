#pragma once

#include <cstdint>
#include <vector>

#include "eqlab/core/matrix.hpp"
#include "eqlab/core/rational.hpp"

namespace eqlab {

/// A matrix whose cells name their numbers in a list. Large games repeat a few numbers, and making
/// a Rational for every cell would take longer than solving them.
struct CodedMatrix {
  std::vector<Rational> numbers;
  Matrix<std::uint32_t> codes;

  [[nodiscard]] std::size_t rows() const { return codes.rows(); }
  [[nodiscard]] std::size_t columns() const { return codes.columns(); }
  const Rational& operator()(std::size_t i, std::size_t j) const { return numbers[codes(i, j)]; }

  [[nodiscard]] Matrix<Rational> decoded() const {
    Matrix<Rational> matrix(rows(), columns());
    for (std::size_t i = 0; i < rows(); ++i) {
      for (std::size_t j = 0; j < columns(); ++j) matrix(i, j) = (*this)(i, j);
    }
    return matrix;
  }
};

}  // namespace eqlab
