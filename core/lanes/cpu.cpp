#include "lanes/cpu.hpp"

#ifdef BOGGLEKIT_X86
#include <cpuid.h>
#endif

namespace bogglekit {
namespace {

#ifdef BOGGLEKIT_X86
struct Features {
  bool avx2 = false, avx512 = false;
};

// Asks the CPU itself, since on Windows `__builtin_cpu_supports` says no to everything. An engine
// needs its instructions, and an operating system that saves its registers.
Features x86_features() {
  constexpr unsigned kYmmState = 0x06, kZmmState = 0xe6;
  const auto has = [](unsigned bits, unsigned wanted) { return (bits & wanted) == wanted; };
  unsigned eax, ebx, ecx, edx, saved;
  if (!__get_cpuid(1, &eax, &ebx, &ecx, &edx) || !has(ecx, bit_OSXSAVE | bit_AVX | bit_POPCNT) ||
      !__get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx)) {
    return {};
  }
  asm volatile("xgetbv" : "=a"(saved), "=d"(edx) : "c"(0));
#ifdef __APPLE__
  saved |= kZmmState;  // macOS starts to save them when they are first used
#endif
  const bool avx2 = has(saved, kYmmState) && has(ebx, bit_AVX2 | bit_BMI | bit_BMI2);
  return {avx2, avx2 && has(saved, kZmmState) && has(ebx, bit_AVX512F | bit_AVX512BW)};
}
#endif

// The one place where the CPU is examined.
std::vector<const Engine*> detect_engines() {
  std::vector<const Engine*> found;
#ifdef BOGGLEKIT_X86
  auto [avx2, avx512] = x86_features();
#ifdef BOGGLEKIT_EMULATE_AVX512
  avx512 = true;
#endif
  if (avx512) found.push_back(&kAvx512);
  if (avx2) found.push_back(&kAvx2);
#endif
#ifdef BOGGLEKIT_ARM
  found.push_back(&kNeon);
#endif
  found.push_back(&kPortable);
  return found;
}

}  // namespace

const std::vector<const Engine*>& engines() {
  static const std::vector<const Engine*> found = detect_engines();
  return found;
}

}  // namespace bogglekit
