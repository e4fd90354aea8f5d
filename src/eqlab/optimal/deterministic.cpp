#include <algorithm>
#include <utility>

#include "eqlab/core/errors.hpp"
#include "eqlab/optimal/solvers.hpp"
#include "eqlab/optimal/target_game.hpp"

namespace eqlab::planning {
namespace {

/// Branch and price over deterministic learners. A case fixes the queries after some transcripts,
/// and the randomized learners that complete it bound it from below.
class CaseSearch {
 public:
  CaseSearch(Rules& rules, Optimum& result)
      : result_(result),
        graph_(rules, std::vector<Integer>(rules.targets().size(), 1), false),
        book_(graph_),
        tree_{{{0, rules.targets().size()}}} {}

  void run() {
    Rules& rules = graph_.rules();
    const std::vector<Rational> nothing(rules.targets().size());
    try {
      if (rules.horizons().front() == 0) {
        TargetGame game = game_of(nothing, {0});
        game.add_unsearched();
        keep_best(game, {0});
        if (!start_from_randomized()) return finish();
      }
      explore(nothing, {0}, nullptr);
      result_.stopped = "a refuted query can be repeated without end";
      if (least_ > result_.value.lower) {
        result_.value.lower = least_;
        result_.bounds.clear();
        for (const auto& proof : proofs_) result_.bounds.push_back(bayes_bound(graph_, *proof));
        result_.cases = std::move(cases_);
      }
    } catch (const LimitReached& limit) {
      result_.stopped = limit.what();
    }
    finish();
  }

 private:
  /// A transcript of the partial learner. Once decided, it has a child for each edge of its move.
  struct Fork {
    Transcript transcript;
    const BeliefGraph::Move* move = nullptr;
    std::size_t first_child = 0;
  };
  using Open = std::vector<std::size_t>;

  void finish() {
    result_.states += graph_.size();
    if (best_ != kNone) result_.plan = book_.plan({{best_, 1}});
  }

  /// Takes the lower bound of randomized learners, whose solver has bounds whenever it is stopped.
  /// False if there is no need, or no budget, to go on.
  bool start_from_randomized() {
    const Rational upper = result_.value.upper;
    solve_fixed(graph_.rules(), result_);
    result_.value.upper = upper;
    result_.plan = {};
    return result_.stopped.empty() && !result_.value.exact();
  }

  TargetGame game_of(const std::vector<Rational>& paid, const Open& open) {
    std::vector<Transcript> transcripts;
    for (const std::size_t fork : open) transcripts.push_back(tree_[fork].transcript);
    return {graph_, book_, paid, std::move(transcripts)};
  }

  std::size_t assemble(std::size_t fork, const Open& open, const std::vector<std::size_t>& steps) {
    const auto found = std::ranges::find(open, fork);
    if (found != open.end()) return steps[found - open.begin()];
    std::vector<std::size_t> next(tree_[fork].move->edges.size());
    for (std::size_t i = 0; i < next.size(); ++i) {
      next[i] = assemble(tree_[fork].first_child + i, open, steps);
    }
    return book_.join(tree_[fork].transcript.node, *tree_[fork].move, next);
  }

  /// Every completion is a deterministic learner.
  void keep_best(const TargetGame& game, const Open& open) {
    const TargetGame::Completion& latest = game.completions().back();
    const Rational& worst = *std::ranges::max_element(latest.costs);
    if (worst > result_.value.upper || (worst == result_.value.upper && best_ != kNone)) return;
    best_ = assemble(0, open, latest.steps);
    result_.value.upper = worst;
  }

  std::size_t add_case(Case added) {
    if (!graph_.rules().options().certify) return 0;
    cases_.push_back(std::move(added));
    return cases_.size() - 1;
  }

  std::size_t close(const PriorBound& bound) {
    least_ = std::min(least_, bound.value);
    if (!graph_.rules().options().certify) return 0;
    const std::size_t number = std::ranges::find(proofs_, bound.proof) - proofs_.begin();
    if (number == proofs_.size()) proofs_.push_back(bound.proof);
    return add_case({0, {}, number});
  }

