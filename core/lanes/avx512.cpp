// Sixteen lanes, for every x86 CPU with AVX-512 F and BW. vector_lanes.hpp has the operations that
// vector engines share. Tests on other CPUs build this file on SIMDe, which emulates the
// instructions.
#include "lanes/target.hpp"

#ifdef BOGGLEKIT_X86
#ifdef BOGGLEKIT_EMULATE_AVX512
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512.h>
#else
#include <immintrin.h>
BOGGLEKIT_BEGIN_TARGET("avx512f,avx512bw,avx2,bmi,bmi2,popcnt")
#endif
#include "lanes/letter_tables.hpp"
#include "lanes/small_search.hpp"
#include "lanes/vector_lanes.hpp"
#include "lanes/walker.hpp"

namespace bogglekit {
namespace {

struct Lanes : VectorLanes<Lanes, 16> {
  using Mask = u16;

  static constexpr size_t kPathsPerRound = 16, kInFlight = 8;
  static constexpr u32 kTableBits = 4;  // so that a table is one vector

  template <u32 kLetters, size_t>
  using LetterTable = LaneTable<Lanes, kLetters>;

  static void fill_table(u32* table, const u32* parts) {
    Vec all{};
    BOGGLEKIT_UNROLL
    for (u32 b = 0; b < kTableBits; ++b) all |= parts[b] & Vec((lane_numbers() >> b & 1) != 0);
    store(table, all);
  }

  static Mask nonzero(Vec v) { return _mm512_test_epi32_mask(__m512i(v), __m512i(v)); }
  static Mask top_bit(Vec v) {
    return _mm512_test_epi32_mask(__m512i(v), __m512i(splat(1u << 31)));
  }
  static bool any(Vec v) { return nonzero(v) != 0; }

  // Compressing straight to memory is very slow on Zen 4, and zeroing has a false dependency.
  static void pack(u32* to, Vec v, Mask mask) {
    store(to, Vec(_mm512_mask_compress_epi32(__m512i(v), mask, __m512i(v))));
  }

  template <size_t kSize>
  BOGGLEKIT_INLINE static Vec look_up(const u32* table, Vec index) {
    if constexpr (kSize <= 16) {
      const __m512i place = __m512i(kSize == 16 ? index : index & u32{kSize - 1});
      return Vec(_mm512_maskz_permutexvar_epi32(0xFFFF, place, __m512i(load(table))));
    } else if constexpr (kSize == 32) {
      return permute(load(table), load(table + 16), index);
    } else {
      return Vec(_mm512_mask_blend_epi32(nonzero(index & 32), __m512i(look_up<32>(table, index)),
                                         __m512i(look_up<32>(table + 32, index))));
    }
  }

  BOGGLEKIT_INLINE static void fetch(const Node* nodes, const u32* which, u32* next, u32* link) {
    const Vec a = eight_nodes(nodes, which), b = eight_nodes(nodes, which + 8);
    store(next, permute(a, b, 2 * lane_numbers()));
    store(link, permute(a, b, 2 * lane_numbers() + 1));
  }

  static Vec shuffle_bytes(Vec v, Vec order) {
    return Vec(_mm512_shuffle_epi8(__m512i(v), __m512i(order)));
  }

  static Vec where_bytes_equal(Vec a, Vec b, Vec v) {
    const u64 equal = _mm512_cmpeq_epi8_mask(__m512i(a), __m512i(b));
    return Vec(_mm512_maskz_mov_epi8(equal, __m512i(v)));
  }

  static Vec merge_bytes(Vec v) {
    const Vec halves = v | v >> 16;
    return (halves | halves >> 8) & 0xFF;
  }

 private:
  static Vec permute(Vec a, Vec b, Vec order) {
    return Vec(_mm512_permutex2var_epi32(__m512i(a), __m512i(order), __m512i(b)));
  }

  BOGGLEKIT_INLINE static Vec eight_nodes(const Node* nodes, const u32* which) {
    __m512i all = _mm512_setzero_si512();
    BOGGLEKIT_UNROLL
    for (u32 i = 0; i < 8; ++i) {
      all = _mm512_mask_set1_epi64(all, static_cast<u8>(1 << i), node_bits(nodes[which[i]]));
    }
    return Vec(all);
  }
};

void search_small_avx512(const SmallBoardJob& job) { search_small<Lanes>(job); }
size_t walk_avx512(WalkState& state) { return walk<Lanes>(state); }

}  // namespace
}  // namespace bogglekit
#ifndef BOGGLEKIT_EMULATE_AVX512
BOGGLEKIT_END_TARGET
#endif

const bogglekit::Engine bogglekit::kAvx512 = {"avx512", search_small_avx512, walk_avx512};
#endif
