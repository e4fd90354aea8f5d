#include "smt/proof.hpp"

#include <fmt/format.h>

namespace eqlab::smt {
namespace {

constexpr std::size_t kMostSteps = 70'000;

}  // namespace

Proof::Proof(Session& session, const char* tactic)
    : session_(session), tactic_(tactic), claim_(session.context().bool_val(false)) {}

Fact Proof::assume(const z3::expr& premise) {
  session_.check();
  premises_.push_back(premise);
  return Fact(premise);
}

Fact Proof::derive(const z3::expr& goal, const Facts& from, const Terms& opaque) {
  session_.check();
  if (failures_.size() == kMostSteps) {
    throw Undecided(fmt::format("the proof would need more than {} steps", kMostSteps));
  }
  Terms failure{!goal};
  for (const Fact& fact : from) failure.push_back(fact.statement_);
  Terms values;
  for (std::size_t i = 0; i < opaque.size(); ++i) {
    values.push_back(context().real_const(fmt::format("term_{}", i).c_str()));
  }
  z3::expr step = all(failure);
  failures_.push_back(opaque.empty() ? step
                                     : step.substitute(vector_of(opaque), vector_of(values)));
  return Fact(goal);
}

void Proof::conclude(const z3::expr& claim, const Facts& from, const Terms& opaque) {
  derive(claim, from, opaque);
  claim_ = claim;
}

bool Proof::valid() {
  z3::solver solver = session_.solver(tactic_);
  const auto possible = [&](const z3::expr& query) {
    solver.push();
    solver.add(query);
    const bool answer = session_.satisfiable(solver);
    solver.pop();
    return answer;
  };
  for (const z3::expr& failure : failures_) {
    if (possible(failure)) return false;
  }
  if (!possible(all(premises_) && all(exhibited_))) {
    throw Undecided("the premises cannot be satisfied, so the proof is vacuous");
  }
  return true;
}

std::optional<z3::model> Proof::model_of(const z3::expr& query) {
  for (const z3::expr& attempt : {query && all(exhibited_), query}) {
    z3::solver solver = session_.solver(tactic_);
    solver.add(attempt);
    if (session_.satisfiable(solver)) return solver.get_model();
  }
  return std::nullopt;
}

z3::expr_vector Proof::vector_of(const Terms& terms) {
  z3::expr_vector vector(context());
  for (const z3::expr& term : terms) vector.push_back(term);
  return vector;
}

z3::expr Proof::all(const Terms& terms) {
  if (terms.empty()) return context().bool_val(true);
  return terms.size() == 1 ? terms.front() : z3::mk_and(vector_of(terms));
}

z3::expr Proof::any(const Terms& terms) {
  if (terms.empty()) return context().bool_val(false);
  return terms.size() == 1 ? terms.front() : z3::mk_or(vector_of(terms));
}

z3::expr Proof::sum(const Terms& terms) {
  if (terms.empty()) return context().real_val(0);
  return terms.size() == 1 ? terms.front() : z3::sum(vector_of(terms));
}

z3::expr Proof::when(const z3::expr& condition, const z3::expr& value) {
  return z3::ite(condition, value, context().real_val(0));
}

z3::expr Proof::indicator(const z3::expr& condition) {
  return when(condition, context().real_val(1));
}

z3::expr at_most(const z3::expr& low, const z3::expr& high, Variant variant) {
  return variant.strict ? low < high : low <= high;
}

std::string smt2_script(const z3::expr& query, const Result& result, const std::string& meaning) {
  const char* script =
      Z3_benchmark_to_smtlib_string(query.ctx(), "eqlab", "ALL", "unknown", "", 0, nullptr, query);
  query.check_error();
  return smt2_comments(result, meaning) + script;
}

}  // namespace eqlab::smt
