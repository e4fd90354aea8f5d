#include "eqlab/dimension/symmetry.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "eqlab/dimension/coloured_graph.hpp"

namespace eqlab {
namespace {

/// The start of a graph for a class: one vertex for each set of twins.
struct TwinGraph {
  TwinGraph(const HypothesisClass& cls, std::span<const std::size_t> colours);
  /// The instances' images under an automorphism of the graph.
  [[nodiscard]] std::vector<std::size_t> move_instances(std::span<const int> image) const;

  std::size_t instances;
  /// The instances behind each of the first vertices.
  std::vector<std::vector<std::size_t>> twins;
  ColouredGraph graph;
};

TwinGraph::TwinGraph(const HypothesisClass& cls, std::span<const std::size_t> colours)
    : instances(cls.instances()) {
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
}

std::vector<std::size_t> TwinGraph::move_instances(std::span<const int> image) const {
  std::vector<std::size_t> moved(instances);
  for (std::size_t i = 0; i < twins.size(); ++i) {
    for (std::size_t j = 0; j < twins[i].size(); ++j) moved[twins[i][j]] = twins[image[i]][j];
  }
  return moved;
}

/// Completes the graph of the class: a vertex for each row, then one for each cell, joined to its
/// instance and its rows. A cell larger than all others of its instance is implied.
TwinGraph with_rows_and_cells(const HypothesisClass& cls, TwinGraph shape) {
  const auto& twins = shape.twins;
  ColouredGraph& graph = shape.graph;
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
  return shape;
}

/// Whether the sizes of the cells that hold them tell all rows apart, so that none can move.
bool rows_stand_apart(const HypothesisClass& cls) {
  std::vector<std::size_t> marks(cls.hypotheses());
  for (std::size_t x = 0; x < cls.instances(); ++x) {
    for (const Cell& cell : cls.cells(x)) {
      const std::size_t mark = mix_hash(mix_hash(1, cell.rows.size()), 0);
      for (const std::size_t h : cell.rows.members()) marks[h] += mark;
    }
  }
  std::ranges::sort(marks);
  return std::ranges::adjacent_find(marks) == marks.end();
}

/// A cell, with the vertex of its instance.
struct TwinCell {
  std::size_t twins;
  const Cell* cell;
};

/// Adds a vertex for each cell, and one for each pair of cells that is coloured by the number of
/// rows they share. The commonest number is implied.
void add_overlaps(const std::vector<TwinCell>& cells, ColouredGraph& graph) {
  const std::size_t first = graph.vertices();
  std::map<std::size_t, std::vector<std::pair<std::size_t, std::size_t>>> pairs;
  for (std::size_t a = 0; a < cells.size(); ++a) {
    graph.add_edge(graph.add_vertex(a == 0), cells[a].twins);
    for (std::size_t b = 0; b < a; ++b) {
      if (cells[a].twins == cells[b].twins) continue;
      pairs[cells[a].cell->rows.common(cells[b].cell->rows)].emplace_back(first + a, first + b);
    }
  }
  pairs.erase(std::ranges::max_element(pairs, {}, [](const auto& of) { return of.second.size(); }));
  for (const auto& [shared, list] : pairs) {
    for (const auto& pair : list) {
      const std::size_t vertex = graph.add_vertex(&pair == list.data());
      graph.add_edge(vertex, pair.first);
      graph.add_edge(vertex, pair.second);
    }
  }
}

/// For a class of far more rows than cells. Every symmetry keeps the overlaps of pairs of cells, a
/// small graph. If that graph's generators all take rows to rows, they are the answer.
std::optional<std::vector<Symmetry>> automorphisms_from_overlaps(const HypothesisClass& cls,
                                                                 TwinGraph shape,
                                                                 std::uint64_t effort,
                                                                 Budget& budget) {
  const std::size_t first = shape.twins.size();
  std::vector<TwinCell> cells;
  for (std::size_t i = 0; i < first; ++i) {
    for (const Cell& cell : cls.cells(shape.twins[i].front())) cells.push_back({i, &cell});
  }
  if (first < 2 || cells.size() * cells.size() > first * cls.hypotheses()) return std::nullopt;
  add_overlaps(cells, shape.graph);

  std::vector<Symmetry> generators;
  bool all_hold = true;
  const auto keep = [&](std::span<const int> image) {
    Symmetry symmetry{{}, shape.move_instances(image)};
    std::vector<Label> renamed(cls.instances() * cls.labels());
    for (std::size_t c = 0; c < cells.size(); ++c) {
      const std::size_t from = cells[c].cell->rows.first();
      const std::size_t to = cells[image[first + c] - first].cell->rows.first();
      for (const std::size_t x : shape.twins[cells[c].twins]) {
        renamed[x * cls.labels() + cls.label(from, x)] = cls.label(to, symmetry.instances[x]);
      }
    }
    std::vector<Label> row(cls.instances());
    for (std::size_t h = 0; all_hold && h < cls.hypotheses(); ++h) {
      for (std::size_t x = 0; x < row.size(); ++x) {
        row[symmetry.instances[x]] = renamed[x * cls.labels() + cls.label(h, x)];
      }
      const std::optional<std::size_t> found = cls.find(row);
      all_hold = found.has_value();
      symmetry.rows.push_back(found.value_or(0));
    }
    if (all_hold) generators.push_back(std::move(symmetry));
  };
  if (!shape.graph.for_each_generator(keep, effort, budget) || !all_hold) return std::nullopt;
  return generators;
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
  if (rows_stand_apart(cls)) return std::vector<Symmetry>();
  TwinGraph start(cls, colours);
  if (auto found = automorphisms_from_overlaps(cls, start, effort, budget)) return found;
  const TwinGraph shape = with_rows_and_cells(cls, std::move(start));
  const std::size_t first_row = shape.twins.size();
  std::vector<Symmetry> generators;
  const auto keep = [&](std::span<const int> image) {
    Symmetry& symmetry = generators.emplace_back();
    symmetry.instances = shape.move_instances(image);
    for (const int vertex : image.subspan(first_row, cls.hypotheses())) {
      symmetry.rows.push_back(vertex - first_row);
    }
  };
  if (!shape.graph.for_each_generator(keep, effort, budget)) return std::nullopt;
  return generators;
}

CanonicalForm canonical_form(const HypothesisClass& cls, Budget& budget,
                             std::span<const std::size_t> colours) {
  const TwinGraph shape = with_rows_and_cells(cls, {cls, colours});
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
