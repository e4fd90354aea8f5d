#pragma once

#include <climits>
#include <cstdint>
#include <vector>

#include "eqlab/core/budget.hpp"
#include "eqlab/dimension/space_keys.hpp"

namespace eqlab {

/// Proven bounds on the depth of version spaces. When memory is tight it forgets them all.
class DepthMemo {
 public:
  struct Bounds {
    int lower = 0;
    int upper = INT_MAX;
  };

  explicit DepthMemo(Budget& budget) : budget_(budget) {}

  [[nodiscard]] Bounds find(const SpaceKey& key) const;
  /// The bounds to update, valid until the next call.
  [[nodiscard]] Bounds& at(const SpaceKey& key);

 private:
  struct Slot {
    const std::uint64_t* key = nullptr;
    std::uint32_t length = 0;
    std::uint32_t hash = 0;
    Bounds bounds;
  };

  /// The slot that holds the key, or the free one where it belongs.
  [[nodiscard]] std::size_t slot_of(const SpaceKey& key, std::uint32_t hash) const;
  void make_room(std::size_t length);

  Budget& budget_;
  std::vector<Slot> slots_;
  std::size_t filled_ = 0;
  /// The keys. A block never grows past its capacity, so they never move.
  std::vector<std::vector<std::uint64_t>> blocks_;
};

}  // namespace eqlab
