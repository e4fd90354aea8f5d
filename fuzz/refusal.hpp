#pragma once

#include <stdexcept>

#include "eqlab/core/errors.hpp"

namespace eqlab::fuzz {

/// Runs `read`, which may refuse its input. Any other exception ends the run as a finding.
template <class Read>
void may_refuse(const Read& read) {
  try {
    static_cast<void>(read());
  } catch (const InputError&) {
    return;
  }
}

/// A finding unless `holds` returns true, even if it refuses its input.
template <class Check>
void require(const Check& holds, const char* what) {
  bool held = false;
  may_refuse([&] { held = holds(); });
  if (!held) throw std::logic_error(what);
}

}  // namespace eqlab::fuzz
