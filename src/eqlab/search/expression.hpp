#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "eqlab/search/quantity.hpp"

namespace eqlab {

/// A number or a condition over the quantities of a class; docs/search.md gives the grammar.
struct Expression {
  // clang-format off
  enum class Operation {
    kNumber, kQuantity, kNegate, kAdd, kSubtract, kMultiply, kDivide, kPower,
    kLn, kLog2, kFloor, kCeil, kAbs, kMin, kMax,
    // From here on, conditions.
    kLess, kAtMost, kEqual, kUnequal, kAtLeast, kGreater, kNot, kAnd, kOr,
  };
  // clang-format on
  enum class Type { kNumber, kCondition, kEither };

  Operation operation = Operation::kNumber;
  std::vector<Expression> operands;
  Rational number;
  Quantity quantity;
  /// The whole expression as it was written; empty in its parts.
  std::string text;

  /// Throws InputError, with a mark under the character at fault.
  [[nodiscard]] static Expression parse(std::string_view text, Type type);

  [[nodiscard]] bool is_condition() const { return operation >= Operation::kLess; }
  /// What any of its quantities depends on.
  [[nodiscard]] Dependence dependence(const Conventions& conventions) const;
};

}  // namespace eqlab
