#include "eqlab/search/adversary_range.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "eqlab/adversaries/tree.hpp"
#include "eqlab/core/errors.hpp"
#include "eqlab/core/text.hpp"

namespace eqlab {
namespace {

using RangeKind = AdversaryRange::Kind;

constexpr std::size_t kMostMixedOrders = 64;

std::uint64_t tag_of(std::uint64_t a, std::uint64_t b) { return mix_hash(mix_hash(a, b), 0); }

/// The symmetric table that answers each pair with the differing instance of least `rank`. The two
/// directions of a pair are neighbours.
template <class Rank>
AdversarySpec ranked_table(const LabelRows& rows, Budget& budget, const Rank& rank) {
  AdversarySpec spec{.kind = "table"};
  for (std::size_t h = 0; h < rows.size.hypotheses; ++h) {
    budget.check();
    for (std::size_t c = h + 1; c < rows.size.hypotheses; ++c) {
      std::optional<std::size_t> best;
      for (std::size_t x = 0; x < rows.size.instances; ++x) {
        if (rows.at(h, x) != rows.at(c, x) && (!best || rank(h, c, x) < rank(h, c, *best)))
          best = x;
      }
      spec.entries.push_back({h, c, Response::certain(*best)});
      spec.entries.push_back({c, h, Response::certain(*best)});
    }
  }
  return spec;
}

AdversarySpec equal_orders(std::size_t count, std::size_t instances) {
  return {.kind = "orders", .orders = {count, {identity_order(instances), Rational(1) / count}}};
}

AdversarySpec tagged_mixture(std::size_t count, const AdversaryTags& tags, bool uniform) {
  AdversarySpec spec = equal_orders(count, tags.instances.size());
  Rational total;
  for (std::size_t j = 0; j < count; ++j) {
    std::ranges::sort(spec.orders[j].instances, {},
                      [&](std::size_t x) { return std::pair(tag_of(tags.instances[x], j), x); });
    total += spec.orders[j].probability = uniform ? 1 : 1 + tag_of(tags.mixture, j) % 4;
  }
  for (AdversarySpec::Order& order : spec.orders) order.probability /= total;
  return spec;
}

}  // namespace

AdversaryTags AdversaryTags::draw(ClassSize size, Rng& rng) {
  AdversaryTags tags{.mixture = rng.below(UINT64_MAX)};
  for (std::size_t h = 0; h < size.hypotheses; ++h)
    tags.hypotheses.push_back(rng.below(UINT64_MAX));
  for (std::size_t x = 0; x < size.instances; ++x) tags.instances.push_back(rng.below(UINT64_MAX));
  return tags;
}

std::optional<AdversaryRange> AdversaryRange::parse(const std::string& text) {
  if (text == "random") return AdversaryRange{};
  if (text == "order") return AdversaryRange{Kind::kFileOrder, text};
  if (text == "tree") return AdversaryRange{Kind::kTree, text};
  if (text == "all-orders") return AdversaryRange{Kind::kAllMixtures, text};
  if (text == "all-symmetric") return AdversaryRange{Kind::kAllSymmetric, text};
  const std::size_t colon = text.find(':');
  const std::string name = text.substr(0, colon);
  const auto numbers = [&](std::size_t count, std::string_view syntax) {
    const auto given = split(colon == std::string::npos ? "" : text.substr(colon + 1), ',');
    if (given.size() != count || given[0].empty()) {
      throw InputError(fmt::format("write it as {}:{}", name, syntax));
    }
    return given;
  };
  if (name == "all-mixtures") {
    return AdversaryRange{.kind = Kind::kAllMixtures,
                          .text = text,
                          .orders = parse_count(numbers(1, "ORDERS")[0], 1, kMostMixedOrders)};
  }
  if (name == "sampled-weights") {
    return AdversaryRange{.kind = Kind::kSampledWeights,
                          .text = text,
                          .samples = parse_count(numbers(1, "SAMPLES")[0], 1, UINT32_MAX)};
  }
  if (name == "sampled-mixtures") {
    const std::vector<std::string> given = numbers(2, "SAMPLES,ORDERS");
    return AdversaryRange{.kind = Kind::kSampledMixtures,
                          .text = text,
                          .samples = parse_count(given[0], 1, UINT32_MAX),
                          .orders = parse_count(given[1], 1, kMostMixedOrders)};
  }
  return std::nullopt;
}

AdversaryRange AdversaryRange::of(AdversarySpec fixed) {
  if (fixed.kind != "random" && fixed.kind != "orders" && fixed.kind != "worst-case") {
    throw InputError(fmt::format(
        "an adversary of kind '{}' belongs to one class; a search takes weights or orders",
        fixed.kind));
  }
  return {.text = "", .fixed = std::move(fixed)};
}

Dependence AdversaryRange::dependence() const {
  const bool uniform = fixed.kind == "random" && fixed.weights.empty();
  return {.instance_order =
              (kind == Kind::kFixed && !uniform) || kind == Kind::kFileOrder || kind == Kind::kTree,
          .label_names = kind == Kind::kTree};
}

std::string AdversaryRange::description() const {
  switch (kind) {
    case Kind::kAllMixtures:
      return orders == 1 ? "every order of the instances"
                         : fmt::format("every uniform mixture of {} orders", orders);
    case Kind::kAllSymmetric:
      return "every deterministic symmetric table that accepts only the target";
    case Kind::kSampledWeights:
      return counted(samples, "sample") + " of weights";
    case Kind::kSampledMixtures:
      return counted(samples, "sampled mixture") + " of " + counted(orders, "order");
    default:
      return "the adversary " + (text.empty() ? brief_text(fixed) : text);
  }
}

AdversarySpec AdversaryRange::pick(const LabelRows& rows, const AdversaryTags& tags,
                                   Budget& budget) const {
  switch (kind) {
    case Kind::kFileOrder:
      return equal_orders(1, rows.size.instances);
    case Kind::kTree:
      return a_star(rows.to_class(), budget);
    case Kind::kAllMixtures:
    case Kind::kSampledMixtures:
      return tagged_mixture(orders, tags, kind == Kind::kAllMixtures);
    case Kind::kAllSymmetric:
      return ranked_table(rows, budget, [&](std::size_t h, std::size_t c, std::size_t x) {
        return tag_of(tags.hypotheses[h] + tags.hypotheses[c], tags.instances[x]);
      });
    case Kind::kSampledWeights: {
      // Several scales, since nearly equal weights seldom show anything new.
      constexpr std::array<std::uint64_t, 4> kScales{1, 1, 10, 100};
      AdversarySpec spec;
      for (const std::uint64_t tag : tags.instances) {
        spec.weights.emplace_back((1 + tag % 9) * kScales[tag / 9 % kScales.size()]);
      }
      return spec;
    }
    default:
      return fixed;
  }
}

AdversaryCursor::AdversaryCursor(const AdversaryRange& range, const LabelRows& rows,
                                 std::uint64_t seed, Budget& budget)
    : range_(range), rows_(rows), budget_(budget) {
  if (range.sampled()) {
    rng_.emplace(seed, rows.hash());
    static_cast<void>(advance());
  } else if (range.kind == RangeKind::kAllMixtures) {
    spec_ = equal_orders(range.orders, rows.size.instances);
  } else if (range.kind == RangeKind::kAllSymmetric) {
    spec_ = ranked_table(rows, budget, [](std::size_t, std::size_t, std::size_t x) { return x; });
  } else {
    spec_ = range.pick(rows, {}, budget);
  }
}

bool AdversaryCursor::advance() {
  if (range_.kind == RangeKind::kAllMixtures) return advance_mixture();
  if (range_.kind == RangeKind::kAllSymmetric) return advance_table();
  if (drawn_++ == range_.samples) return false;
  spec_ = range_.pick(rows_, AdversaryTags::draw(rows_.size, *rng_), budget_);
  return true;
}

bool AdversaryCursor::advance_mixture() {
  // The orders never decrease along the list, so each multiset comes once.
  for (auto order = spec_.orders.end(); order != spec_.orders.begin();) {
    --order;
    if (std::ranges::next_permutation(order->instances).found) {
      std::fill(order + 1, spec_.orders.end(), *order);
      return true;
    }
  }
  return false;
}

bool AdversaryCursor::advance_table() {
  for (std::size_t i = 0; i < spec_.entries.size(); i += 2) {
    AdversarySpec::Entry& entry = spec_.entries[i];
    std::size_t& x = entry.response.counterexamples[0].instance;
    const std::size_t before = x;
    do {
      x = (x + 1) % rows_.size.instances;
    } while (rows_.at(entry.hypothesis, x) == rows_.at(entry.target, x));
    spec_.entries[i + 1].response = entry.response;
    if (x > before) return true;
  }
  return false;
}

std::string brief_text(const AdversarySpec& spec) {
  std::vector<std::string> parts;
  for (const Rational& weight : spec.weights) parts.push_back(to_string(weight));
  if (!parts.empty()) return fmt::format("random:{}", fmt::join(parts, ","));
  for (const AdversarySpec::Order& order : spec.orders) {
    const std::string share = order.probability == 1 ? "" : to_string(order.probability) + " ";
    parts.push_back(fmt::format("{}order:{}", share, fmt::join(order.instances, ",")));
  }
  if (!parts.empty()) return fmt::format("{}", fmt::join(parts, " + "));
  std::set<std::array<std::size_t, 3>> answers;
  for (const auto& [h, c, response] : spec.entries) {
    answers.insert({std::min(h, c), std::max(h, c), response.counterexamples[0].instance});
  }
  for (const auto& [h, c, x] : answers) parts.push_back(fmt::format("{}-{}:{}", h, c, x));
  return parts.empty() ? spec.kind : fmt::format("{}", fmt::join(parts, " "));
}

AdversarySpec with_rows_reordered(AdversarySpec spec, std::span<const std::size_t> order) {
  std::vector<std::size_t> place(order.size());
  for (std::size_t i = 0; i < order.size(); ++i) place[order[i]] = i;
  for (AdversarySpec::Entry& entry : spec.entries) {
    entry.hypothesis = place[entry.hypothesis];
    entry.target = place[entry.target];
  }
  return spec;
}

}  // namespace eqlab
