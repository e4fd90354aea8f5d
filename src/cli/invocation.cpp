#include "cli/invocation.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cstdio>
#include <system_error>
#include <thread>

#include "eqlab/core/errors.hpp"
#include "eqlab/core/text.hpp"

namespace eqlab::cli {
namespace {

void write_stdout(const std::string& text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot write the output");
  }
}

}  // namespace

Invocation::Invocation(Values values)
    : values_(std::move(values)), budget_(limits()), seed_(count("--seed", 0)) {}

Invocation::~Invocation() { clear_progress(); }

Limits Invocation::limits() const {
  const unsigned cores = std::max(1U, std::thread::hardware_concurrency());
  return {.time = duration("--time-limit"),
          .megabytes = count("--memory-limit", 4000, 1, 1'000'000'000),
          .threads = static_cast<unsigned>(count("--threads", cores, 1, 1024))};
}

std::optional<std::chrono::milliseconds> Invocation::duration(const std::string& name) const {
  if (!has(name)) return std::nullopt;
  return at_place(name, [&] {
    const Rational seconds = parse_rational(text(name));
    if (seconds <= 0 || seconds > 1'000'000'000) {
      throw InputError("give a positive number of seconds, at most 1e9");
    }
    const Integer whole = 1000 * numerator(seconds) / denominator(seconds);
    return std::chrono::milliseconds(whole.convert_to<std::int64_t>());
  });
}

std::string Invocation::text(const std::string& name, const std::string& fallback) const {
  return has(name) ? values_.at(name).back() : fallback;
}

std::string Invocation::required(const std::string& name) const {
  if (!has(name)) throw InputError(name + " is required");
  return text(name);
}

std::vector<std::string> Invocation::all(const std::string& name) const {
  return has(name) ? values_.at(name) : std::vector<std::string>();
}

std::uint64_t Invocation::count(const std::string& name, std::uint64_t fallback,
                                std::uint64_t least, std::uint64_t most) const {
  if (!has(name)) return fallback;
  return at_place(name, [&] { return parse_count(text(name), least, most); });
}

void Invocation::introduce(const Json& keys, const std::string& line) {
  opening_keys_.update(keys);
  opening_lines_.push_back(line);
}

void Invocation::print(const Json& object, const std::string& text) {
  clear_progress();
  if (wants_json()) {
    Json whole = opening_keys_;
    whole.update(object);
    write_stdout(whole.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n");
  } else if (opening_lines_.empty()) {
    write_stdout(text);
  } else {
    write_stdout(fmt::format("{}\n\n{}", fmt::join(opening_lines_, "\n"), text));
  }
}

void Invocation::print_document(const std::string& document) {
  clear_progress();
  for (const std::string& line : opening_lines_) notice(line);
  write_stdout(document);
}

void Invocation::notice(const std::string& message) {
  clear_progress();
  if (!has("--quiet")) std::fprintf(stderr, "eqlab: %s\n", message.c_str());
}

void Invocation::progress(const std::string& what, std::uint64_t done, std::uint64_t total) {
  static const bool terminal = isatty(STDERR_FILENO) != 0;
  if (!terminal || has("--quiet") || total == 0) return;
  const std::scoped_lock lock(progress_mutex_);
  const auto now = std::chrono::steady_clock::now();
  if (now < next_progress_) return;
  next_progress_ = now + std::chrono::milliseconds(100);
  constexpr std::uint64_t kWidth = 30;
  const std::string bar(std::min(done, total) * kWidth / total, '#');
  std::fputs(fmt::format("\r{} [{:<{}}] {}/{}\033[K", what, bar, kWidth, done, total).c_str(),
             stderr);
  progress_shown_ = true;
}

void Invocation::clear_progress() {
  const std::scoped_lock lock(progress_mutex_);
  if (std::exchange(progress_shown_, false)) std::fputs("\r\033[K", stderr);
}

}  // namespace eqlab::cli
