#include "cli/invocation.hpp"

namespace eqlab::cli {
namespace {

Status run_list(Invocation& invocation) {
  invocation.print(Json::object(), "");
  return Status::kDone;
}

}  // namespace

Command list_command() {
  return {"list", "The families, adversaries, learners and claims", "eqlab list", {}, run_list};
}

}  // namespace eqlab::cli
