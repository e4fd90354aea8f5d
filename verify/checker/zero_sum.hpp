#pragma once

#include <vector>

#include "document.hpp"

namespace checker {

using Matrix = std::vector<Numbers>;

/// The least that the maximiser's strategy `mix` earns against any column. It mixes the rows of a
/// matrix that is not empty.
[[nodiscard]] Rational guarantee(const Matrix& payoff, const Numbers& mix);
/// The most that the minimiser's strategy `mix` loses to any column; again it mixes the rows.
[[nodiscard]] Rational worst_loss(const Matrix& payoff, const Numbers& mix);
[[nodiscard]] Matrix transposed(const Matrix& payoff);

}  // namespace checker
