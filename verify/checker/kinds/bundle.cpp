#include "kinds.hpp"

namespace checker {

std::string check_bundle(const Node& statement, const Node& evidence) {
  const std::vector<Node> statements = statement["parts"].list();
  if (statements.empty()) statement["parts"].reject("the bundle is empty");
  const std::vector<Node> proofs = evidence["parts"].list(statements.size());
  std::string words = "Each of these statements is true.";
  for (std::size_t i = 0; i < statements.size(); ++i) {
    words += say("\n(", i + 1, ") ", check_statement(statements[i], proofs[i]));
  }
  return words;
}

}  // namespace checker