  /// Solves the game, or stops once a prior shows that it cannot beat the best learner so far.
  PriorBound relax(TargetGame& game, const Open& open) {
    for (double tried = 0;;) {
      const bool guessed = game.guess(kToTheEnd);
      keep_best(game, open);
      const double hopeless = std::max(tried, Chance::of(result_.value.upper).rough + 1e-9);
      if (guessed && game.centre_cost() <= hopeless) continue;
      tried = game.centre_cost();
      PriorBound bound = game.prove(guessed ? game.centre() : game.solution().row, kToTheEnd);
      keep_best(game, open);
      if (bound.value >= std::min(result_.value.upper, game.solution().value)) return bound;
    }
  }

  /// The likeliest transcript after which the learners of the optimal mixture differ.
  std::size_t disputed(const TargetGame& game, const Open& open) const {
    std::size_t chosen = kNone;
    for (std::size_t i = 0; i < open.size(); ++i) {
      std::size_t step = kNone;
      for (std::size_t j = 0; j < game.completions().size(); ++j) {
        if (game.solution().column[j] == 0) continue;
        const std::size_t other = std::exchange(step, game.completions()[j].steps[i]);
        if (other != kNone && other != step &&
            (chosen == kNone ||
             tree_[open[i]].transcript.mass > tree_[open[chosen]].transcript.mass)) {
          chosen = i;
        }
      }
    }
    return chosen;
  }

  /// Makes `move` at `fork`, and returns `others` with its children.
  Open decide(std::size_t fork, const BeliefGraph::Move& move, std::size_t first_child,
              Open others) {
    tree_.resize(first_child);
    tree_[fork].move = &move;
    tree_[fork].first_child = first_child;
    for (const BeliefGraph::Edge& edge : move.edges) {
      others.push_back(tree_.size());
      tree_.push_back({{edge.node, tree_[fork].transcript.mass * edge.chance.exact}});
    }
    return others;
  }

  std::size_t explore(std::vector<Rational> paid, Open open, const PriorBound* above) {
    TargetGame game = game_of(paid, open);
    if (above != nullptr) {
      const PriorBound inherited = game.bound(above->proof, kToTheEnd);
      if (inherited.value >= result_.value.upper) return close(inherited);
      game.set_centre(normalised(above->proof->tilt()));
    }
    const PriorBound bound = relax(game, open);
    if (above == nullptr) adopt(bound, graph_, result_);
    if (bound.value >= result_.value.upper) return close(bound);
    const std::size_t place = disputed(game, open);
    const std::size_t fork = open[place];
    const BeliefGraph::Node& node = graph_.expanded(tree_[fork].transcript.node);
    if (repeats(fork) > kMostRepeats) return close(bound);

    open.erase(open.begin() + static_cast<std::ptrdiff_t>(place));
    for (std::size_t i = 0; i < node.targets.size(); ++i) {
      paid[node.targets[i]] += tree_[fork].transcript.mass * node.weights[i] / node.mass;
    }
    const std::size_t first_child = tree_.size();
    std::vector<std::pair<Rational, std::size_t>> order;
    for (const BeliefGraph::Move& move : node.moves) {
      const TargetGame after = game_of(paid, decide(fork, move, first_child, open));
      order.emplace_back(after.bound(bound.proof, kToTheEnd).value, order.size());
    }
    std::ranges::sort(order);
    const std::size_t number = add_case({place});
    for (const auto& [ignored, i] : order) {
      const std::size_t below =
          explore(paid, decide(fork, node.moves[i], first_child, open), &bound);
      if (!cases_.empty()) cases_[number].queries.emplace_back(node.moves[i].query, below);
    }
    tree_[fork].move = nullptr;
    return number;
  }

  /// How many decided transcripts have the belief of this one.
  [[nodiscard]] std::ptrdiff_t repeats(std::size_t fork) const {
    return std::ranges::count_if(tree_, [&](const Fork& other) {
      return other.move != nullptr && other.move->idle &&
             other.transcript.node == tree_[fork].transcript.node;
    });
  }

  /// Idle moves make the cases infinite in number. Past this many, a case keeps its bound.
  static constexpr std::ptrdiff_t kMostRepeats = 16;

  Optimum& result_;
  BeliefGraph graph_;
  PlanBook book_;
  std::vector<Fork> tree_;
  std::size_t best_ = kNone;
  /// The least bound of a closed case.
  Rational least_ = result_.value.upper;
  std::vector<Case> cases_;
  std::vector<std::shared_ptr<Bayes<Rational>>> proofs_;
};

}  // namespace

void solve_fixed_deterministic(Rules& rules, Optimum& result) { CaseSearch(rules, result).run(); }

}  // namespace eqlab::planning
