#include "eqlab/io/certificates/readings.hpp"

#include "eqlab/core/errors.hpp"
#include "eqlab/io/certificates/dimensions.hpp"
#include "eqlab/io/certificates/frame.hpp"

namespace eqlab {
namespace {

Json depth_certificate(const HypothesisClass& cls, DepthSearch::Kind kind, Budget& budget) {
  DepthSearch search(cls, kind, budget);
  return dimension_certificate(search);
}

Json quantity_certificate(const Specimen& specimen, const Quantity& quantity) {
  const HypothesisClass& cls = specimen.cls;
  Budget& budget = specimen.budget;
  const std::string_view name = quantity.kind->name;
  if (name == "ldim") return depth_certificate(cls, DepthSearch::Kind::kLittlestone, budget);
  if (name == "bandit_ldim") return depth_certificate(cls, DepthSearch::Kind::kBandit, budget);
  if (name == "randomized_ldim") {
    RandomizedSearch search(cls, budget);
    return dimension_certificate(search);
  }
  if (name == "vc") {
    VcSearch search(cls, budget);
    const VcDimension found = search.dimension();
    if (!found.value.exact()) throw LimitReached("the VC dimension is undecided");
    return dimension_certificate(search, found);
  }
  throw LimitReached(quantity.text() + " has no kind of certificate");
}

}  // namespace

Json readings_certificate(const HypothesisClass& cls, const AdversarySpec& adversary,
                          const Conventions& conventions, const std::vector<Reading>& readings,
                          Budget& budget) {
  const std::unique_ptr<Adversary> built = make_adversary(cls, adversary);
  std::vector<Json> parts;
  for (const Reading& reading : readings) {
    const std::string_view name = reading.quantity.kind->name;
    if (name == "n" || name == "m" || name == "k") continue;
    parts.push_back(
        quantity_certificate({cls, built.get(), conventions, budget}, reading.quantity));
  }
  // A bundle needs one statement, if only to hold the class.
  if (parts.empty())
    parts.push_back(depth_certificate(cls, DepthSearch::Kind::kLittlestone, budget));
  return bundle_certificate(std::move(parts));
}

}  // namespace eqlab
