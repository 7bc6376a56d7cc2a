// Macros that compile part of a file for one instruction set, and the headers to include first.
//
// Every header that the kernels use belongs here, ahead of any choice of instruction set. Otherwise
// one of its functions could be compiled for AVX, and then shared with a CPU that lacks it.
#pragma once

#include <algorithm>
#include <cstring>
#include <iterator>
#include <utility>
#include <vector>

#include "lanes/cpu.hpp"
#include "lanes/pack_orders.hpp"
#include "search/small_board_job.hpp"
#include "search/walk_state.hpp"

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
