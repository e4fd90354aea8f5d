#include "eqlab/adversaries/first_wrong_block.hpp"

#include <utility>

#include "eqlab/core/errors.hpp"

namespace eqlab {

AdversarySpec first_wrong_block_table(const HypothesisClass& cls, std::size_t width) {
  if (width == 0) throw InputError("a block needs at least one instance");
  AdversarySpec spec{.kind = "table"};
  for (std::size_t h = 0; h < cls.hypotheses(); ++h) {
    for (std::size_t c = 0; c < cls.hypotheses(); ++c) {
      if (c == h) continue;
      Response response;
      auto& wrong = response.counterexamples;
      for (std::size_t x = 0; x < cls.instances() && (wrong.empty() || x % width != 0); ++x) {
        if (cls.label(h, x) != cls.label(c, x)) wrong.push_back({x, 1});
      }
      for (Response::Counterexample& answer : wrong) answer.probability /= wrong.size();
      spec.entries.push_back({h, c, std::move(response)});
    }
  }
  return spec;
}

}  // namespace eqlab
