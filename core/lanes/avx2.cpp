// Eight lanes, for x86 CPUs since about 2013. vector_lanes.hpp has the operations that vector
// engines share.
#include "lanes/target.hpp"

#ifdef BOGGLEKIT_X86
#include <immintrin.h>

BOGGLEKIT_BEGIN_TARGET("avx2,bmi,bmi2,popcnt")
#include "lanes/letter_tables.hpp"
#include "lanes/small_search.hpp"
#include "lanes/vector_lanes.hpp"
#include "lanes/walker.hpp"

namespace bogglekit {
namespace {

constexpr PackOrders<8> kPackOrders(0, 1);

struct Lanes : VectorLanes<Lanes, 8> {
  using Mask = u32;

  static constexpr size_t kPathsPerRound = 16, kInFlight = 6;

  template <u32 kLetters, size_t kCells>
  using LetterTable = ByteTable<Lanes, kLetters, kCells>;

  static Mask nonzero(Vec v) { return top_bit(Vec(v == 0)) ^ 0xFF; }
  static Mask top_bit(Vec v) { return static_cast<Mask>(_mm256_movemask_ps(__m256(v))); }
  static bool any(Vec v) { return _mm256_testz_si256(__m256i(v), __m256i(v)) == 0; }

  static void pack(u32* to, Vec v, Mask mask) {
    store(to, permute(v, load(kPackOrders.lanes[mask])));
  }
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

  BOGGLEKIT_INLINE static void fetch(const Node* nodes, const u32* which, u32* next, u32* link) {
    const __m256 a = nodes_0145(nodes, which), b = nodes_0145(nodes, which + 2);
    store(next, Vec(_mm256_shuffle_ps(a, b, 0x88)));
    store(link, Vec(_mm256_shuffle_ps(a, b, 0xDD)));
  }

  static Vec shuffle_bytes(Vec v, Vec order) {
    return Vec(_mm256_shuffle_epi8(__m256i(v), __m256i(order)));
  }
  static Vec where_bytes_equal(Vec a, Vec b, Vec v) {
    return v & Vec(_mm256_cmpeq_epi8(__m256i(a), __m256i(b)));
  }
  static Vec merge_bytes(Vec v) { return v * 0x01010101 >> 24; }

  static Vec load_blocks(const u32* from, size_t stride) {
    return Vec(_mm256_loadu2_m128i(reinterpret_cast<const __m128i*>(from + stride),
                                   reinterpret_cast<const __m128i*>(from)));
  }

  // Within a plane the paths are in the order 0-3, 8-11, 4-7, 12-15, which saves shuffles.
  BOGGLEKIT_INLINE static void split_bytes(const u32* numbers, Vec* planes) {
    const Vec order = (lane_numbers() & 3) * 0x01010101 + 0x0C080400;
    const __m256i a = __m256i(shuffle_bytes(load(numbers), order));
    const __m256i b = __m256i(shuffle_bytes(load(numbers + 8), order));
    planes[0] = Vec(_mm256_permute4x64_epi64(_mm256_unpacklo_epi32(a, b), 0xD8));
    planes[1] = Vec(_mm256_permute4x64_epi64(_mm256_unpackhi_epi32(a, b), 0xD8));
  }

  template <u32 kBytes>
  BOGGLEKIT_INLINE static void join_bytes(const Vec* planes, Vec* numbers) {
    const __m256i low = join_two(planes[0], planes[1]);
    __m256i high = _mm256_setzero_si256();
    if constexpr (kBytes == 4) high = join_two(planes[2], planes[3]);
    numbers[0] = Vec(_mm256_unpacklo_epi16(low, high));
    numbers[1] = Vec(_mm256_unpackhi_epi16(low, high));
  }

 private:
  static __m256i join_two(Vec low, Vec high) {
    const __m256i a = _mm256_unpacklo_epi8(__m256i(low), __m256i(high));
    const __m256i b = _mm256_unpackhi_epi8(__m256i(low), __m256i(high));
    return _mm256_blend_epi32(a, b, 0xF0) | _mm256_permute2x128_si256(a, b, 0x21);
  }

  static Vec permute(Vec v, Vec order) {
    asm("" : "+x"(v));  // Zen permutes a register twice as fast as it does memory
    return Vec(_mm256_permutevar8x32_epi32(__m256i(v), __m256i(order)));
  }

  static __m256 broadcast(const Node& node) { return __m256(_mm256_set1_epi64x(node_bits(node))); }

  static __m256 nodes_0145(const Node* nodes, const u32* which) {
    return _mm256_blend_ps(
        _mm256_blend_ps(broadcast(nodes[which[0]]), broadcast(nodes[which[1]]), 0x0C),
        _mm256_blend_ps(broadcast(nodes[which[4]]), broadcast(nodes[which[5]]), 0xC0), 0xF0);
  }
};

void search_small_avx2(const SmallBoardJob& job) { search_small<Lanes>(job); }
size_t walk_avx2(WalkState& state) { return walk<Lanes>(state); }

}  // namespace
}  // namespace bogglekit
BOGGLEKIT_END_TARGET

const bogglekit::Engine bogglekit::kAvx2 = {"avx2", search_small_avx2, walk_avx2};
#endif
