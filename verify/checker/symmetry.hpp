#pragma once

#include <vector>

#include "adversary.hpp"

namespace checker {

/// Ordered pairs of hypotheses, over all positions but the start. The file does not list these
/// positions, and a short adversary can have exponentially many.
inline constexpr std::size_t kMaxLaterPairs = 25'000'000;

/// True unless BLMMN Definition 1 fails, for the given pair if there is one. An adversary that
/// reads the version space is judged within each that consistent queries can reach.
[[nodiscard]] bool symmetric(const Adversary& adversary, const std::vector<std::size_t>& pair = {});

}  // namespace checker
