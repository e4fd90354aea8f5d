#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace eqlab {

/// The parts of `text` between separators, without the blanks around each.
[[nodiscard]] std::vector<std::string> split(std::string_view text, char separator);

/// Reads a whole number in [least, most], in base ten. Throws InputError on anything else.
[[nodiscard]] std::uint64_t parse_count(std::string_view text, std::uint64_t least = 0,
                                        std::uint64_t most = UINT64_MAX);

/// "1 query", "3 queries". The plural defaults to the singular with an s.
[[nodiscard]] std::string counted(std::size_t count, std::string_view singular,
                                  std::string_view plural = {});

}  // namespace eqlab
