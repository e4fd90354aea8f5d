#pragma once

#include <map>
#include <vector>

#include "eqlab/core/hypothesis_class.hpp"

namespace eqlab {

/// A tree of instances whose edges carry labels (BLMMN Example 2). A shattered tree is one with
/// two edges at each inner node. Node 0 is the root, and children come after their parents.
struct DecisionTree {
  struct Node {
    /// Unused at a leaf.
    std::size_t instance = 0;
    /// Label to node number; empty at a leaf.
    std::map<Label, std::size_t> children;
    friend bool operator==(const Node&, const Node&) = default;
  };
  std::vector<Node> nodes{Node{}};
  friend bool operator==(const DecisionTree&, const DecisionTree&) = default;
};

}  // namespace eqlab
