#include "eqlab/dimension/symmetry.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "eqlab/dimension/coloured_graph.hpp"

namespace eqlab {
namespace {

/// A class as a graph: a vertex for each set of twins, for each row, and for each cell, which is
/// joined to its instance and its rows. A cell larger than all others of its instance is implied.
struct ClassGraph {
  ClassGraph(const HypothesisClass& cls, std::span<const std::size_t> colours);

  /// The instances behind each of the first vertices. The rows' vertices follow.
  std::vector<std::vector<std::size_t>> twins;
  ColouredGraph graph;
};

ClassGraph::ClassGraph(const HypothesisClass& cls, std::span<const std::size_t> colours) {
  std::vector<std::size_t> place = first_twins(cls, colours);
  for (std::size_t x = 0; x < place.size(); ++x) {
    if (place[x] == x) twins.emplace_back();
    place[x] = place[x] == x ? twins.size() - 1 : place[place[x]];
    twins[place[x]].push_back(x);
  }
  const auto kind = [&](const std::vector<std::size_t>& set) {
    return std::pair(colours.empty() ? 0 : colours[set.front()], set.size());
  };
  std::ranges::sort(twins, {}, [&](const auto& set) { return std::pair(kind(set), set.front()); });
  for (std::size_t i = 0; i < twins.size(); ++i) {
    graph.add_vertex(i == 0 || kind(twins[i]) != kind(twins[i - 1]));
  }
  for (std::size_t h = 0; h < cls.hypotheses(); ++h) graph.add_vertex(h == 0);
  const std::size_t first_cell = graph.vertices();
  for (std::size_t i = 0; i < twins.size(); ++i) {
    const std::span<const Cell> cells = cls.cells(twins[i].front());
    std::vector<std::size_t> sizes;
    for (const Cell& cell : cells) sizes.push_back(cell.rows.size());
    const std::size_t largest = std::ranges::max(sizes);
    const bool implied = std::ranges::count(sizes, largest) == 1;
    for (std::size_t c = 0; c < cells.size(); ++c) {
      if (implied && sizes[c] == largest) continue;
      const std::size_t vertex = graph.add_vertex(graph.vertices() == first_cell);
      graph.add_edge(vertex, i);
      for (const std::size_t h : cells[c].rows.members()) graph.add_edge(vertex, twins.size() + h);
    }
  }
}

}  // namespace

Label Symmetry::label(const HypothesisClass& cls, std::size_t x, Label y) const {
  return cls.label(rows[cls.with_label(x, y).first()], instances[x]);
}

std::vector<std::size_t> first_twins(const HypothesisClass& cls,
                                     std::span<const std::size_t> colours) {
  const auto divide_alike = [&](std::size_t x, std::size_t other) {
    return std::ranges::all_of(cls.cells(x), [&](const Cell& cell) {
      return cell.rows == cls.with_label(other, cls.label(cell.rows.first(), other));
    });
  };
  std::map<std::pair<std::size_t, std::size_t>, std::vector<std::size_t>> candidates;
  std::vector<std::size_t> first(cls.instances());
  for (std::size_t x = 0; x < cls.instances(); ++x) {
    std::size_t hash = 0;
    for (const Cell& cell : cls.cells(x)) hash += cell.rows.hash();
    std::vector<std::size_t>& list = candidates[{colours.empty() ? 0 : colours[x], hash}];
    const auto twin = std::ranges::find_if(list, [&](std::size_t y) { return divide_alike(x, y); });
    first[x] = twin == list.end() ? x : *twin;
    if (first[x] == x) list.push_back(x);
  }
  return first;
}

std::vector<Symmetry> automorphisms(const HypothesisClass& cls, Budget& budget,
                                    std::span<const std::size_t> colours) {
  return *automorphisms_within(UINT64_MAX, cls, budget, colours);
}

std::optional<std::vector<Symmetry>> automorphisms_within(std::uint64_t effort,
                                                          const HypothesisClass& cls,
                                                          Budget& budget,
                                                          std::span<const std::size_t> colours) {
  const ClassGraph shape(cls, colours);
  const std::size_t first_row = shape.twins.size();
  std::vector<Symmetry> generators;
  const auto keep = [&](std::span<const int> image) {
    Symmetry& symmetry = generators.emplace_back();
    symmetry.instances.resize(cls.instances());
    for (std::size_t i = 0; i < first_row; ++i) {
      for (std::size_t j = 0; j < shape.twins[i].size(); ++j) {
        symmetry.instances[shape.twins[i][j]] = shape.twins[image[i]][j];
      }
    }
    for (const int vertex : image.subspan(first_row, cls.hypotheses())) {
      symmetry.rows.push_back(vertex - first_row);
    }
  };
  if (!shape.graph.for_each_generator(keep, effort, budget)) return std::nullopt;
  return generators;
}

CanonicalForm canonical_form(const HypothesisClass& cls, Budget& budget,
                             std::span<const std::size_t> colours) {
  const ClassGraph shape(cls, colours);
  const std::size_t first_row = shape.twins.size();
  const std::vector<int> order = shape.graph.canonical_order(budget);
  CanonicalForm form;
  for (std::size_t i = 0; i < first_row; ++i) {
    for (const std::size_t x : shape.twins[order[i]]) form.instances.push_back(x);
  }
  for (std::size_t h = 0; h < cls.hypotheses(); ++h) {
    form.rows.push_back(order[first_row + h] - first_row);
  }
  form.labels.resize(cls.hypotheses() * cls.instances());
  for (std::size_t x = 0; x < cls.instances(); ++x) {
    std::map<Label, Label> number;
    for (std::size_t h = 0; h < cls.hypotheses(); ++h) {
      const Label y = cls.label(form.rows[h], form.instances[x]);
      form.labels[h * cls.instances() + x] =
          number.try_emplace(y, static_cast<Label>(number.size())).first->second;
    }
  }
  return form;
}

}  // namespace eqlab
