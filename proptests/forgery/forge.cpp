// The ways in which a certificate is spoilt. They know nothing of its kind.

#include <array>
#include <utility>

#include "forgery/forgery.hpp"

namespace eqlab::forgery {
namespace {

/// A place in a certificate, reached by a random walk, which favours places near the top.
struct Spot {
  Json* value;
  /// The same place in the other certificate, if it has one.
  const Json* twin;
  /// The walk's position in the outermost list: the number of a state, or of a node of a DAG.
  std::optional<std::size_t> owner;
};

bool holds_parts(const Json& value) { return value.is_structured() && !value.empty(); }

Json::iterator some_part(Json& value, Rng& rng) {
  return std::next(value.begin(), static_cast<std::ptrdiff_t>(rng.below(value.size())));
}

/// Walks down to a leaf, or stops at each level with chance 1 in `stop`, if that is not 0.
Spot wander(Json& forged, const Json& other, std::uint64_t stop, Rng& rng) {
  const char* half = rng.below(2) == 0 ? "statement" : "evidence";
  Spot spot{&forged[half], &other[half], std::nullopt};
  while (holds_parts(*spot.value) && (stop == 0 || rng.below(stop) != 0)) {
    const auto part = some_part(*spot.value, rng);
    const Json* twin = std::exchange(spot.twin, nullptr);
    if (spot.value->is_array()) {
      const auto i = static_cast<std::size_t>(part - spot.value->begin());
      if (!spot.owner) spot.owner = i;
      if (twin != nullptr && twin->is_array() && i < twin->size()) spot.twin = &(*twin)[i];
    } else if (twin != nullptr && twin->contains(part.key())) {
      spot.twin = &(*twin)[part.key()];
    }
    spot.value = &*part;
  }
  return spot;
}

bool is_fraction(const Json& value) {
  return value.is_string() &&
         value.get<std::string>().find_first_not_of("-/0123456789") == std::string::npos;
}

/// Another value, probability, bound, label, index or word.
Json changed(const Json& leaf, Rng& rng) {
  if (leaf.is_boolean()) return !leaf.get<bool>();
  if (leaf.is_number()) return leaf.get<std::int64_t>() + (leaf == 0 || rng.below(2) == 0 ? 1 : -1);
  if (is_fraction(leaf)) {
    const Rational value = stated_number(leaf);
    const std::array<Rational, 8> nearby = {value + 1,
                                            value - 1,
                                            value / 2,
                                            1 - value,
                                            -value,
                                            0,
                                            value + power(10, -30),
                                            value - power(10, -30)};
    return json_of(nearby[rng.below(nearby.size())]);
  }
  static const std::vector<Json> synonyms = {
      {"full", "bandit"},
      {"accepted", "identified"},
      {"fixed", "adaptive", "uniform"},
      {"consistent", "class"},
      {"lowest", "highest", "uniform"},
      {"ldim", "halving", "elimination"},
      {"ldim", "vc", "bandit-ldim", "randomized-ldim"},
      {"holds", "refuted", "not-applicable"},
      {"random", "worst-case"},
      {"minimax", "halving-minimax", "score", "max-min", "random-consistent", "posterior", "soa"}};
  std::vector<Json> choices;
  for (const Json& words : synonyms) {
    if (std::find(words.begin(), words.end(), leaf) == words.end()) continue;
    std::copy_if(words.begin(), words.end(), std::back_inserter(choices),
                 [&](const Json& word) { return word != leaf; });
  }
  return choices.empty() ? Json("1") : choices[rng.below(choices.size())];
}

void replace_everywhere(Json& value, const Json& from, const Json& to) {
  if (value == from) {
    value = to;
  } else if (value.is_structured()) {
    for (Json& part : value) replace_everywhere(part, from, to);
  }
}

/// Keeps the sum of two entries of a list, but makes one of them negative.
void overdraw(Json& list, Rng& rng) {
  Json& from = *some_part(list, rng);
  Json& to = *some_part(list, rng);
  if (!is_fraction(from) || !is_fraction(to)) return;
  to = json_of(stated_number(to) + stated_number(from) + 1);
  from = "-1";
}

void spoil_leaf(Json& forged, const Spot& spot, Rng& rng) {
  static const Json nonsense = {-1,   70'000,  4'294'967'296, 1e300,         0.5,           nullptr,
                                true, "1 /2x", "1e999999999", Json::array(), Json::object()};
  Json& leaf = *spot.value;
  switch (rng.below(8)) {
    case 0:  // Out of range, or of the wrong type.
      leaf = nonsense[rng.below(nonsense.size())];
      break;
    case 1:  // A cycle, if this is an edge: back to its own node or to the first.
      leaf = leaf.is_number() ? Json(rng.below(2) * spot.owner.value_or(0)) : changed(leaf, rng);
      break;
    case 2:  // The same lie in the statement and in the evidence.
      if (is_fraction(leaf)) return replace_everywhere(forged, Json(leaf), changed(leaf, rng));
      [[fallthrough]];
    default:
      leaf = leaf.is_number_float() ? Json(0) : changed(leaf, rng);
  }
}

void spoil_structure(const Spot& spot, Rng& rng) {
  Json& value = *spot.value;
  const std::uint64_t way = rng.below(7);
  if (way < 2 && spot.twin != nullptr) {
    value = *spot.twin;
  } else if (!holds_parts(value)) {
    value = Json::array();
  } else if (way < 4) {  // A dropped branch, state, target or key.
    value.erase(some_part(value, rng));
  } else if (way == 4) {
    std::swap(*some_part(value, rng), *some_part(value, rng));
  } else if (value.is_object()) {
    value["extra"] = "1";
  } else if (way == 5) {
    value.push_back(Json(*some_part(value, rng)));
  } else {
    overdraw(value, rng);
  }
}

}  // namespace

std::string forge(const Json& genuine, const Json& other, Rng& rng) {
  if (rng.below(40) == 0) {  // Truncated, or empty.
    const std::string text = genuine.dump();
    return text.substr(0, rng.below(4) == 0 ? 0 : rng.below(text.size()));
  }
  Json forged = genuine;
  for (std::uint64_t left = rng.below(4) == 0 ? 2 + rng.below(2) : 1; left > 0 || forged == genuine;
       left -= left > 0 ? 1 : 0) {
    if (rng.below(3) == 0) {
      spoil_structure(wander(forged, other, 3, rng), rng);
    } else {
      spoil_leaf(forged, wander(forged, other, 0, rng), rng);
    }
  }
  return forged.dump();
}

}  // namespace eqlab::forgery
