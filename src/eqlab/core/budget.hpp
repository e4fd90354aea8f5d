#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <optional>

namespace eqlab {

struct Limits {
  std::optional<std::chrono::milliseconds> time;
  /// Resident memory of the whole process.
  std::optional<std::size_t> megabytes;
  unsigned threads = 1;
};

/// The time, memory and threads that a computation may use. Safe to share between threads.
///
/// Long loops call check(). An algorithm that has partial results catches LimitReached and returns
/// proven bounds; any other lets it pass.
class Budget {
 public:
  /// Starts the clock. The default is no limit and one thread.
  explicit Budget(Limits limits = {});
  /// One that not even an interrupt exhausts, for the short work of reporting a partial result.
  [[nodiscard]] static Budget unstoppable() { return Budget(Unstoppable{}); }

  /// Throws LimitReached if exhausted(). Costs one reading of the clock.
  void check();
  /// Why the work must stop, or null. Time and interrupts are final; memory can recover.
  [[nodiscard]] const char* exhausted();
  /// Throws LimitReached if one allocation of `bytes` would alone pass the memory limit.
  void require_room(std::size_t bytes) const;
  /// True past three quarters of the memory limit: memo tables should stop growing, or clear.
  [[nodiscard]] bool memory_is_tight();

  [[nodiscard]] unsigned threads() const { return limits_.threads; }
  /// What is left now, from which to make a smaller budget for a part of the work.
  [[nodiscard]] Limits remaining() const;

  /// Exhausts every budget in the process. Safe in a signal handler.
  static void interrupt() noexcept;

 private:
  using Clock = std::chrono::steady_clock;
  struct Unstoppable {};
  explicit Budget(Unstoppable /*tag*/) : stoppable_(false) {}
  std::size_t resident_megabytes(Clock::time_point now);

  Limits limits_;
  bool stoppable_ = true;
  Clock::time_point start_;
  std::atomic<Clock::time_point> next_reading_;
  std::atomic<std::size_t> resident_ = 0;
};

}  // namespace eqlab
