// What libFuzzer calls. JUDGE_FUZZ_TARGET names the target.
#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "fuzz/targets.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const char* const name = std::getenv("JUDGE_FUZZ_TARGET");
  static const auto target = judge::fuzz::all_targets().at(name == nullptr ? "" : name);
  target({reinterpret_cast<const char*>(data), size});
  return 0;
}
