#pragma once

#include <vector>

#include "adversary.hpp"

namespace checker {

/// True unless BLMMN Definition 1 fails, for the given pair if there is one. An adversary that
/// reads the version space is judged within each that consistent queries can reach.
[[nodiscard]] bool symmetric(const Adversary& adversary, const std::vector<std::size_t>& pair = {});

}  // namespace checker
