#include "eqlab/core/bitset.hpp"

#include "eqlab/core/kernel.hpp"

namespace eqlab {
namespace {

EQLAB_KERNEL std::size_t count_common(const std::uint64_t* a, const std::uint64_t* b,
                                      std::size_t words) {
  std::size_t total = 0;
  for (std::size_t i = 0; i < words; ++i) total += std::popcount(a[i] & b[i]);
  return total;
}

}  // namespace

Bitset Bitset::full(std::size_t universe) {
  Bitset set(universe);
  std::fill(set.words_.begin(), set.words_.end(), ~std::uint64_t{0});
  if (universe % 64 != 0) set.words_.back() >>= 64 - universe % 64;
  return set;
}

Bitset Bitset::of(std::size_t universe, std::span<const std::size_t> members) {
  Bitset set(universe);
  for (const std::size_t member : members) set.insert(member);
  return set;
}

std::size_t Bitset::size() const { return common(*this); }

std::size_t Bitset::common(const Bitset& other) const {
  return count_common(words_.data(), other.words_.data(), words_.size());
}

std::size_t Bitset::first() const {
  for (std::size_t i = 0; i < words_.size(); ++i) {
    if (words_[i] != 0) return 64 * i + std::countr_zero(words_[i]);
  }
  return universe_;
}

std::vector<std::size_t> Bitset::members() const {
  std::vector<std::size_t> list;
  list.reserve(size());
  for (std::size_t i = 0; i < words_.size(); ++i) {
    for (std::uint64_t word = words_[i]; word != 0; word &= word - 1) {
      list.push_back(64 * i + std::countr_zero(word));
    }
  }
  return list;
}

bool Bitset::subset_of(const Bitset& other) const {
  for (std::size_t i = 0; i < words_.size(); ++i) {
    if ((words_[i] & ~other.words_[i]) != 0) return false;
  }
  return true;
}

std::size_t Bitset::hash() const {
  std::size_t seed = universe_;
  for (const std::uint64_t word : words_) seed = mix_hash(seed, word);
  return seed;
}

Bitset& Bitset::operator&=(const Bitset& other) {
  for (std::size_t i = 0; i < words_.size(); ++i) words_[i] &= other.words_[i];
  return *this;
}

Bitset& Bitset::operator|=(const Bitset& other) {
  for (std::size_t i = 0; i < words_.size(); ++i) words_[i] |= other.words_[i];
  return *this;
}

Bitset& Bitset::operator-=(const Bitset& other) {
  for (std::size_t i = 0; i < words_.size(); ++i) words_[i] &= ~other.words_[i];
  return *this;
}

}  // namespace eqlab
