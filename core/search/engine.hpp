// The two kernels as compiled for one instruction set, and which sets this CPU can run.
#pragma once

// The kernels' standard headers belong here, ahead of any choice of instruction set. Otherwise a
// library function could be compiled for AVX, and then shared with a CPU that lacks it.
#include <algorithm>
#include <cstring>
#include <iterator>
#include <memory>
#include <numeric>
#include <vector>

#include "search/small_board_job.hpp"
#include "search/walk_state.hpp"

// Not on Windows, where GCC does not align vectors on the stack and MSVC has no target attributes.
#if defined(__x86_64__) && (defined(__GNUC__) || defined(__clang__)) && !defined(_WIN32)
#define BOGGLEKIT_X86
#endif

#define BOGGLEKIT_PRAGMA(text) _Pragma(#text)
#ifdef __clang__
#define BOGGLEKIT_BEGIN_TARGET(names) \
  BOGGLEKIT_PRAGMA(clang attribute push(__attribute__((target(names))), apply_to = function))
#define BOGGLEKIT_END_TARGET BOGGLEKIT_PRAGMA(clang attribute pop)
#else
#define BOGGLEKIT_BEGIN_TARGET(names) \
  BOGGLEKIT_PRAGMA(GCC push_options)  \
  BOGGLEKIT_PRAGMA(GCC target(names))
#define BOGGLEKIT_END_TARGET BOGGLEKIT_PRAGMA(GCC pop_options)
#endif

namespace bogglekit {

struct Engine {
  const char* name;
  void (*search_small)(const SmallBoardJob&);
  size_t (*walk)(WalkState&);
};

extern const Engine kPortable, kAvx2, kAvx512;

// Those that run here, the fastest first.
const std::vector<const Engine*>& engines();

}  // namespace bogglekit
