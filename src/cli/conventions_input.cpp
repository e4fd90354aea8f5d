#include "cli/conventions_input.hpp"

#include "cli/adversary_input.hpp"
#include "eqlab/core/errors.hpp"

namespace eqlab::cli {

Options expression_options() {
  return {count_option(),
          {"--queries", "consistent|class", "What optimal learners may ask (default consistent)"}};
}

Options convention_options() {
  return joined({{feedback_option(),
                  {"--ties", "lowest|highest|uniform", "How learners break ties (default lowest)"}},
                 expression_options()});
}

Conventions load_conventions(const Invocation& invocation) {
  Conventions conventions{load_feedback(invocation), load_count(invocation),
                          invocation.text("--ties", "lowest"),
                          invocation.text("--queries") == "class"};
  if (invocation.has("--weights"))
    conventions.rounded_weights = invocation.text("--weights") == "rounded";
  return conventions;
}

Expression load_expression(const std::string& option, const std::string& text,
                           Expression::Type type) {
  return at_place(option, [&] { return Expression::parse(text, type); });
}

}  // namespace eqlab::cli
