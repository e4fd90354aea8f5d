#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "eqlab/core/hypothesis_class.hpp"

namespace eqlab {

struct FamilyDescription {
  std::string_view name;
  /// Such as "subsets:m,s".
  std::string_view syntax;
  std::string_view summary;
};

[[nodiscard]] std::vector<FamilyDescription> families();

/// True if `text` starts with the name of a family, whatever its parameters.
[[nodiscard]] bool is_family(std::string_view text);

/// The class that "cube:3", "ad-example" or a product such as "cube:2*singletons:3" names.
/// Throws InputError on an unknown name, bad parameters, or a class past the limits.
[[nodiscard]] HypothesisClass make_family(std::string_view text, std::uint64_t seed = 0);

}  // namespace eqlab
