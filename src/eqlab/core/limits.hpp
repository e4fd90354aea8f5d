#pragma once

#include <cstddef>

/// Input past these limits is refused before any work is done on it.
namespace eqlab::limits {

inline constexpr std::size_t kHypotheses = 2'000'000;
inline constexpr std::size_t kInstances = 100'000;
inline constexpr std::size_t kLabels = 10'000;
/// Hypotheses times instances.
inline constexpr std::size_t kCells = 100'000'000;
/// Bits in the row sets of a class: hypotheses times (instance, label) pairs.
inline constexpr std::size_t kIndexBits = 8'000'000'000;
/// Characters in one number.
inline constexpr std::size_t kDigits = 10'000;
/// Absolute value of a decimal exponent.
inline constexpr std::size_t kExponent = 10'000;
/// Levels of nesting in JSON, expressions and adversaries.
inline constexpr std::size_t kNesting = 500;

}  // namespace eqlab::limits
