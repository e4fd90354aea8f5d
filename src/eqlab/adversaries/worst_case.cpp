// The counterexample that leaves the most rows, the lowest on ties. It is not symmetric.

#include "eqlab/adversaries/kinds.hpp"

namespace eqlab::adversary {
namespace {

class WorstCaseAdversary final : public Adversary {
 public:
  explicit WorstCaseAdversary(const HypothesisClass& cls) : cls_(cls) {}

  [[nodiscard]] Response respond(const Query& query, std::size_t target,
                                 const Position& position) const override {
    const std::span<const Label> asked = query.labels(cls_);
    const VersionSpace& space = position.space;
    std::optional<std::size_t> best;
    std::size_t most = 0;
    for (std::size_t x = 0; x < cls_.instances(); ++x) {
      if (asked[x] == cls_.label(target, x)) continue;
      const std::size_t left = position.feedback == Feedback::kFull
                                   ? space.common(cls_.with_label(x, cls_.label(target, x)))
                                   : space.size() - space.common(cls_.with_label(x, asked[x]));
      if (!best || left > most) {
        best = x;
        most = left;
      }
    }
    return best ? Response::certain(*best) : Response::accepted();
  }

  [[nodiscard]] bool reads_version_space() const override { return true; }

 private:
  const HypothesisClass& cls_;
};

}  // namespace

std::unique_ptr<Adversary> make_worst_case(const HypothesisClass& cls,
                                           const AdversarySpec& /*spec*/) {
  return std::make_unique<WorstCaseAdversary>(cls);
}

}  // namespace eqlab::adversary
