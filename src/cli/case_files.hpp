#pragma once

#include <string>
#include <vector>

#include "cli/invocation.hpp"
#include "eqlab/adversaries/spec.hpp"
#include "eqlab/search/quantity.hpp"

namespace eqlab::cli {

/// --out DIR and --certificate FILE, for a table whose rows are classes with adversaries.
class CaseFiles {
 public:
  [[nodiscard]] static Options options();
  /// Makes the folder, so that a bad path shows before the work and not after it.
  explicit CaseFiles(Invocation& invocation);

  /// Certifies one row, and writes its files. Returns their paths by role, or null without --out.
  Json add(const std::string& name, const HypothesisClass& cls, const AdversarySpec& adversary,
           const Conventions& conventions, const std::vector<Reading>& readings);
  /// Writes the certificate of all rows. False if a limit left any row without its certificate.
  [[nodiscard]] bool finish();

 private:
  Invocation& invocation_;
  std::vector<Json> certificates_;
  bool all_certified_ = true;
};

}  // namespace eqlab::cli
