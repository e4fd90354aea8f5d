#include "smt/space.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <numeric>
#include <set>

namespace eqlab::smt {
namespace {

unsigned bits_for_label(unsigned largest) {
  return static_cast<unsigned>(std::bit_width(largest | 1U));
}

Terms flags(Proof& proof, const char* name, std::size_t count) {
  Terms made;
  for (std::size_t i = 0; i < count; ++i) {
    made.push_back(proof.context().bool_const(fmt::format("{}_{}", name, i).c_str()));
  }
  return made;
}

/// The labels of some row in V of a given matrix. Adds what is known of each to `facts`.
Terms any_given_row(Proof& proof, const Space& space, const char* name, std::vector<Facts>& facts) {
  const Terms is_row = flags(proof, fmt::format("{}_is", name).c_str(), space.rows());
  Terms within{proof.any(is_row)};
  for (std::size_t r = 0; r < space.rows(); ++r) within.push_back(!is_row[r] || space.member[r]);
  const Fact in_space = proof.assume(proof.all(within));
  Terms labels;
  for (std::size_t x = 0; x < space.instances(); ++x) {
    labels.push_back(proof.context().constant(fmt::format("{}_at_{}", name, x).c_str(),
                                              space.label[0][x].get_sort()));
    Terms agrees;
    for (std::size_t r = 0; r < space.rows(); ++r) {
      agrees.push_back(!is_row[r] || labels[x] == space.label[r][x]);
    }
    facts[x].push_back(in_space);
    facts[x].push_back(proof.assume(proof.all(agrees)));
  }
  return labels;
}

}  // namespace

z3::expr Space::constant(unsigned y) const {
  const z3::expr& sample = label.front().front();
  return sample.ctx().bv_val(y, sample.get_sort().bv_size());
}

Space symbolic_space(Proof& proof, Shape shape) {
  std::vector<unsigned> labels(shape.labels);
  std::iota(labels.begin(), labels.end(), 0U);
  Space space{.member = flags(proof, "in_V", shape.hypotheses),
              .label = std::vector<Terms>(shape.hypotheses),
              .alphabet = std::vector(shape.instances, labels)};
  for (std::size_t x = 0; x < shape.instances; ++x) {
    Terms bounded;
    for (std::size_t r = 0; r < shape.hypotheses; ++r) {
      space.label[r].push_back(proof.context().bv_const(fmt::format("label_{}_{}", r, x).c_str(),
                                                        bits_for_label(labels.back())));
      bounded.push_back(z3::ule(space.label[r][x], space.constant(labels.back())));
    }
    space.in_range.push_back({proof.assume(proof.all(bounded))});
  }
  proof.exhibit(space.member[0] && space.member[1] && rows_differ(proof, space, 0, 1));
  return space;
}

Space given_space(Proof& proof, const Rows& rows) {
  Space space{.member = flags(proof, "in_V", rows.size()),
              .in_range = std::vector<Facts>(rows.front().size()),
              .given = &rows};
  unsigned largest = 0;
  for (std::size_t x = 0; x < rows.front().size(); ++x) {
    std::set<unsigned> used;
    for (const auto& row : rows) used.insert(row[x]);
    space.alphabet.emplace_back(used.begin(), used.end());
    largest = std::max(largest, *used.rbegin());
  }
  for (const auto& row : rows) {
    Terms& labels = space.label.emplace_back();
    for (const unsigned y : row) {
      labels.push_back(proof.context().bv_val(y, bits_for_label(largest)));
    }
  }
  return space;
}

z3::expr rows_differ(Proof& proof, const Space& space, std::size_t r, std::size_t s) {
  Terms differs;
  for (std::size_t x = 0; x < space.instances(); ++x) {
    differs.push_back(!(space.label[r][x] == space.label[s][x]));
  }
  return proof.any(differs);
}

Pair any_pair(Proof& proof, const Space& space) {
  Pair pair{.facts = space.in_range};
  if (space.given != nullptr) {
    pair.h = any_given_row(proof, space, "h", pair.facts);
    pair.c = any_given_row(proof, space, "c", pair.facts);
    return pair;
  }
  proof.name_lemma(kPairComesFirst);
  pair.h = space.label[0];
  pair.c = space.label[1];
  const Fact in_space = proof.assume(space.member[0] && space.member[1]);
  for (Facts& facts : pair.facts) facts.push_back(in_space);
  return pair;
}

}  // namespace eqlab::smt
