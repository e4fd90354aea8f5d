#include "eqlab/analysis/shape.hpp"

#include <array>
#include <numeric>

namespace eqlab {
namespace {

constexpr std::size_t kByteLabels = 255;

void append_varint(std::string& bytes, std::uint64_t value) {
  for (; value >= 128; value >>= 7) bytes += static_cast<char>(value % 128 + 128);
  bytes += static_cast<char>(value);
}

}  // namespace

std::optional<ShapeNamer> ShapeNamer::of(const Environment& environment) {
  const std::span<const Integer> weights = environment.adversary.weights();
  if (weights.empty() || environment.cls.labels() > kByteLabels ||
      std::accumulate(weights.begin(), weights.end(), Integer()) > UINT64_MAX) {
    return std::nullopt;
  }
  std::vector<std::uint64_t> small;
  for (const Integer& weight : weights) small.push_back(weight.convert_to<std::uint64_t>());
  return ShapeNamer(environment.cls, std::move(small));
}

std::string ShapeNamer::name(const VersionSpace& space) const {
  const std::vector<std::size_t> rows = space.members();
  // Each splitting column, with its labels numbered in order of first use.
  std::string bytes(rows.size() * cls_->instances(), '\0');
  std::vector<std::pair<std::string_view, std::uint64_t>> columns;
  std::array<unsigned char, kByteLabels> numbers{};
  for (std::size_t x = 0; x < cls_->instances(); ++x) {
    char* column = &bytes[columns.size() * rows.size()];
    std::fill_n(numbers.begin(), cls_->labels(), 0);
    unsigned char used = 0;
    for (std::size_t i = 0; i < rows.size(); ++i) {
      unsigned char& number = numbers[cls_->label(rows[i], x)];
      if (number == 0) number = ++used;
      column[i] = static_cast<char>(number);
    }
    if (used > 1) columns.emplace_back(std::string_view(column, rows.size()), weights_[x]);
  }
  std::ranges::sort(columns);
  std::size_t distinct = 0;
  for (const auto& column : columns) {
    if (distinct > 0 && columns[distinct - 1].first == column.first) {
      columns[distinct - 1].second += column.second;
    } else {
      columns[distinct++] = column;
    }
  }
  columns.resize(distinct);
  std::uint64_t divisor = 0;
  for (const auto& column : columns) divisor = std::gcd(divisor, column.second);
  std::string name;
  append_varint(name, rows.size());
  for (const auto& [column, weight] : columns) {
    name += column;
    append_varint(name, weight / divisor);
  }
  return name;
}

}  // namespace eqlab
