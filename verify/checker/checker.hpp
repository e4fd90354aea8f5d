#pragma once

#include <cstddef>
#include <string>
#include <string_view>

/// The independent checker of docs/certificates.md. It shares no code with the engine.
namespace checker {

inline constexpr std::size_t kMaxBytes = std::size_t{1} << 30;

/// Also the exit status of eqlab-check.
enum class Outcome { kAccepted = 0, kRejected = 1, kUnreadable = 2 };

struct Report {
  Outcome outcome;
  /// The statement that was accepted, or the place and the cause of the failure.
  std::string words;
};

/// Judges the text of a certificate, whatever bytes it holds.
[[nodiscard]] Report check(std::string_view text);

}  // namespace checker
