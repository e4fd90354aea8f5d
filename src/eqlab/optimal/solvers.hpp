#pragma once

#include "eqlab/optimal/rules.hpp"

/// One solver for each kind of target. The start must not be settled, and `result` must hold the
/// trivial bounds. Each improves it as far as the budget allows, and says why if it stops short.
namespace eqlab::planning {

/// `prior` weighs each of the rules' targets.
void solve_prior(Rules& rules, std::vector<Integer> prior, Optimum& result);
void solve_fixed(Rules& rules, Optimum& result);
void solve_fixed_deterministic(Rules& rules, Optimum& result);
/// For an adaptive target, or for a fixed one against a deterministic learner. The second needs an
/// adversary that draws nothing: on meeting a draw it returns false and leaves `result` alone.
[[nodiscard]] bool solve_stages(Rules& rules, Optimum& result);

}  // namespace eqlab::planning
