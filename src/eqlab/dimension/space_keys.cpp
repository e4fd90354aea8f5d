#include "eqlab/dimension/space_keys.hpp"

namespace eqlab {

std::size_t SpaceKeyHash::operator()(const SpaceKey& key) const {
  std::size_t hash = key.size();
  for (const std::uint64_t word : key) hash = mix_hash(hash, word);
  return hash;
}

SpaceKeys::SpaceKeys(const HypothesisClass& cls, Budget& budget, std::uint64_t patience)
    : cls_(cls),
      parts_(all_parts(cls)),
      group_(cls, budget, patience),
      easy_work_(1000 * patience) {}

void SpaceKeys::start_question(const SparseSpace& root, bool may_be_easy) {
  work_by_rows_ = may_be_easy ? easy_work_ : 0;
  group_.start_question();
  root_ = &root;
  root_is_cut_out_.reset();
}

void SpaceKeys::write(const SparseSpace& space, SpaceKey& key) {
  if (group_.get() != nullptr && !root_is_cut_out_ && group_.work() >= work_by_rows_) {
    root_is_cut_out_ = is_cut_out_by_cells(*root_);
  }
  if (root_is_cut_out_.value_or(false)) {
    write_by_orbit(space, key);
  } else {
    write_by_rows(space, key);
  }
}

// A bitmap of the words that are not zero, then those words. The first bit, 0 here, tells the two
// kinds of key apart.
void SpaceKeys::write_by_rows(const SparseSpace& space, SpaceKey& key) const {
  std::size_t place = (cls_.hypotheses() + 63) / 64 / 64 + 1;
  key.assign(place + space.words().size(), 0);
  for (const auto& [bits, index] : space.words()) {
    key[(index + 1) / 64] |= std::uint64_t{1} << ((index + 1) % 64);
    key[place++] = bits;
  }
}

void SpaceKeys::write_by_orbit(const SparseSpace& space, SpaceKey& key) {
  CellGroup& group = *group_.get();
  group_.spend(group.cells().size() * (32 + space.words().size() / 2));
  count_cells(space);
  const CellGroup::Permutation& image = group.standardise(counts_);
  key.assign(group.cells().size() / 64 + 1, 0);
  key[0] = 1;
  std::size_t place = 1;
  for (const std::uint32_t cell : group.cells()) {
    key[place / 64] |= std::uint64_t{counts_[image[cell]] == 0} << (place % 64);
    ++place;
  }
}

void SpaceKeys::count_cells(const SparseSpace& space) {
  counts_.resize(parts_.size());
  std::size_t left = space.size();
  for (const std::uint32_t cell : group_.get()->cells()) {
    const bool last =
        cell + 1 == parts_.size() || parts_[cell + 1].instance != parts_[cell].instance;
    counts_[cell] = last || left == 0 ? left : space.common(parts_[cell].rows);
    left = last ? space.size() : left - counts_[cell];
  }
}

bool SpaceKeys::is_cut_out_by_cells(const SparseSpace& space) {
  count_cells(space);
  SparseSpace closure(cls_.all());
  std::size_t size = closure.size();
  for (const std::uint32_t cell : group_.get()->cells()) {
    if (counts_[cell] != 0) continue;
    size -= closure.common(parts_[cell].rows);
    closure.assign(closure, parts_[cell].rows, false, size);
  }
  return size == space.size();
}

}  // namespace eqlab
