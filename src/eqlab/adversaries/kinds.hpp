#pragma once

#include <span>
#include <string_view>

#include "eqlab/adversaries/spec.hpp"

namespace eqlab {

struct AdversaryKind {
  std::string_view name;
  /// How --adversary names it.
  std::string_view syntax;
  std::string_view summary;
  std::unique_ptr<Adversary> (*make)(const HypothesisClass&, const AdversarySpec&);
};

[[nodiscard]] std::span<const AdversaryKind> adversary_kinds();

/// What the file of each kind defines, and what they share.
namespace adversary {

std::unique_ptr<Adversary> make_after(const HypothesisClass& cls, const AdversarySpec& spec);
std::unique_ptr<Adversary> make_orders(const HypothesisClass& cls, const AdversarySpec& spec);
std::unique_ptr<Adversary> make_random(const HypothesisClass& cls, const AdversarySpec& spec);
std::unique_ptr<Adversary> make_rounds(const HypothesisClass& cls, const AdversarySpec& spec);
std::unique_ptr<Adversary> make_table(const HypothesisClass& cls, const AdversarySpec& spec);
std::unique_ptr<Adversary> make_tree(const HypothesisClass& cls, const AdversarySpec& spec);
std::unique_ptr<Adversary> make_worst_case(const HypothesisClass& cls, const AdversarySpec& spec);

/// Throws InputError unless index < count.
void require_index(std::size_t index, std::size_t count, std::string_view what);
/// Throws InputError unless the probabilities are not negative and sum to 1.
void require_distribution(std::span<const Rational> probabilities);

}  // namespace adversary
}  // namespace eqlab
