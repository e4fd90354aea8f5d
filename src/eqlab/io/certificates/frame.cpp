#include "eqlab/io/certificates/frame.hpp"

namespace eqlab {
namespace {

Json certified_labels(std::span<const Label> labels) {
  return Json::array_t(labels.begin(), labels.end());
}

Json certified_tree(const DecisionTree& tree, std::size_t node) {
  if (tree.nodes[node].children.empty()) return Json::object();
  Json children;
  for (const auto& [label, child] : tree.nodes[node].children) {
    children[std::to_string(label)] = certified_tree(tree, child);
  }
  return {{"instance", tree.nodes[node].instance}, {"children", std::move(children)}};
}

Json certified_entry(const AdversarySpec::Entry& entry) {
  Json instances = Json::object();
  for (const auto& [x, probability] : entry.response.counterexamples) {
    if (probability != 0) instances[std::to_string(x)] = json_of(probability);
  }
  Json result = {
      {"hypothesis", entry.hypothesis}, {"target", entry.target}, {"instances", instances}};
  if (entry.response.accept != 0) result["accept"] = json_of(entry.response.accept);
  return result;
}

Json certified_adversary(const AdversarySpec& spec) {
  Json result = {{"kind", spec.kind}};
  if (spec.kind == "random") {
    if (!spec.weights.empty()) result["weights"] = json_of(spec.weights);
  } else if (spec.kind == "orders") {
    for (const auto& [order, probability] : spec.orders) {
      result["orders"].push_back({{"order", order}, {"probability", json_of(probability)}});
    }
  } else if (spec.kind == "tree") {
    result["tree"] = certified_tree(spec.tree, 0);
  } else if (spec.kind == "table") {
    Json& pairs = result["pairs"] = Json::array();
    for (const AdversarySpec::Entry& entry : spec.entries) pairs.push_back(certified_entry(entry));
  } else if (spec.kind == "rounds") {
    for (const AdversarySpec& part : spec.parts)
      result["cycle"].push_back(certified_adversary(part));
  } else if (spec.kind == "after") {
    result["default"] = certified_adversary(spec.parts[0]);
    Json& by_last = result["last_query"] = Json::object();
    for (std::size_t i = 0; i < spec.last_queries.size(); ++i) {
      by_last[std::to_string(spec.last_queries[i])] = certified_adversary(spec.parts[i + 1]);
    }
  }
  return result;
}

}  // namespace

Json certificate(Json statement, Json evidence) {
  return {{"format", "eqlab-certificate"},
          {"version", 1},
          {"statement", std::move(statement)},
          {"evidence", evidence.is_null() ? Json::object() : std::move(evidence)}};
}

Json bundle_certificate(std::vector<Json> parts) {
  Json statements = Json::array();
  Json proofs = Json::array();
  for (Json& part : parts) {
    statements.push_back(std::move(part["statement"]));
    proofs.push_back(std::move(part["evidence"]));
  }
  return certificate({{"kind", "bundle"}, {"parts", std::move(statements)}},
                     {{"parts", std::move(proofs)}});
}

std::string certificate_text(const Json& whole) { return whole.dump() + "\n"; }

Json statement_about(std::string_view kind, const HypothesisClass& cls) {
  Json rows = Json::array();
  for (std::size_t h = 0; h < cls.hypotheses(); ++h) rows.push_back(certified_labels(cls.row(h)));
  return {{"kind", kind}, {"class", {{"rows", std::move(rows)}}}};
}

Json statement_about(std::string_view kind, const HypothesisClass& cls,
                     const AdversarySpec& adversary, Feedback feedback) {
  Json statement = statement_about(kind, cls);
  statement["adversary"] = certified_adversary(adversary);
  statement["feedback"] = feedback == Feedback::kBandit ? "bandit" : "full";
  return statement;
}

Json certified_position(const Position& position) {
  Json result = {{"space", position.space.members()}};
  if (position.history.round != 0) result["round"] = position.history.round;
  if (position.history.last_query != History::kNone) result["last"] = position.history.last_query;
  return result;
}

Json certified_query(const Query& query, const HypothesisClass& cls) {
  if (const std::optional<std::size_t> row = query.hypothesis()) return *row;
  return certified_labels(query.labels(cls));
}

}  // namespace eqlab
