// Sixteen lanes, for every x86 CPU with AVX-512 F and BW. portable.cpp says what each operation
// means. Tests on other CPUs build this file on SIMDe, which emulates the instructions.
#include "search/engine.hpp"

#ifdef BOGGLEKIT_X86
#ifdef BOGGLEKIT_EMULATE_AVX512
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512.h>
#else
#include <immintrin.h>
BOGGLEKIT_BEGIN_TARGET("avx512f,avx512bw,avx2,bmi,bmi2,popcnt")
#endif
#include "lanes/small_search.hpp"
#include "lanes/walker.hpp"

namespace bogglekit {
namespace {

struct Lanes {
  using Vec = u32 __attribute__((vector_size(64)));
  using Mask = u16;

  static constexpr size_t kWidth = 16, kPathsPerRound = 16, kInFlight = 8;
  static constexpr u32 kTableBits = 4;

  static Vec splat(u32 value) { return Vec{} + value; }
  static Vec lane_numbers() { return Vec{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}; }
  static Vec load(const u32* from) { return Vec(_mm512_loadu_si512(from)); }
  static void store(u32* to, Vec v) { _mm512_storeu_si512(to, __m512i(v)); }

  static Mask nonzero(Vec v) { return _mm512_test_epi32_mask(__m512i(v), __m512i(v)); }
  static Mask top_bit(Vec v) {
    return _mm512_test_epi32_mask(__m512i(v), __m512i(splat(1u << 31)));
  }
  static bool any(Vec v) { return nonzero(v) != 0; }
  static size_t count(Mask mask) { return static_cast<size_t>(__builtin_popcount(mask)); }

  // Compressing straight to memory is very slow on Zen 4, and zeroing has a false dependency.
  static void pack(u32* to, Vec v, Mask mask) {
    store(to, Vec(_mm512_mask_compress_epi32(__m512i(v), mask, __m512i(v))));
  }

  static Vec where_zero(Vec test, Vec v) { return v & Vec(test == 0); }

  // As a float, a power of two has its bit number plus 127 in the exponent.
  static Vec bit_number(Vec v) {
    using Floats = float __attribute__((vector_size(64)));
    return ((Vec(__builtin_convertvector(v, Floats)) >> 23) + 1) & 31;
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

  static void fill_table(u32* table, const u32* parts) {
    Vec all{};
    BOGGLEKIT_UNROLL
    for (u32 b = 0; b < kTableBits; ++b) all |= parts[b] & Vec((lane_numbers() >> b & 1) != 0);
    store(table, all);
  }

  // Plain loads beat the gather instruction on AMD, and on Intel where it has been patched.
  BOGGLEKIT_INLINE static void fetch(const Node* nodes, const u32* which, u32* next, u32* link) {
    const Vec a = eight_nodes(nodes, which), b = eight_nodes(nodes, which + 8);
    store(next, permute(a, b, 2 * lane_numbers()));
    store(link, permute(a, b, 2 * lane_numbers() + 1));
  }

  static Vec pick_bits(Vec bits, Vec first, Vec second) {
    const Vec picked = test(bits, first, 0x08040201) | test(bits, second, 0x80402010);
    const Vec halves = picked | picked >> 16;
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
      long long both;
      std::memcpy(&both, &nodes[which[i]], sizeof both);
      all = _mm512_mask_set1_epi64(all, static_cast<u8>(1 << i), both);
    }
    return Vec(all);
  }

  // Keeps the bytes of `marks` whose names are bits that are set. A shuffle gives 0 for a top bit.
  static Vec test(Vec bits, Vec names, u32 marks) {
    const Vec bytes =
        (names >> 3 & 0x03030303) | (names << 2 & 0x80808080) | (lane_numbers() & 3) * 0x04040404;
    const __m512i byte = _mm512_shuffle_epi8(__m512i(bits), __m512i(bytes));
    const __m512i powers = _mm512_set1_epi64(static_cast<long long>(0x8040201008040201));
    const __m512i wanted = _mm512_shuffle_epi8(powers, __m512i(names));
    const u64 set = _mm512_cmpeq_epi8_mask(_mm512_and_si512(byte, wanted), wanted);
    return Vec(_mm512_maskz_mov_epi8(set, __m512i(splat(marks))));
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
