#include "eqlab/optimal/orbits.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <tuple>
#include <unordered_map>
#include <utility>

#include "eqlab/core/errors.hpp"
#include "eqlab/dimension/coloured_graph.hpp"

namespace eqlab::planning {
namespace {

/// Each hypothesis's part, with the parts numbered as they first occur.
using Partition = std::vector<std::size_t>;

/// The partition that puts h with the others of the same part_of(h), which is below `parts`.
template <class PartOf>
Partition partition_by(std::size_t hypotheses, std::size_t parts, const PartOf& part_of) {
  std::vector<std::size_t> numbers(parts, kNone);
  std::size_t used = 0;
  Partition partition(hypotheses);
  for (std::size_t h = 0; h < hypotheses; ++h) {
    std::size_t& number = numbers[part_of(h)];
    if (number == kNone) number = used++;
    partition[h] = number;
  }
  return partition;
}

std::vector<std::size_t> sorted_by(const std::vector<Integer>& colours) {
  std::vector<std::size_t> sorted = Bitset::full(colours.size()).members();
  std::ranges::sort(sorted, {}, [&](const std::size_t& h) { return std::tie(colours[h], h); });
  return sorted;
}

}  // namespace

struct Orbits::Forms {
  /// Of the instances that make one partition.
  using Weights = std::multiset<Integer>;
  /// A state, with its hypotheses in canonical order.
  struct Known {
    std::size_t number;
    std::vector<std::size_t> order;
    std::vector<Integer> colours;
  };

  explicit Forms(const Environment& environment) : hypotheses(environment.cls.hypotheses()) {
    const HypothesisClass& cls = environment.cls;
    for (std::size_t x = 0; x < cls.instances(); ++x) {
      const Integer& weight = environment.adversary.weights()[x];
      if (weight == 0 || cls.cells(x).size() == 1) continue;
      const auto label = [&](std::size_t h) { return cls.label(h, x); };
      partitions[partition_by(hypotheses, cls.labels(), label)].insert(weight);
    }
    for (const auto& [partition, weight] : partitions) by_weight.emplace(weight, &partition);
  }

  /// A vertex for each hypothesis of `order`, which is sorted by colour; then for each partition;
  /// then for each part, except one that is larger than all others of its partition.
  [[nodiscard]] ColouredGraph graph(const std::vector<std::size_t>& order,
                                    const std::vector<Integer>& colours) const {
    ColouredGraph graph;
    for (std::size_t i = 0; i < hypotheses; ++i) {
      graph.add_vertex(i == 0 || colours[order[i]] != colours[order[i - 1]]);
    }
    const Weights* last = nullptr;
    for (const auto& [weight, partition] : by_weight) {
      graph.add_vertex(last == nullptr || *last != weight);
      last = &weight;
    }
    const std::size_t first_part = graph.vertices();
    std::size_t own = hypotheses;
    for (const auto& [weight, partition] : by_weight) {
      std::vector<std::size_t> sizes(std::ranges::max(*partition) + 1);
      for (const std::size_t part : *partition) ++sizes[part];
      const std::size_t largest = std::ranges::max(sizes);
      const bool implied = std::ranges::count(sizes, largest) == 1;
      std::vector<std::size_t> vertices(sizes.size(), kNone);
      for (std::size_t part = 0; part < sizes.size(); ++part) {
        if (implied && sizes[part] == largest) continue;
        vertices[part] = graph.add_vertex(graph.vertices() == first_part);
        graph.add_edge(own, vertices[part]);
      }
      for (std::size_t i = 0; i < hypotheses; ++i) {
        const std::size_t vertex = vertices[(*partition)[order[i]]];
        if (vertex != kNone) graph.add_edge(i, vertex);
      }
      ++own;
    }
    return graph;
  }

  /// How `partition` divides the places of `order`.
  [[nodiscard]] Partition along(const Partition& partition,
                                const std::vector<std::size_t>& order) const {
    return partition_by(hypotheses, hypotheses, [&](std::size_t i) { return partition[order[i]]; });
  }

