// Four lanes, for every 64-bit Arm CPU. vector_lanes.hpp has the operations that vector engines
// share. NEON is part of the architecture, so this file chooses no instruction set.
#include "lanes/target.hpp"

#ifdef BOGGLEKIT_ARM
#include <arm_neon.h>

#include "lanes/letter_tables.hpp"
#include "lanes/small_search.hpp"
#include "lanes/vector_lanes.hpp"
#include "lanes/walker.hpp"

namespace bogglekit {
namespace {

constexpr PackOrders<4> kPackOrders(0x03020100, 0x04040404);  // NEON shuffles bytes

struct Lanes : VectorLanes<Lanes, 4> {
  using Mask = u32;

  static constexpr size_t kPathsPerRound = 16, kInFlight = 6;

  template <u32 kLetters, size_t kCells>
  using LetterTable = ByteTable<Lanes, kLetters, kCells>;

  static Mask nonzero(Vec v) { return bits_of(Vec(v != 0)); }
  static Mask top_bit(Vec v) { return bits_of(Vec(vcltzq_s32(int32x4_t(v)))); }
  static bool any(Vec v) { return vmaxvq_u32(uint32x4_t(v)) != 0; }

  // Arm has no scalar instruction that counts bits, so this is a table with a digit for each mask.
  static size_t count(Mask mask) { return u64{0x4332322132212110} >> 4 * mask & 15; }

  static Vec bit_number(Vec v) { return ~Vec(vclzq_u32(uint32x4_t(v))) & 31; }

  static void pack(u32* to, Vec v, Mask mask) {
    store(to, Vec(vqtbl1q_u8(uint8x16_t(v), uint8x16_t(load(kPackOrders.lanes[mask])))));
  }

  template <size_t kSize>
  BOGGLEKIT_INLINE static Vec look_up(const u32* table, Vec index) {
    const u8* const bytes = reinterpret_cast<const u8*>(table);
    const uint8x16_t places = uint8x16_t((index & u32{kSize - 1}) * 0x04040404 + 0x03020100);
    if constexpr (kSize == 8) {
      return Vec(vqtbl2q_u8(vld1q_u8_x2(bytes), places));
    } else {
      uint8x16_t found = vqtbl4q_u8(vld1q_u8_x4(bytes), places);
      BOGGLEKIT_UNROLL
      for (size_t at = 64; at < 4 * kSize; at += 64)  // a place out of range keeps what it has
        found = vqtbx4q_u8(found, vld1q_u8_x4(bytes + at), places - static_cast<u8>(at));
      return Vec(found);
    }
  }

  BOGGLEKIT_INLINE static void fetch(const Node* nodes, const u32* which, u32* next, u32* link) {
    const uint32x4_t a = two_nodes(nodes, which), b = two_nodes(nodes, which + 2);
    store(next, Vec(vuzp1q_u32(a, b)));
    store(link, Vec(vuzp2q_u32(a, b)));
  }

  static Vec shuffle_bytes(Vec v, Vec order) {
    return Vec(vqtbl1q_u8(uint8x16_t(v), uint8x16_t(order)));
  }
  static Vec where_bytes_equal(Vec a, Vec b, Vec v) {
    return v & Vec(vceqq_u8(uint8x16_t(a), uint8x16_t(b)));
  }
  static Vec merge_bytes(Vec v) { return Vec(vpaddlq_u16(vpaddlq_u8(uint8x16_t(v)))); }

  static Vec load_blocks(const u32* from, size_t) { return load(from); }

  BOGGLEKIT_INLINE static void split_bytes(const u32* numbers, Vec* planes) {
    const uint8x16x4_t all = vld4q_u8(reinterpret_cast<const u8*>(numbers));
    BOGGLEKIT_UNROLL
    for (size_t byte = 0; byte < 4; ++byte) planes[byte] = Vec(all.val[byte]);
  }

  template <u32 kBytes>
  BOGGLEKIT_INLINE static void join_bytes(const Vec* planes, Vec* numbers) {
    const uint8x16x2_t low = vzipq_u8(uint8x16_t(planes[0]), uint8x16_t(planes[1]));
    uint8x16x2_t high{};
    if constexpr (kBytes == 4) high = vzipq_u8(uint8x16_t(planes[2]), uint8x16_t(planes[3]));
    BOGGLEKIT_UNROLL
    for (size_t half = 0; half < 2; ++half) {
      const uint16x8x2_t all = vzipq_u16(uint16x8_t(low.val[half]), uint16x8_t(high.val[half]));
      numbers[2 * half] = Vec(all.val[0]);
      numbers[2 * half + 1] = Vec(all.val[1]);
    }
  }

 private:
  static Mask bits_of(Vec all_or_none) {
    return vaddvq_u32(uint32x4_t(all_or_none & Vec{1, 2, 4, 8}));
  }

  static uint32x4_t two_nodes(const Node* nodes, const u32* which) {
    return uint32x4_t(int64x2_t{node_bits(nodes[which[0]]), node_bits(nodes[which[1]])});
  }
};

}  // namespace

const Engine kNeon = {"neon", search_small<Lanes>, walk<Lanes>};

}  // namespace bogglekit
#endif
