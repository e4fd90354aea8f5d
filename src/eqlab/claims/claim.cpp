#include "eqlab/claims/claim.hpp"

#include "eqlab/core/errors.hpp"

namespace eqlab {

// Each is defined in the file of its topic.
namespace claim {
Claim adaptive();
Claim ad_lemma6();
Claim claim1();
Claim claim2();
Claim def1();
Claim eq10();
Claim eq2();
Claim eq7();
Claim ldim_log();
Claim lemma13();
Claim lemma22();
Claim lemma6();
Claim linear_ldim();
Claim mass();
Claim score();
Claim thm17();
Claim thm18();
Claim thm21();
Claim thm23();
Claim thm4_lower();
Claim thm4_upper();
Claim thm5_lower();
}  // namespace claim

std::span<const Claim> claims() {
  // clang-format off
  static const std::vector<Claim> table = {
      claim::def1(),
      claim::ldim_log(),
      claim::eq2(),
      claim::eq7(),
      claim::lemma6(),
      claim::score(),
      claim::thm4_upper(),
      claim::thm4_lower(),
      claim::mass(),
      claim::claim1(),
      claim::eq10(),
      claim::claim2(),
      claim::linear_ldim(),
      claim::thm5_lower(),
      claim::adaptive(),
      claim::ad_lemma6(),
      claim::lemma13(),
      claim::thm17(),
      claim::thm18(),
      claim::thm21(),
      claim::lemma22(),
      claim::thm23(),
  };
  // clang-format on
  return table;
}

const Claim& find_claim(std::string_view id) {
  const std::span<const Claim> table = claims();
  return find_named(table, "claim", id);
}

std::vector<const Claim*> default_claims(Feedback feedback) {
  std::vector<const Claim*> chosen;
  for (const Claim& one : claims()) {
    if (one.feedback.value_or(feedback) == feedback) chosen.push_back(&one);
  }
  return chosen;
}

}  // namespace eqlab