  [[nodiscard]] std::size_t hash(const Known& state) const {
    std::size_t seed = 0;
    for (const auto& [partition, weight] : partitions) {
      const Partition divided = along(partition, state.order);
      seed += std::accumulate(divided.begin(), divided.end(), std::size_t{1}, mix_hash);
    }
    for (const Integer& colour : state.colours) {
      seed = mix_hash(seed, mpz_get_ui(colour.backend().data()));
    }
    return seed;
  }

  [[nodiscard]] bool is_symmetry(const std::vector<std::size_t>& renaming) const {
    return std::ranges::all_of(partitions, [&](const auto& entry) {
      const auto found = partitions.find(along(entry.first, renaming));
      return found != partitions.end() && found->second == entry.second;
    });
  }

  std::size_t hypotheses;
  std::map<Partition, Weights> partitions;
  std::multimap<Weights, const Partition*> by_weight;
  std::unordered_multimap<std::size_t, Known> known;
};

Orbits::Orbits(Rules& rules, bool wanted) : rules_(rules) {
  // No class past this size can be solved, and its bounds need no symmetry.
  constexpr std::size_t kMostCells = 100'000;
  const Environment& environment = rules.environment();
  const std::size_t n = environment.cls.hypotheses();
  if (wanted && n >= rules.options().symmetries_from &&
      n * environment.cls.instances() <= kMostCells && !environment.adversary.weights().empty()) {
    forms_ = std::make_unique<Forms>(environment);
    try {
      generators_ = stabiliser(std::vector<Integer>(n));
    } catch (const LimitReached&) {
      // The solver meets the same limit at its next step, and reports it.
      generators_.clear();
    }
    if (generators_.empty()) forms_.reset();
  }
  orbits_ = orbits_of(generators_, n);
}

Orbits::~Orbits() = default;

std::vector<std::vector<std::size_t>> Orbits::stabiliser(
    const std::vector<Integer>& colours) const {
  constexpr std::uint64_t kEffort = 1'000'000'000;
  std::vector<std::vector<std::size_t>> found;
  if (!forms_) return found;
  const std::vector<std::size_t> sorted = sorted_by(colours);
  const auto keep = [&](std::span<const int> image) {
    std::vector<std::size_t>& renaming = found.emplace_back(sorted.size());
    for (std::size_t i = 0; i < sorted.size(); ++i) renaming[sorted[i]] = sorted[image[i]];
  };
  if (!forms_->graph(sorted, colours).for_each_generator(keep, kEffort, rules_.budget())) {
    found.clear();
  }
  return found;
}

std::optional<Image> Orbits::image(std::size_t number, const VersionSpace& space,
                                   std::span<const std::size_t> targets,
                                   std::span<const Integer> weights) {
  if (!forms_) return std::nullopt;
  const std::size_t n = space.universe();
  rules_.spend(n * forms_->partitions.size());
  std::vector<Integer> colours(n);
  for (const std::size_t h : space.members()) colours[h] = 1;
  for (std::size_t i = 0; i < targets.size(); ++i) colours[targets[i]] += weights[i];
  const std::vector<std::size_t> sorted = sorted_by(colours);
  const std::vector<int> canonical =
      forms_->graph(sorted, colours).canonical_order(rules_.budget());
  Forms::Known state{number, {}, {}};
  for (std::size_t i = 0; i < n; ++i) {
    state.order.push_back(sorted[canonical[i]]);
    state.colours.push_back(std::move(colours[state.order.back()]));
  }

  // Equal hashes only suggest a match, which is then verified.
  const std::size_t hash = forms_->hash(state);
  for (auto [at, end] = forms_->known.equal_range(hash); at != end; ++at) {
    const Forms::Known& other = at->second;
    if (other.number == number) return std::nullopt;
    Image image{other.number, std::vector<std::size_t>(n)};
    for (std::size_t i = 0; i < n; ++i) image.renaming[state.order[i]] = other.order[i];
    if (other.colours == state.colours && forms_->is_symmetry(image.renaming)) return image;
  }
  forms_->known.emplace(hash, std::move(state));
  return std::nullopt;
}

}  // namespace eqlab::planning
