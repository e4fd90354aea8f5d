#include "eqlab/search/evaluation.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

namespace eqlab {
namespace {

using Operation = Expression::Operation;

/// Most comparisons are far from equality, and the first, cheap attempt settles them.
constexpr std::array<LogPrecision, 4> kLogAttempts{
    {{64, false}, {128, true}, {512, true}, {4096, true}}};

Real real_value(const Expression& number, Measurements& measurements, LogPrecision precision) {
  if (number.operation == Operation::kNumber) return Real(Enclosure::of(number.number));
  if (number.operation == Operation::kQuantity) return Real(measurements.value(number.quantity));
  const Real a = real_value(number.operands[0], measurements, precision);
  const auto b = [&] { return real_value(number.operands[1], measurements, precision); };
  // clang-format off
  switch (number.operation) {
    case Operation::kNegate: return -a;
    case Operation::kAdd: return a + b();
    case Operation::kSubtract: return a - b();
    case Operation::kMultiply: return a * b();
    case Operation::kDivide: return a / b();
    case Operation::kPower: return a.to_the(b());
    case Operation::kLn: return a.ln(precision);
    case Operation::kLog2: return a.log2(precision);
    case Operation::kFloor: return a.floor();
    case Operation::kCeil: return -(-a).floor();
    case Operation::kAbs: return a.max(-a);
    case Operation::kMin: return -(-a).max(-b());
    case Operation::kMax: return a.max(b());
    default: throw std::logic_error("a condition has no numerical value");
  }
  // clang-format on
}

/// Whether `relation` holds between two numbers whose difference lies in `gap`, if that settles it.
std::optional<bool> relation_holds(Operation relation, const Enclosure& gap) {
  const bool if_less = relation == Operation::kLess || relation == Operation::kAtMost ||
                       relation == Operation::kUnequal;
  const bool if_equal = relation == Operation::kAtMost || relation == Operation::kEqual ||
                        relation == Operation::kAtLeast;
  const bool if_greater = relation == Operation::kGreater || relation == Operation::kAtLeast ||
                          relation == Operation::kUnequal;
  const auto possibly = [&](bool outcome) {
    return (gap.lower < 0 && if_less == outcome) || (gap.upper > 0 && if_greater == outcome) ||
           (gap.lower <= 0 && gap.upper >= 0 && if_equal == outcome);
  };
  const bool possibly_true = possibly(true);
  return possibly_true == possibly(false) ? std::nullopt : std::optional(possibly_true);
}

Decision decide_comparison(const Expression& comparison, Measurements& measurements) {
  std::string reason;
  for (const LogPrecision precision : kLogAttempts) {
    try {
      const Real left = real_value(comparison.operands[0], measurements, precision);
      const Real right = real_value(comparison.operands[1], measurements, precision);
      if (const auto truth = relation_holds(comparison.operation, (left - right).bounds())) {
        return {truth, ""};
      }
      reason = "cannot compare " + to_text(left.bounds()) + " with " + to_text(right.bounds());
    } catch (const NoValue& failure) {
      reason = failure.what();
    }
  }
  return {std::nullopt, reason};
}

}  // namespace

Decision decide(const Expression& condition, Measurements& measurements) {
  if (condition.operation < Operation::kNot) return decide_comparison(condition, measurements);
  Decision first = decide(condition.operands[0], measurements);
  if (condition.operation == Operation::kNot) {
    if (first.truth) first.truth = !*first.truth;
    return first;
  }
  const bool decisive = condition.operation == Operation::kOr;
  if (first.truth == decisive) return first;
  Decision second = decide(condition.operands[1], measurements);
  return first.truth.has_value() || second.truth == decisive ? second : first;
}

Enclosure evaluate(const Expression& number, Measurements& measurements) {
  try {
    return real_value(number, measurements, kLogAttempts[1]).bounds();
  } catch (const NoValue&) {
    return real_value(number, measurements, kLogAttempts.back()).bounds();
  }
}

Rational violation(const Expression& condition, Measurements& measurements) {
  const auto part = [&](std::size_t i) { return violation(condition.operands[i], measurements); };
  if (condition.operation == Operation::kNot) return -part(0);
  if (condition.operation > Operation::kNot) {
    const Rational first = part(0);
    const Rational second = part(1);
    return condition.operation == Operation::kAnd ? std::max(first, second)
                                                  : std::min(first, second);
  }
  const Rational left = evaluate(condition.operands[0], measurements).lower;
  Rational gap = left - evaluate(condition.operands[1], measurements).lower;
  if (condition.operation == Operation::kEqual) return abs(gap);
  if (condition.operation == Operation::kUnequal) return -abs(gap);
  return condition.operation < Operation::kEqual ? gap : -gap;
}

}  // namespace eqlab
