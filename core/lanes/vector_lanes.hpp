// The lane operations that every vector engine shares, written with the vector extensions of GCC
// and clang, and with no intrinsics. portable.cpp says what each operation means.
//
// An engine's `Lanes` derives from this class and adds what its instruction set does in its own
// way: Mask, nonzero, top_bit, any, pack, look_up and fetch, a LetterTable, the sizes
// kPathsPerRound and kInFlight, and the three byte operations that pick_bits is built on:
//
//   shuffle_bytes(v, order)       Each byte of `order` selects from the same 16-byte block of `v`
//                                 if it is below 16, or gives 0 if its top bit is set.
//   where_bytes_equal(a, b, v)    The bytes of `v` where `a` and `b` are equal, and 0 elsewhere.
//   merge_bytes(v)                The union of each lane's four bytes, which share no bit.
//
// Include this file after choosing the instruction set. It assumes a little-endian CPU.
#pragma once

#include "lanes/target.hpp"

namespace bogglekit {

// A class, since GCC can drop an attribute from an alias that depends on a template's argument.
template <class T, size_t kCount>
struct VectorOf {
  typedef T Type __attribute__((vector_size(sizeof(T) * kCount)));
};

template <class Lanes, size_t kLanes>
struct VectorLanes {
  using Vec = typename VectorOf<u32, kLanes>::Type;

  static constexpr size_t kWidth = kLanes;

  static Vec splat(u32 value) { return Vec{} + value; }
  static Vec lane_numbers() { return from_sequence(std::make_integer_sequence<u32, kLanes>()); }
  static Vec load(const u32* from) { return *reinterpret_cast<const Unaligned*>(from); }
  static void store(u32* to, Vec v) { *reinterpret_cast<Unaligned*>(to) = v; }

  static size_t count(u32 mask) { return static_cast<size_t>(__builtin_popcount(mask)); }
  static Vec where_zero(Vec test, Vec v) { return v & Vec(test == 0); }

  // As a float, a power of two has its bit number plus 127 in the exponent.
  static Vec bit_number(Vec v) {
    return ((Vec(__builtin_convertvector(Ints(v), Floats)) >> 23) + 1) & 31;
  }

  template <size_t kSize>
  BOGGLEKIT_INLINE static Vec look_up_byte(const u8* table, Vec index) {
    const Vec four =
        Lanes::template look_up<kSize / 4>(reinterpret_cast<const u32*>(table), index >> 2);
    return four >> (index << 3 & 24) & 0xFF;
  }

  static Vec pick_bits(Vec bits, Vec first, Vec second) {
    return Lanes::merge_bytes(test_bits(bits, first, 0x08040201) |
                              test_bits(bits, second, 0x80402010));
  }

 protected:
  // Returns both halves of a node as one number, for `fetch` to put in a vector. Such plain loads
  // beat the gather instruction on AMD, and on Intel where it has been patched.
  static long long node_bits(const Node& node) {
    long long both;
    std::memcpy(&both, &node, sizeof both);
    return both;
  }

 private:
  typedef Vec Unaligned __attribute__((aligned(4), may_alias));
  using Ints = typename VectorOf<std::int32_t, kLanes>::Type;
  using Floats = typename VectorOf<float, kLanes>::Type;
  using Longs = typename VectorOf<u64, kLanes / 2>::Type;

  template <u32... kValues>
  static Vec from_sequence(std::integer_sequence<u32, kValues...>) {
    return Vec{kValues...};
  }

  // Each byte of `numbers` is the number of a bit in its lane of `bits`. Returns the bytes of
  // `marks` for the bits that are set. Bits 32 to 63 read as zero, by the shuffle's top bit.
  static Vec test_bits(Vec bits, Vec numbers, u32 marks) {
    const Vec order = (numbers >> 3 & 0x03030303) | (numbers << 2 & 0x80808080) |
                      (lane_numbers() & 3) * 0x04040404;
    const Vec bytes = Lanes::shuffle_bytes(bits, order);
    const Vec wanted =
        Lanes::shuffle_bytes(Vec(Longs{} + 0x8040201008040201u), numbers & 0x07070707);
    return Lanes::where_bytes_equal(bytes & wanted, wanted, splat(marks));
  }
};

}  // namespace bogglekit
