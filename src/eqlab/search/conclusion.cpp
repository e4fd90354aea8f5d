#include "eqlab/search/conclusion.hpp"

#include <algorithm>

namespace eqlab {
namespace {

/// Each size up to `last`, and whether it lies in one of the first `passes_ended` passes.
std::map<ClassSize, bool> sizes_ended(const Question& question, std::uint64_t passes_ended,
                                      std::optional<ClassSize> last) {
  std::map<ClassSize, bool> ended;
  std::uint64_t index = 0;
  for (const Enumeration& pass : question.passes({})) {
    for (std::size_t n = pass.hypotheses.least; n <= pass.hypotheses.most; ++n) {
      const ClassSize size{n, pass.instances};
      if (!last || size <= *last) ended[size] = index < passes_ended;
    }
    ++index;
  }
  return ended;
}

std::vector<SizeBand> bands_ended(const std::map<ClassSize, bool>& ended) {
  // For each number of instances, passes run by increasing number of hypotheses.
  std::map<std::size_t, CountRange> ranges;
  for (const auto& [size, done] : ended) {
    if (!done) continue;
    const CountRange only{size.hypotheses, size.hypotheses};
    ranges.try_emplace(size.instances, only).first->second.most = size.hypotheses;
  }
  std::vector<SizeBand> bands;
  bands.reserve(ranges.size());
  for (const auto& [instances, hypotheses] : ranges) bands.push_back({hypotheses, instances});
  return bands;
}

}  // namespace

Conclusion conclude(std::span<const SearchState> shards) {
  const Question& question = shards.front().question;
  Conclusion result{.complete = std::ranges::all_of(shards, &SearchState::finished),
                    .whole = shards.size() == shards.front().shard.count};
  std::uint64_t passes_ended = UINT64_MAX;
  for (const SearchState& shard : shards) {
    add_tallies(result.sizes, shard.tallies, question.keep);
    passes_ended = std::min(passes_ended, shard.begun - (shard.pending.empty() ? 0 : 1));
  }
  if (question.trials == 0) {
    const std::optional<ClassSize> refuted = first_refuted(result.sizes);
    const std::optional<ClassSize> last = question.keep_going ? std::nullopt : refuted;
    if (last) result.sizes.erase(result.sizes.upper_bound(*last), result.sizes.end());
    const std::map<ClassSize, bool> ended = sizes_ended(question, passes_ended, last);
    result.exhausted = bands_ended(ended);
    result.complete = true;
    result.smallest = refuted && result.whole && !question.sampled();
    for (const auto& [size, done] : ended) {
      result.complete &= done;
      const auto tally = result.sizes.find(size);
      const bool decided = done && (tally == result.sizes.end() || tally->second.undecided == 0);
      if (refuted && size < *refuted) result.smallest &= decided;
    }
  }
  for (auto& [size, tally] : result.sizes) {
    // Trials often shrink to the same class, written in different ways.
    if (question.trials > 0 && tally.refuted > 0) tally.counterexamples.resize(1);
    result.total.add(tally, question.keep);
  }
  return result;
}

}  // namespace eqlab
