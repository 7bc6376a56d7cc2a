// Eight lanes, for x86 CPUs since about 2013. portable.cpp says what each operation means.
#include "search/engine.hpp"

#ifdef BOGGLEKIT_X86
#include <immintrin.h>

namespace bogglekit {
namespace {

// For each mask, its lanes in order: AVX2 packs with a permutation.
struct PackOrders {
  alignas(32) u32 lanes[256][8] = {};

  constexpr PackOrders() {
    for (u32 mask = 0; mask < 256; ++mask) {
      for (u32 lane = 0, to = 0; lane < 8; ++lane) {
        if ((mask >> lane & 1) != 0) lanes[mask][to++] = lane;
      }
    }
  }
};
constexpr PackOrders kPackOrders;

}  // namespace
}  // namespace bogglekit

BOGGLEKIT_BEGIN_TARGET("avx2,bmi,bmi2,popcnt")
#include "lanes/small_search.hpp"
#include "lanes/walker.hpp"

namespace bogglekit {
namespace {

struct Lanes {
  using Vec = u32 __attribute__((vector_size(32)));
  using Mask = u32;

  static constexpr size_t kWidth = 8, kPathsPerRound = 16, kInFlight = 6;
  static constexpr u32 kTableBits = 3;

  static Vec splat(u32 value) { return Vec{} + value; }
  static Vec lane_numbers() { return Vec{0, 1, 2, 3, 4, 5, 6, 7}; }
  static Vec load(const u32* from) { return Vec(_mm256_loadu_si256((const __m256i*)from)); }
  static void store(u32* to, Vec v) { _mm256_storeu_si256((__m256i*)to, __m256i(v)); }

  static Mask nonzero(Vec v) { return top_bit(Vec(v == 0)) ^ 0xFF; }
  static Mask top_bit(Vec v) { return static_cast<Mask>(_mm256_movemask_ps(__m256(v))); }
  static bool any(Vec v) { return _mm256_testz_si256(__m256i(v), __m256i(v)) == 0; }
  static size_t count(Mask mask) { return static_cast<size_t>(_mm_popcnt_u32(mask)); }
  static void pack(u32* to, Vec v, Mask mask) {
    store(to, permute(v, load(kPackOrders.lanes[mask])));
  }
  static Vec where_zero(Vec test, Vec v) { return v & Vec(test == 0); }

  // As a float, a power of two has its bit number plus 127 in the exponent.
  static Vec bit_number(Vec v) { return ((Vec(_mm256_cvtepi32_ps(__m256i(v))) >> 23) + 1) & 31; }

  template <size_t kSize>
  BOGGLEKIT_INLINE static Vec look_up(const u32* table, Vec index) {
    if constexpr (kSize == 8) {
      return permute(load(table), index);
    } else {
      const Vec lower = look_up<kSize / 2>(table, index);
      const Vec upper = look_up<kSize / 2>(table + kSize / 2, index);
      const Vec is_upper = index << (32 - __builtin_ctz(kSize));
      return Vec(_mm256_blendv_ps(__m256(lower), __m256(upper), __m256(is_upper)));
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
    const __m256 a = nodes_0145(nodes, which), b = nodes_0145(nodes, which + 2);
    store(next, Vec(_mm256_shuffle_ps(a, b, 0x88)));
    store(link, Vec(_mm256_shuffle_ps(a, b, 0xDD)));
  }

  static Vec pick_bits(Vec bits, Vec first, Vec second) {
    const Vec picked = (test(bits, first) & 0x08040201) | (test(bits, second) & 0x80402010);
    return picked * 0x01010101 >> 24;
  }

 private:
  static Vec permute(Vec v, Vec order) {
    asm("" : "+x"(v));  // Zen permutes a register twice as fast as it does memory
    return Vec(_mm256_permutevar8x32_epi32(__m256i(v), __m256i(order)));
  }

  static __m256 broadcast(const Node& node) {
    long long both;
    std::memcpy(&both, &node, sizeof both);
    return __m256(_mm256_set1_epi64x(both));
  }

  static __m256 nodes_0145(const Node* nodes, const u32* which) {
    return _mm256_blend_ps(
        _mm256_blend_ps(broadcast(nodes[which[0]]), broadcast(nodes[which[1]]), 0x0C),
        _mm256_blend_ps(broadcast(nodes[which[4]]), broadcast(nodes[which[5]]), 0xC0), 0xF0);
  }

  // Fills each byte whose number names a bit that is set. A shuffle gives 0 for a top bit.
  static Vec test(Vec bits, Vec names) {
    const Vec bytes =
        (names >> 3 & 0x03030303) | (names << 2 & 0x80808080) | (lane_numbers() & 3) * 0x04040404;
    const __m256i byte = _mm256_shuffle_epi8(__m256i(bits), __m256i(bytes));
    const __m256i powers = _mm256_set1_epi64x(static_cast<long long>(0x8040201008040201));
    const __m256i wanted = _mm256_shuffle_epi8(powers, __m256i(names));
    return Vec(_mm256_cmpeq_epi8(byte & wanted, wanted));
  }
};

void search_small_avx2(const SmallBoardJob& job) { search_small<Lanes>(job); }
size_t walk_avx2(WalkState& state) { return walk<Lanes>(state); }

}  // namespace
}  // namespace bogglekit
BOGGLEKIT_END_TARGET

const bogglekit::Engine bogglekit::kAvx2 = {"avx2", search_small_avx2, walk_avx2};
#endif
