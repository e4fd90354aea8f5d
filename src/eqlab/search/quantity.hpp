#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "eqlab/core/budget.hpp"
#include "eqlab/core/enclosure.hpp"
#include "eqlab/protocol/environment.hpp"

namespace eqlab {

/// What a value can change with while the class stays the same up to isomorphism.
struct Dependence {
  bool adversary = false;
  /// Which row comes first, as when a learner breaks ties by index.
  bool row_order = false;
  bool instance_order = false;
  bool label_names = false;
  /// k, which renaming the labels of one instance can change.
  bool label_count = false;

  Dependence& operator|=(const Dependence& other);
  friend bool operator==(const Dependence&, const Dependence&) = default;
};

/// The settings under which learners and optima are measured.
struct Conventions {
  Feedback feedback = Feedback::kFull;
  Count count = Count::kAccepted;
  /// As --ties takes it.
  std::string ties = "lowest";
  /// Whether an optimal learner may also query refuted hypotheses.
  bool any_query = false;
  /// Whether the bandit learner rounds its weights; by default that goes by the size of the class.
  std::optional<bool> rounded_weights;

  [[nodiscard]] std::string description() const;
};

struct OptimalOptions;
struct Policy;

/// What a quantity is measured on. The adversary is null unless the quantity depends on one.
struct Specimen {
  const HypothesisClass& cls;
  const Adversary* adversary;
  const Conventions& conventions;
  Budget& budget;

  [[nodiscard]] Environment environment() const { return {cls, *adversary, conventions.feedback}; }
  [[nodiscard]] Policy policy(const std::string& learner) const;
};

struct QuantityKind {
  enum class Argument { kNone, kLearner, kTarget };
  std::string_view name;
  Argument argument;
  /// Apart from what a learner adds.
  Dependence dependence;
  /// Exact, or proven bounds. Throws NoValue where the quantity is undefined.
  Enclosure (*measure)(const Specimen&, const std::string& argument);
};

[[nodiscard]] std::span<const QuantityKind> quantity_kinds();

/// A named number of a class and an adversary, such as ldim or worst(max-min).
struct Quantity {
  const QuantityKind* kind = nullptr;
  std::string argument;

  /// Throws InputError unless `kind` takes this argument.
  [[nodiscard]] static Quantity of(const QuantityKind& kind, const std::string& argument);
  [[nodiscard]] std::string text() const;
  [[nodiscard]] Dependence dependence(const Conventions& conventions) const;
  friend bool operator==(const Quantity&, const Quantity&) = default;
};

/// What optimal(`target`) or deterministic(`target`) asks of the best learner.
[[nodiscard]] OptimalOptions optimal_options(const Conventions& conventions,
                                             const std::string& target, bool deterministic);

struct Reading {
  Quantity quantity;
  Enclosure value;
};

}  // namespace eqlab
