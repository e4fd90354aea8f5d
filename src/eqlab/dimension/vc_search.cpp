#include "eqlab/dimension/vc_search.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

#include "eqlab/core/errors.hpp"

namespace eqlab {
namespace {

/// Ends the search in order, to start again with the symmetries.
struct GroupWasFound {};

}  // namespace

VcSearch::VcSearch(const HypothesisClass& cls, Budget& budget, std::uint64_t patience)
    : cls_(cls),
      parts_(all_parts(cls)),
      first_cell_(first_cells(cls)),
      group_(cls, budget, patience),
      all_instances_(cls.instances()) {
  require_two_labels(cls, "the VC dimension");
  std::iota(all_instances_.begin(), all_instances_.end(), 0);
}

VcDimension VcSearch::dimension() {
  const auto log2_rows =
      static_cast<std::size_t>(std::countr_zero(std::bit_floor(cls_.hypotheses())));
  std::size_t upper = std::min(cls_.instances(), log2_rows);
  Instances shattered;
  record_ = nullptr;
  try {
    while (shattered.size() < upper && find_shattered(shattered.size() + 1)) shattered = chosen_;
    upper = shattered.size();
  } catch (const LimitReached&) {  // NOLINT(bugprone-empty-catch): the bounds are the answer.
  }
  std::ranges::sort(shattered);
  return {{shattered.size(), upper}, shattered};
}

ThickSets VcSearch::refute(std::size_t size) {
  ThickSets proof;
  record_ = &proof;
  if (size <= cls_.instances() && cls_.hypotheses() >> size != 0) find_shattered(size);
  record_ = nullptr;
  if (!proof.sets.empty() && group_.get() != nullptr) proof.symmetries = group_.get()->generators();
  return proof;
}

bool VcSearch::find_shattered(std::size_t size) {
  size_ = size;
  chosen_.clear();
  group_.start_question();
  try {
    return extend_in_order({SparseSpace(cls_.all())}, all_instances_);
  } catch (const GroupWasFound&) {
    if (record_ != nullptr) record_->sets.clear();
    seen_ = {{{}, 0}};
    return extend_by_orbit({});
  }
}

VcSearch::Instances VcSearch::thick_extensions(const Blocks& blocks,
                                               std::span<const std::size_t> candidates) {
  const std::size_t least = (std::size_t{1} << size_) / (2 * blocks.size());
  Instances thick;
  for (const std::size_t x : candidates) {
    std::uint64_t steps = 0;
    const auto halves_are_large = [&](const SparseSpace& block) {
      steps += 8 + block.words().size();
      const std::size_t inside = block.common(parts_[first_cell_[x]].rows);
      return std::min(inside, block.size() - inside) >= least;
    };
    if (std::ranges::all_of(blocks, halves_are_large)) thick.push_back(x);
    group_.spend(steps);
  }
  return thick;
}

VcSearch::Blocks VcSearch::refined(const Blocks& blocks, std::size_t x) {
  const std::uint64_t* rows = parts_[first_cell_[x]].rows;
  Blocks halves;
  halves.reserve(2 * blocks.size());
  for (const SparseSpace& block : blocks) {
    group_.spend(100 + 4 * block.words().size());
    const std::size_t inside = block.common(rows);
    halves.emplace_back().assign(block, rows, true, inside);
    halves.emplace_back().assign(block, rows, false, block.size() - inside);
  }
  std::ranges::sort(halves, {}, &SparseSpace::size);
  return halves;
}

bool VcSearch::extend_in_order(const Blocks& blocks, const Instances& candidates) {
  const Instances thick = thick_extensions(blocks, candidates);
  if (group_.get() != nullptr) throw GroupWasFound{};
  if (record_ != nullptr) record_->sets.push_back({chosen_, {}});
  // A certificate lists even the sets that have too few instances left to grow on.
  const std::size_t spare = record_ != nullptr ? 0 : size_ - chosen_.size() - 1;
  for (auto x = thick.begin(); static_cast<std::size_t>(thick.end() - x) > spare; ++x) {
    chosen_.push_back(*x);
    if (chosen_.size() == size_) return true;
    if (extend_in_order(refined(blocks, *x), {x + 1, thick.end()})) return true;
    chosen_.pop_back();
  }
  return false;
}

/// Colours each cell by how it meets the blocks, whatever their order.
CellGroup::Word VcSearch::standard_word(const Blocks& blocks) {
  CellGroup& group = *group_.get();
  std::vector<std::uint64_t> colour(parts_.size());
  for (const SparseSpace& block : blocks) {
    group_.spend(group.instances().size() * (8 + block.words().size()));
    for (const std::size_t x : group.instances()) {
      const std::uint32_t cell = first_cell_[x];
      const std::size_t inside = block.common(parts_[cell].rows);
      colour[cell] += mix_hash(block.size(), inside);
      if (cls_.cells(x).size() == 1) continue;
      colour[cell + 1] += mix_hash(block.size(), block.size() - inside);
    }
  }
  group.standardise(colour);
  return group.word();
}

bool VcSearch::extend_by_orbit(const Instances& set) {
  const std::size_t number = seen_.at(set);
  if (record_ != nullptr) record_->sets.push_back({set, {}});
  Blocks blocks{SparseSpace(cls_.all())};
  for (const std::size_t x : set) blocks = refined(blocks, x);
  for (const std::size_t x : thick_extensions(blocks, all_instances_)) {
    Instances larger = set;
    larger.push_back(x);
    if (larger.size() == size_) {
      chosen_ = larger;
      return true;
    }
    CellGroup::Word word = standard_word(refined(blocks, x));
    for (std::size_t& y : larger) y = parts_[group_.get()->preimage(word, first_cell_[y])].instance;
    std::ranges::sort(larger);
    const auto [place, fresh] = seen_.try_emplace(larger, seen_.size());
    if (record_ != nullptr) record_->sets[number].edges.push_back({place->second, std::move(word)});
    if (fresh && extend_by_orbit(larger)) return true;
  }
  return false;
}

}  // namespace eqlab
