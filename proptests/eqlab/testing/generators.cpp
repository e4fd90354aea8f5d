#include "eqlab/testing/generators.hpp"

#include <numeric>

#include "eqlab/core/errors.hpp"

namespace eqlab::testing {
namespace {

using Rows = std::vector<std::vector<Label>>;

/// Uniform on least..most whatever RapidCheck's size is, and shrinking towards `least`.
rc::Gen<std::size_t> between(std::size_t least, std::size_t most) {
  return rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

/// Three or more singletons, and each of them under each label of one more instance if that fits.
Rows draw_singletons(const Sizes& most) {
  const std::size_t count = *between(3, std::min(most.hypotheses, most.instances));
  const bool doubled =
      2 * count <= most.hypotheses && count < most.instances && *between(0, 1) == 1;
  Rows rows(doubled ? 2 * count : count, std::vector<Label>(doubled ? count + 1 : count));
  for (std::size_t h = 0; h < rows.size(); ++h) {
    rows[h][h % count] = static_cast<Label>(*between(1, most.labels - 1));
    if (h >= count) rows[h][count] = 1;
  }
  return rows;
}

Rows draw_rows(const Sizes& most) {
  enum Style { kUniform, kSparse, kAlmostPowerOfTwo, kSingletons };
  const bool roomy = most.hypotheses >= 3 && most.instances >= 3 && most.labels >= 2;
  const std::size_t style = *between(kUniform, roomy ? kSingletons : kAlmostPowerOfTwo);
  if (style == kSingletons) return draw_singletons(most);
  const std::size_t m = *between(std::min<std::size_t>(2, most.instances), most.instances);
  const std::size_t k = *between(std::min<std::size_t>(2, most.labels), most.labels);
  std::size_t n = *between(std::min<std::size_t>(2, most.hypotheses), most.hypotheses);
  if (style == kAlmostPowerOfTwo) n = std::bit_floor(most.hypotheses + 1) - 1;
  Rows rows(n, std::vector<Label>(m));
  for (std::vector<Label>& row : rows) {
    for (Label& label : row) {
      if (style != kSparse || *between(0, 2) == 2) label = static_cast<Label>(*between(0, k - 1));
    }
  }
  return rows;
}

/// The class less one row, less one column, or with one label set to 0.
rc::Seq<Rows> smaller_rows(const Rows& rows) {
  std::vector<Rows> smaller;
  for (std::size_t h = 0; rows.size() > 1 && h < rows.size(); ++h) {
    Rows& copy = smaller.emplace_back(rows);
    copy.erase(copy.begin() + static_cast<std::ptrdiff_t>(h));
  }
  for (std::size_t x = 0; rows[0].size() > 1 && x < rows[0].size(); ++x) {
    for (auto& row : smaller.emplace_back(rows))
      row.erase(row.begin() + static_cast<std::ptrdiff_t>(x));
  }
  for (std::size_t h = 0; h < rows.size(); ++h) {
    for (std::size_t x = 0; x < rows[h].size(); ++x) {
      if (rows[h][x] != 0) smaller.emplace_back(rows)[h][x] = 0;
    }
  }
  return rc::seq::fromContainer(std::move(smaller));
}

/// `count` probabilities with small denominators; it shrinks to certainty of the first.
std::vector<Rational> draw_distribution(std::size_t count) {
  std::vector<Rational> weights;
  weights.reserve(count);
  for (std::size_t i = 0; i < count; ++i) weights.emplace_back(*between(0, 3));
  if (sum(weights) == 0) weights[0] = 1;
  const Rational total = sum(weights);
  for (Rational& weight : weights) weight /= total;
  return weights;
}

bool rarely() { return *between(0, 5) == 5; }

AdversarySpec draw_random(const HypothesisClass& cls) {
  AdversarySpec spec;
  if (*between(0, 3) == 0) return spec;
  for (std::size_t x = 0; x < cls.instances(); ++x) spec.weights.emplace_back(*between(1, 5));
  // Rarely a weight too large for machine integers, and one of 0 where that is valid.
  if (rarely()) spec.weights[*between(0, cls.instances() - 1)] = power(10, 30);
  if (rarely()) {
    AdversarySpec thinner = spec;
    thinner.weights[*between(0, cls.instances() - 1)] = 0;
    try {
      static_cast<void>(make_adversary(cls, thinner));
      return thinner;
    } catch (const InputError&) {
      return spec;
    }
  }
  return spec;
}

AdversarySpec draw_orders(const HypothesisClass& cls) {
  AdversarySpec spec{.kind = "orders"};
  for (const Rational& probability : draw_distribution(*between(1, 5))) {
    std::vector<std::size_t> order(cls.instances());
    std::iota(order.begin(), order.end(), 0);
    for (std::size_t i = 0; i < order.size(); ++i) {
      std::swap(order[i], order[*between(i, order.size() - 1)]);
    }
    if (rarely()) order.resize(*between(1, order.size()));
    spec.orders.push_back({order, probability});
  }
  return spec;
}

void grow_tree(const HypothesisClass& cls, DecisionTree& tree, std::size_t node,
               std::size_t depth) {
  if (depth == 0) return;
  const std::size_t x = *between(0, cls.instances() - 1);
  for (const Cell& cell : cls.cells(x)) {
    if (rarely()) continue;
    const std::size_t child = tree.nodes.size();
    tree.nodes.emplace_back();
    tree.nodes[node].instance = x;
    tree.nodes[node].children[cell.label] = child;
    grow_tree(cls, tree, child, depth - 1);
  }
}

AdversarySpec draw_table(const HypothesisClass& cls) {
  AdversarySpec spec{.kind = "table"};
  const bool deterministic = *between(0, 1) == 0;
  for (std::size_t h = 0; h < cls.hypotheses(); ++h) {
    for (std::size_t c = h + 1; c < cls.hypotheses(); ++c) {
      std::vector<std::size_t> differing;
      for (std::size_t x = 0; x < cls.instances(); ++x) {
        if (cls.label(h, x) != cls.label(c, x)) differing.push_back(x);
      }
      if (deterministic) differing = {differing[*between(0, differing.size() - 1)]};
      const bool accepts = !deterministic && rarely();
      const std::vector<Rational> chances = draw_distribution(differing.size() + (accepts ? 1 : 0));
      Response response{.accept = accepts ? chances.back() : Rational(0)};
      for (std::size_t i = 0; i < differing.size(); ++i) {
        if (chances[i] > 0) response.counterexamples.push_back({differing[i], chances[i]});
      }
      spec.entries.push_back({h, c, response});
      spec.entries.push_back({c, h, response});
    }
  }
  return spec;
}

/// With no `kind`, one of the first `choices` kinds; the two that nest come last.
AdversarySpec draw_adversary(const HypothesisClass& cls, std::string kind, std::size_t choices) {
  const std::vector<std::string> kinds = {"random", "orders", "tree", "table", "rounds", "after"};
  if (kind.empty()) kind = kinds[*between(0, choices - 1)];
  if (kind == "random") return draw_random(cls);
  if (kind == "orders") return draw_orders(cls);
  if (kind == "table") return draw_table(cls);
  AdversarySpec spec{.kind = kind};
  if (kind == "tree") {
    grow_tree(cls, spec.tree, 0, *between(1, 4));
    return spec;
  }
  if (kind != "rounds" && kind != "after") throw unknown_name("kind of adversary", kind, kinds);
  std::size_t parts = *between(1, 3);
  if (kind == "after") {
    for (std::size_t h = 0; h < cls.hypotheses() && spec.last_queries.size() < parts; ++h) {
      if (*between(0, 1) == 1) spec.last_queries.push_back(h);
    }
    parts = spec.last_queries.size() + 1;
  }
  for (std::size_t i = 0; i < parts; ++i) {
    spec.parts.push_back(draw_adversary(cls, "", choices == kinds.size() && rarely() ? 5 : 4));
  }
  return spec;
}

}  // namespace

rc::Gen<HypothesisClass> classes(Sizes most) {
  const rc::Gen<Rows> drawn = rc::gen::noShrink(rc::gen::exec([most] { return draw_rows(most); }));
  return rc::gen::map(rc::gen::shrink(drawn, &smaller_rows),
                      [](const Rows& rows) { return HypothesisClass::from_rows(rows); });
}

rc::Gen<AdversarySpec> symmetric_adversaries(const HypothesisClass& cls, const std::string& kind) {
  return rc::gen::exec([cls, kind] { return draw_adversary(cls, kind, 6); });
}

rc::Gen<Scenario> scenarios(Sizes most, const std::string& kind) {
  return rc::gen::mapcat(classes(most), [kind](const HypothesisClass& cls) {
    return rc::gen::map(symmetric_adversaries(cls, kind),
                        [cls](AdversarySpec spec) { return Scenario{cls, std::move(spec)}; });
  });
}

}  // namespace eqlab::testing
