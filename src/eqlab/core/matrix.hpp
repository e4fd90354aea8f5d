#pragma once

#include <span>
#include <vector>

namespace eqlab {

/// A dense matrix, stored by rows.
template <class T>
class Matrix {
 public:
  Matrix() = default;
  Matrix(std::size_t rows, std::size_t columns)
      : rows_(rows), columns_(columns), cells_(rows * columns) {}

  [[nodiscard]] std::size_t rows() const { return rows_; }
  [[nodiscard]] std::size_t columns() const { return columns_; }
  T& operator()(std::size_t i, std::size_t j) { return cells_[i * columns_ + j]; }
  const T& operator()(std::size_t i, std::size_t j) const { return cells_[i * columns_ + j]; }
  [[nodiscard]] std::span<T> row(std::size_t i) { return {cells_.data() + i * columns_, columns_}; }
  [[nodiscard]] std::span<const T> row(std::size_t i) const {
    return {cells_.data() + i * columns_, columns_};
  }

  [[nodiscard]] Matrix transposed() const {
    Matrix result(columns_, rows_);
    for (std::size_t i = 0; i < rows_; ++i) {
      for (std::size_t j = 0; j < columns_; ++j) result(j, i) = (*this)(i, j);
    }
    return result;
  }

  friend bool operator==(const Matrix&, const Matrix&) = default;

 private:
  std::size_t rows_ = 0;
  std::size_t columns_ = 0;
  std::vector<T> cells_;
};

}  // namespace eqlab
