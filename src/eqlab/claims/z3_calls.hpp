#pragma once

#include "eqlab/claims/z3_bridge.hpp"
#include "smt/smt.hpp"

/// Conversions between the engine's types and those of verify/smt. Not installed.
namespace eqlab {

[[nodiscard]] smt::Rows z3_rows(const HypothesisClass& cls);
/// Stops Z3 when `budget` runs out, and caps each query at `effort` unless there is a time limit.
[[nodiscard]] smt::Control z3_control(Budget& budget, unsigned effort, std::string* smt2);
[[nodiscard]] Z3Report z3_report(const smt::Result& result);

}  // namespace eqlab
