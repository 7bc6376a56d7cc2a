// Which engines this CPU can run.
#pragma once

#include <vector>

#include "search/engine.hpp"

// On Windows only clang for MinGW will do. GCC does not align vectors on the stack there, and MSVC
// has no target attributes.
#if defined(__x86_64__) && defined(__GNUC__) && (defined(__clang__) || !defined(_WIN32))
#define BOGGLEKIT_X86
#endif
#if defined(__aarch64__) && defined(__AARCH64EL__) && (defined(__GNUC__) || defined(__clang__))
#define BOGGLEKIT_ARM
#endif

namespace bogglekit {

extern const Engine kPortable, kAvx2, kAvx512, kNeon;

// Returns the engines that run on this CPU, the fastest first.
const std::vector<const Engine*>& engines();

}  // namespace bogglekit
