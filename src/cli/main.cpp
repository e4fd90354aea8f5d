#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <system_error>

#include "cli/input_watch.hpp"
#include "cli/parse.hpp"
#include "eqlab/core/errors.hpp"

namespace eqlab::cli {
namespace {

/// The first signal ends the work with what is proven. Another ends the process, unless it comes at
/// once: `timeout` sends its signal twice.
void on_interrupt(int signal) {
  static std::atomic<std::time_t> first = 0;
  const std::time_t now = std::time(nullptr);
  std::time_t earlier = 0;
  if (!first.compare_exchange_strong(earlier, now) && now - earlier > 1) std::_Exit(128 + signal);
  Budget::interrupt();
}

Status fail(Status status, const char* prefix, const char* message) {
  std::fprintf(stderr, "eqlab: %s%s\n", prefix, message);
  return status;
}

Status run_line(int argc, char** argv) {
  std::optional<ParsedLine> line = parse_line(argc, argv);
  if (!line) {
    return std::cout.flush() ? Status::kDone : fail(Status::kFault, "", "cannot write the output");
  }
  Invocation invocation(std::move(line->values));
  try {
    return line->command.run(invocation);
  } catch (const LimitReached& limit) {
    return report_stop(invocation, limit.what());
  }
}

Status run_guarded(int argc, char** argv) {
  try {
    return run_line(argc, argv);
  } catch (const InputError& error) {
    return fail(Status::kBadInput, "", error.what());
  } catch (const std::bad_alloc&) {
    return fail(Status::kUndecided, "", "the machine ran out of memory");
  } catch (const std::system_error& error) {
    return fail(Status::kFault, "", error.what());
  } catch (const std::exception& error) {
    return fail(Status::kFault, "internal fault: ", error.what());
  }
}

}  // namespace
}  // namespace eqlab::cli

int main(int argc, char** argv) {
  std::signal(SIGINT, eqlab::cli::on_interrupt);
  std::signal(SIGTERM, eqlab::cli::on_interrupt);
  // A closed pipe or a file-size limit becomes a failed write, which is reported.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  return static_cast<int>(eqlab::cli::run_guarded(argc, argv));
}
