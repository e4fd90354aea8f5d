// Ldim(V) <= log2 |V|, straight from BLMMN Definition 3, with a symbolic tree. The other encodings
// take this fact as a lemma, so this one shares nothing with them.

#include <fmt/format.h>

#include <bit>
#include <vector>

#include "smt/claims.hpp"

namespace eqlab::smt {
namespace {

/// The rows of V whose path leads to one node of the tree.
struct TreeNode {
  Terms reached;
  z3::expr count;
};

TreeNode tree_node(Proof& proof, const Terms& reached) {
  Terms ones;
  for (const z3::expr& row : reached) ones.push_back(proof.indicator(row));
  return {reached, proof.sum(ones)};
}

/// Gives `node` any instance and any two labels, and appends its children to `next`.
/// Returns that together they hold no more rows than it does.
Fact branch(Proof& proof, const Space& space, const TreeNode& node, std::size_t number,
            std::vector<TreeNode>& next) {
  z3::context& context = proof.context();
  const z3::sort labels = space.label[0][0].get_sort();
  const z3::expr a = context.constant(fmt::format("left_{}", number).c_str(), labels);
  const z3::expr b = context.constant(fmt::format("right_{}", number).c_str(), labels);
  const Fact distinct = proof.assume(!(a == b));
  Terms left;
  Terms right;
  Facts apart;
  for (std::size_t r = 0; r < space.rows(); ++r) {
    // The node asks the last instance that is chosen, or instance 0 if none is.
    Terms asked{space.label[r][0]};
    for (std::size_t x = 1; x < space.instances(); ++x) {
      const z3::expr chosen = context.bool_const(fmt::format("asks_{}_{}", number, x).c_str());
      asked.push_back(z3::ite(chosen, space.label[r][x], asked.back()));
    }
    const z3::expr& label = asked.back();
    left.push_back(node.reached[r] && label == a);
    right.push_back(node.reached[r] && label == b);
    apart.push_back(proof.derive(
        proof.indicator(left[r]) + proof.indicator(right[r]) <= proof.indicator(node.reached[r]),
        {distinct}));
  }
  next.push_back(tree_node(proof, left));
  next.push_back(tree_node(proof, right));
  return proof.derive(next[next.size() - 2].count + next.back().count <= node.count, apart);
}

/// A node that some row reaches has a count of at least 1.
Fact occupied_counts(Proof& proof, const TreeNode& node) {
  Facts rows;
  for (const z3::expr& row : node.reached) {
    rows.push_back(proof.derive(proof.indicator(row) >= 0, {}));
  }
  return proof.derive(z3::implies(proof.any(node.reached), node.count >= 1), rows);
}

}  // namespace

void state_ldim_log(Proof& proof, const Space& space, Variant variant) {
  const auto deepest = static_cast<unsigned>(std::bit_width(space.rows()));
  proof.name_lemma(
      fmt::format("truncation: a deeper shattered tree contains one of depth {}", deepest));
  std::vector<TreeNode> level{tree_node(proof, space.member)};
  const z3::expr size = level.front().count;
  Facts branchings;
  Terms counts;
  Terms claims;
  Facts steps;
  for (unsigned depth = 0;; ++depth) {
    Terms shattered;
    Facts known = branchings;
    for (const TreeNode& node : level) {
      counts.push_back(node.count);
      shattered.push_back(proof.any(node.reached));
      known.push_back(occupied_counts(proof, node));
    }
    const z3::expr leaves = proof.context().real_val(1U << depth);
    claims.push_back(z3::implies(proof.all(shattered), at_most(leaves, size, variant)));
    steps.push_back(proof.derive(claims.back(), known, counts));
    if (depth == deepest) break;
    std::vector<TreeNode> next;
    for (const TreeNode& node : level) {
      branchings.push_back(branch(proof, space, node, branchings.size(), next));
    }
    level = std::move(next);
  }
  proof.conclude(proof.all(claims), steps);
}

}  // namespace eqlab::smt
