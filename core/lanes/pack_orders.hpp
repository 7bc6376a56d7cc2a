// The table for an engine that packs the lanes of a mask by a shuffle.
#pragma once

#include "runtime/bits.hpp"

namespace bogglekit {

// For each mask, its lanes in order. The shuffle names lane n as `first + n * step`.
template <u32 kLanes>
struct PackOrders {
  alignas(4 * kLanes) u32 lanes[1 << kLanes][kLanes] = {};

  constexpr PackOrders(u32 first, u32 step) {
    for (u32 mask = 0; mask < 1 << kLanes; ++mask) {
      for (u32 lane = 0, to = 0; lane < kLanes; ++lane) {
        if ((mask >> lane & 1) != 0) lanes[mask][to++] = first + lane * step;
      }
    }
  }
};

}  // namespace bogglekit
