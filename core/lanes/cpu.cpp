#include "lanes/cpu.hpp"

namespace bogglekit {
namespace {

// The one place where the CPU is examined.
std::vector<const Engine*> detect_engines() {
  std::vector<const Engine*> found;
#ifdef BOGGLEKIT_X86
  const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                    __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
#ifdef BOGGLEKIT_EMULATE_AVX512
  const bool avx512 = true;
#else
  const bool avx512 =
      avx2 && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw");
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
