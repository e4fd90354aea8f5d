// The certificate checker, which must judge any bytes without a fault.

#include "checker.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  static_cast<void>(checker::check({data, size}));
  return 0;
}
