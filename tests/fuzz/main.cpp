// libFuzzer's entry point. HITCHECK_FUZZ_TARGET chooses the parser.
#include <cstdint>
#include <cstdlib>
#include <iostream>

#include "targets.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const char* target = std::getenv("HITCHECK_FUZZ_TARGET");
  const std::string fault = hitcheck::test::fuzz_once(target == nullptr ? "" : target,
                                                      {reinterpret_cast<const char*>(data), size});
  if (fault.empty()) return 0;
  std::cerr << fault << "\n";
  std::abort();
}
