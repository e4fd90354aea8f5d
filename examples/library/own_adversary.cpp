// Tests an adversary of your own: it returns the middle one of the instances that differ.

#include <eqlab/testing/conformance.hpp>

struct Median : eqlab::Adversary {
  explicit Median(const eqlab::HypothesisClass& of) : cls(of) {}

  [[nodiscard]] eqlab::Response respond(const eqlab::Query& query, std::size_t target,
                                        const eqlab::Position& /*position*/) const override {
    std::vector<std::size_t> differing;
    for (std::size_t x = 0; x < cls.instances(); ++x) {
      if (query.labels(cls)[x] != cls.label(target, x)) differing.push_back(x);
    }
    if (differing.empty()) return eqlab::Response::accepted();
    return eqlab::Response::certain(differing[differing.size() / 2]);
  }

  const eqlab::HypothesisClass& cls;
};

int main() {
  const bool passed = rc::check("the median adversary is symmetric", [] {
    const eqlab::HypothesisClass cls = *eqlab::testing::classes();
    eqlab::testing::adversary_conforms(cls, Median(cls));
  });
  return passed ? 0 : 1;
}
