#pragma once

#include "eqlab/testing/generators.hpp"
#include "forgery/forgery.hpp"
#include "reference/interaction.hpp"

/// What the kinds about an adversary share.
namespace eqlab::forgery {

/// One of `choices`, evenly at any size.
template <class T>
[[nodiscard]] T draw_one_of(std::initializer_list<T> choices) {
  return *rc::gen::elementOf(std::vector<T>(choices));
}

/// A small class with an adversary, often random and sometimes not symmetric.
[[nodiscard]] testing::Scenario draw_scenario();
[[nodiscard]] Ties draw_ties();

/// The start of the interaction that a statement is about.
struct StatedStart {
  explicit StatedStart(const Json& statement);
  StatedStart(const StatedStart&) = delete;

  HypothesisClass cls;
  AdversarySpec adversary;
  reference::Past past;
};

[[nodiscard]] Ties::Rule stated_ties(const Json& ties);
[[nodiscard]] Rational mean_count(const std::map<std::size_t, Rational>& counts);

/// Whether a statement about `learner` leaves its play open: it is minimax on some game of positive
/// value with several optimal strategies, of which the plain learner knows only one.
[[nodiscard]] bool play_is_open(const reference::Past& past, const std::string& learner);

}  // namespace eqlab::forgery
