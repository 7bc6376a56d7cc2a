// Bit tricks that C++17 lacks.
#pragma once

#include <bitset>
#include <cstddef>
#include <cstdint>

#if defined(_MSC_VER) && !defined(__clang__)
#include <intrin.h>
#define BOGGLEKIT_INLINE __forceinline
#define BOGGLEKIT_NOINLINE __declspec(noinline)
#define BOGGLEKIT_UNROLL
#define BOGGLEKIT_KEEP_LOOP
#else
#define BOGGLEKIT_INLINE inline __attribute__((always_inline))
#define BOGGLEKIT_NOINLINE __attribute__((noinline))
#define BOGGLEKIT_UNROLL _Pragma("GCC unroll 16")
#define BOGGLEKIT_KEEP_LOOP _Pragma("GCC unroll 1")
#endif

namespace bogglekit {

using std::size_t;
using u8 = std::uint8_t;
using u16 = std::uint16_t;
using u32 = std::uint32_t;
using u64 = std::uint64_t;
using i64 = std::int64_t;

constexpr u64 bit(size_t position) { return u64{1} << position; }

// The position of the lowest bit that is set. There must be one.
inline u32 lowest_bit(u64 bits) {
#if defined(_MSC_VER) && !defined(__clang__)
  unsigned long position;
  _BitScanForward64(&position, bits);
  return position;
#else
  return static_cast<u32>(__builtin_ctzll(bits));
#endif
}

// The position of the highest bit that is set. There must be one.
inline u32 highest_bit(u64 bits) {
#if defined(_MSC_VER) && !defined(__clang__)
  unsigned long position;
  _BitScanReverse64(&position, bits);
  return position;
#else
  return static_cast<u32>(63 - __builtin_clzll(bits));
#endif
}

inline size_t count_bits(u64 bits) { return std::bitset<64>(bits).count(); }

}  // namespace bogglekit
