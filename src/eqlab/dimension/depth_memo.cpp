#include "eqlab/dimension/depth_memo.hpp"

#include <algorithm>

namespace eqlab {
namespace {

constexpr std::size_t kFirstMemoSlots = 16;
constexpr std::size_t kLargestMemoBlock = std::size_t{1} << 16;
/// A memo with fewer blocks is too small to be worth forgetting.
constexpr std::size_t kFewMemoBlocks = 12;

std::uint32_t memo_hash(const SpaceKey& key) {
  return static_cast<std::uint32_t>(mix_hash(SpaceKeyHash()(key), 0) >> 32);
}

}  // namespace

std::size_t DepthMemo::slot_of(const SpaceKey& key, std::uint32_t hash) const {
  for (std::size_t i = hash;; ++i) {
    i &= slots_.size() - 1;
    const Slot& slot = slots_[i];
    if (slot.key == nullptr) return i;
    if (slot.hash == hash && std::ranges::equal(key, std::span(slot.key, slot.length))) return i;
  }
}

DepthMemo::Bounds DepthMemo::find(const SpaceKey& key) const {
  return slots_.empty() ? Bounds{} : slots_[slot_of(key, memo_hash(key))].bounds;
}

DepthMemo::Bounds& DepthMemo::at(const SpaceKey& key) {
  make_room(key.size());
  const std::uint32_t hash = memo_hash(key);
  Slot& slot = slots_[slot_of(key, hash)];
  if (slot.key == nullptr) {
    std::vector<std::uint64_t>& block = blocks_.back();
    slot = {block.data() + block.size(), static_cast<std::uint32_t>(key.size()), hash, {}};
    block.insert(block.end(), key.begin(), key.end());
    ++filled_;
  }
  return slot.bounds;
}

void DepthMemo::make_room(std::size_t length) {
  const auto block_is_full = [&] {
    return blocks_.empty() || blocks_.back().size() + length > blocks_.back().capacity();
  };
  const auto table_is_full = [&] { return 3 * filled_ >= 2 * slots_.size(); };
  if (!block_is_full() && !table_is_full()) return;
  // Doubling the table trebles its memory for a moment.
  const std::size_t growth = table_is_full() ? 2 * slots_.size() * sizeof(Slot) >> 20 : 0;
  const auto limit = budget_.remaining().megabytes;
  if (blocks_.size() >= kFewMemoBlocks && limit &&
      (4 * growth > *limit || budget_.memory_is_tight())) {
    blocks_.clear();
    std::ranges::fill(slots_, Slot{});
    filled_ = 0;
  }
  if (block_is_full()) {
    const std::size_t doubled = blocks_.empty() ? 32 : 2 * blocks_.back().capacity();
    blocks_.emplace_back().reserve(std::max(length, std::min(doubled, kLargestMemoBlock)));
  }
  if (!table_is_full()) return;
  std::vector<Slot> larger(std::max(kFirstMemoSlots, 2 * slots_.size()));
  for (const Slot& slot : slots_) {
    if (slot.key == nullptr) continue;
    std::size_t i = slot.hash & (larger.size() - 1);
    while (larger[i].key != nullptr) i = (i + 1) & (larger.size() - 1);
    larger[i] = slot;
  }
  slots_.swap(larger);
}

}  // namespace eqlab
