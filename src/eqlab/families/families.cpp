#include "eqlab/families/families.hpp"

#include <fmt/format.h>

#include "eqlab/core/errors.hpp"
#include "eqlab/core/text.hpp"
#include "eqlab/families/family.hpp"

namespace eqlab {
namespace {

struct FamilyEntry : FamilyDescription {
  /// The least value of each parameter.
  std::vector<std::size_t> least;
  family::Rows (*build)(family::Arguments&);
};

const std::vector<FamilyEntry>& family_table() {
  // clang-format off
  static const std::vector<FamilyEntry> table = {
      {{"singletons", "singletons:n", "one positive point each (AD's I_n)"}, {1}, family::singletons},
      {{"singletons-or-empty", "singletons-or-empty:n", "the singletons, then the empty set (AD's J_n)"}, {1}, family::singletons_or_empty},
      {{"cube", "cube:m", "every labelling of m points (AD's C_(2^m))"}, {1}, family::cube},
      {{"thresholds", "thresholds:n", "n thresholds on n - 1 points (AD's D_n)"}, {2}, family::thresholds},
      {{"ad-example", "ad-example", "the 5 x 5 class of AD's equation (1)"}, {}, family::ad_example},
      {{"intervals", "intervals:m", "the intervals of m points, then the empty set"}, {1}, family::intervals},
      {{"subsets", "subsets:m,s", "the sets of at most s of m points"}, {1, 0}, family::subsets},
      {{"rankings", "rankings:n", "total orders of n items, labelling the pairs"}, {2}, family::rankings},
      {{"conjunctions", "conjunctions:v", "monotone conjunctions of v variables, on 2^v points"}, {1}, family::conjunctions},
      {{"linear", "linear:p,d", "nonzero linear functionals on F_p^d, p prime"}, {2, 1}, family::linear},
      {{"blocks", "blocks:a", "the block matrix [[I_a, ones], [zeros, I_a]]"}, {1}, family::blocks},
      {{"random", "random:n,m[,k]", "n distinct rows on m points with k labels, from --seed"}, {1, 1, 2}, family::random},
  };
  // clang-format on
  return table;
}

family::Rows build_factor(std::string_view text, const Rng& rng) {
  const std::size_t colon = text.find(':');
  const FamilyEntry& entry = find_named(family_table(), "family", text.substr(0, colon));
  const std::vector<std::string> given = colon == std::string_view::npos
                                             ? std::vector<std::string>()
                                             : split(text.substr(colon + 1), ',');
  return at_place(text, [&] {
    const std::size_t optional = std::ranges::count(entry.syntax, '[');
    if (given.size() > entry.least.size() || given.size() + optional < entry.least.size()) {
      throw InputError(fmt::format("write it as {}", entry.syntax));
    }
    family::Arguments arguments{{}, rng};
    for (std::size_t i = 0; i < given.size(); ++i) {
      arguments.numbers.push_back(parse_count(given[i], entry.least[i], limits::kHypotheses));
    }
    return entry.build(arguments);
  });
}

/// Each row of `left` beside each row of `right`, which varies fastest.
family::Rows side_by_side(family::Rows left, family::Rows right) {
  return family::tabulate(left.hypotheses * right.hypotheses, left.instances + right.instances,
                          [&](std::size_t h, std::size_t x) {
                            return x < left.instances
                                       ? left(h / right.hypotheses, x)
                                       : right(h % right.hypotheses, x - left.instances);
                          });
}

}  // namespace

std::vector<FamilyDescription> families() { return {family_table().begin(), family_table().end()}; }

bool is_family(std::string_view text) {
  const std::string_view name = text.substr(0, text.find_first_of(":*"));
  return std::ranges::count(family_table(), name, &FamilyEntry::name) > 0;
}

HypothesisClass make_family(std::string_view text, std::uint64_t seed) {
  constexpr std::size_t kFactors = 32;
  const std::vector<std::string> factors = split(text, '*');
  if (factors.size() > kFactors) {
    throw InputError(fmt::format("a product may have at most {} factors", kFactors));
  }
  family::Rows rows = build_factor(factors[0], Rng(seed));
  for (std::size_t i = 1; i < factors.size(); ++i) {
    family::Rows factor = build_factor(factors[i], Rng(seed, i));
    rows = at_place(text, [&] { return side_by_side(std::move(rows), std::move(factor)); });
  }
  return {rows.hypotheses, rows.instances, std::move(rows.labels),
          Names{.instances = std::move(rows.instance_names)}};
}

}  // namespace eqlab
