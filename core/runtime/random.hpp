// SplitMix64. src/bogglekit/support/rng.py is its twin and its specification.
#pragma once

#include "runtime/bits.hpp"

namespace bogglekit {

class Random {
 public:
  Random(u64 seed, u64 stream) : state_(mix(mix(seed) + stream)) {}

  u32 next() { return static_cast<u32>(mix(state_ += 0x9E3779B97F4A7C15) >> 32); }
  u32 below(size_t limit) { return static_cast<u32>(u64{next()} * limit >> 32); }

 private:
  static u64 mix(u64 x) {
    x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9;
    x = (x ^ x >> 27) * 0x94D049BB133111EB;
    return x ^ x >> 31;
  }

  u64 state_;
};

}  // namespace bogglekit
