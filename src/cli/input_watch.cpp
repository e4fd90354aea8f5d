#include "cli/input_watch.hpp"

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <future>
#include <system_error>
#include <thread>

#include "cli/certificate_output.hpp"

namespace eqlab::cli {
namespace {

[[noreturn]] void end_unread(Invocation& invocation, const char* reason) {
  try {
    std::_Exit(static_cast<int>(report_stop(invocation, reason)));
  } catch (const std::system_error& error) {
    std::fprintf(stderr, "eqlab: %s\n", error.what());
    std::_Exit(static_cast<int>(Status::kFault));
  }
}

}  // namespace

Status report_stop(Invocation& invocation, const std::string& reason) {
  skip_certificate(invocation, reason);
  invocation.print({{"verdict", "unknown"}, {"stopped", reason}}, "unknown: " + reason + "\n");
  return Status::kUndecided;
}

void watch_input(Invocation& invocation, const std::function<void()>& read) {
  using std::chrono::milliseconds;
  std::jthread watcher;
  // Destroyed first, which makes its future ready, however `read` ends.
  std::promise<void> reading;
  watcher = std::jthread([&invocation, ended = reading.get_future()] {
    for (milliseconds wait(1000); ended.wait_for(wait) == std::future_status::timeout;
         wait = milliseconds(20)) {
      if (const char* reason = invocation.budget().exhausted()) end_unread(invocation, reason);
    }
  });
  read();
  Budget().check();
}

}  // namespace eqlab::cli
