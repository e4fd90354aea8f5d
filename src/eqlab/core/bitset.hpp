#pragma once

#include <algorithm>
#include <bit>
#include <boost/container/small_vector.hpp>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace eqlab {

/// Folds `value` into a running hash.
[[nodiscard]] constexpr std::size_t mix_hash(std::size_t seed, std::uint64_t value) {
  const std::uint64_t product = (std::rotl<std::uint64_t>(seed, 23) ^ value) * 0x9E3779B97F4A7C15;
  return product ^ (product >> 29);
}

/// A subset of {0, ..., universe - 1}. Binary operations need equal universes.
class Bitset {
 public:
  Bitset() = default;
  /// The empty subset.
  explicit Bitset(std::size_t universe) : words_((universe + 63) / 64, 0), universe_(universe) {}
  [[nodiscard]] static Bitset full(std::size_t universe);
  [[nodiscard]] static Bitset of(std::size_t universe, std::span<const std::size_t> members);

  [[nodiscard]] std::size_t universe() const { return universe_; }
  /// The number of members.
  [[nodiscard]] std::size_t size() const;
  [[nodiscard]] bool empty() const {
    return std::all_of(words_.begin(), words_.end(), [](std::uint64_t word) { return word == 0; });
  }
  [[nodiscard]] bool contains(std::size_t i) const { return (words_[i / 64] >> (i % 64) & 1) != 0; }
  void insert(std::size_t i) { words_[i / 64] |= std::uint64_t{1} << (i % 64); }
  void erase(std::size_t i) { words_[i / 64] &= ~(std::uint64_t{1} << (i % 64)); }

  /// The lowest member, or universe() if there is none.
  [[nodiscard]] std::size_t first() const;
  /// The members in increasing order.
  [[nodiscard]] std::vector<std::size_t> members() const;
  /// The size of the intersection.
  [[nodiscard]] std::size_t common(const Bitset& other) const;
  [[nodiscard]] bool subset_of(const Bitset& other) const;
  [[nodiscard]] std::span<const std::uint64_t> words() const {
    return {words_.data(), words_.size()};
  }
  [[nodiscard]] std::size_t hash() const;

  Bitset& operator&=(const Bitset& other);
  Bitset& operator|=(const Bitset& other);
  Bitset& operator-=(const Bitset& other);
  friend Bitset operator&(Bitset a, const Bitset& b) { return std::move(a &= b); }
  friend Bitset operator|(Bitset a, const Bitset& b) { return std::move(a |= b); }
  friend Bitset operator-(Bitset a, const Bitset& b) { return std::move(a -= b); }
  friend bool operator==(const Bitset& a, const Bitset& b) { return a.words_ == b.words_; }
  /// Some fixed total order, for sorting.
  friend bool operator<(const Bitset& a, const Bitset& b) { return a.words_ < b.words_; }

 private:
  boost::container::small_vector<std::uint64_t, 2> words_;
  std::size_t universe_ = 0;
};

}  // namespace eqlab

template <>
struct std::hash<eqlab::Bitset> {
  std::size_t operator()(const eqlab::Bitset& set) const { return set.hash(); }
};
