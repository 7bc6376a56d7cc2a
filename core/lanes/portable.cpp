// The engine for every CPU: one lane, in plain C++.
//
// It also defines the lane operations. A vector engine gives the same ones, for many lanes at once.
#include "lanes/letter_tables.hpp"
#include "lanes/small_search.hpp"
#include "lanes/walker.hpp"

namespace bogglekit {
namespace {

struct Lanes {
  using Vec = u32;    // a number in each lane, with the usual operators
  using Mask = bool;  // a bit for each lane, the first lowest

  static constexpr size_t kWidth = 1;          // lanes
  static constexpr size_t kPathsPerRound = 8;  // paths that a small board advances in a round
  static constexpr size_t kInFlight = 4;       // small boards that take turns
  static constexpr u32 kTableBits = 6;         // letters that one look_up turns into cells

  template <u32 kLetters, size_t>
  using LetterTable = LaneTable<Lanes, kLetters>;

  static Vec splat(u32 value) { return value; }
  static Vec lane_numbers() { return 0; }
  static Vec load(const u32* from) { return *from; }
  static void store(u32* to, Vec v) { *to = v; }

  static Mask nonzero(Vec v) { return v != 0; }
  static Mask top_bit(Vec v) { return v >> 31 != 0; }
  static bool any(Vec v) { return v != 0; }
  static size_t count(Mask mask) { return mask; }

  // Stores the lanes of the mask one after another. It may write a whole vector.
  static void pack(u32* to, Vec v, Mask) { *to = v; }

  // `v` where `test` is zero, and zero elsewhere.
  static Vec where_zero(Vec test, Vec v) { return v & (0 - u32{test == 0}); }

  // The position of a lane's only bit. With no bit, any number up to 32.
  static Vec bit_number(Vec v) { return lowest_bit(v | bit(32)); }

  // The table is at least a vector long.
  template <size_t kSize>
  static Vec look_up(const u32* table, Vec index) {
    return table[index % kSize];
  }

  // The table is at least a vector long.
  template <size_t kSize>
  static Vec look_up_byte(const u8* table, Vec index) {
    return table[index % kSize];
  }

  // Makes table[i] the union of parts[b] for each bit b of i.
  static void fill_table(u32* table, const u32* parts) {
    u32 low[8] = {}, high[1 << kTableBits >> 3] = {};
    BOGGLEKIT_UNROLL
    for (u32 i = 1; i < 8; ++i) low[i] = low[i & (i - 1)] | parts[lowest_bit(i)];
    BOGGLEKIT_UNROLL
    for (u32 i = 1; i < std::size(high); ++i)
      high[i] = high[i & (i - 1)] | parts[3 + lowest_bit(i)];
    for (const u32 part : high) {
      for (u32 i = 0; i < 8; ++i) *table++ = part | low[i];
    }
  }

  // Splits the node that each lane names into its two halves.
  static void fetch(const Node* nodes, const u32* which, u32* next, u32* link) {
    const Node node = nodes[*which];
    *next = node.next;
    *link = node.link;
  }

  // Eight of `bits`, named by the bytes of `first` and then `second`. Bits 32 to 63 are zero.
  static Vec pick_bits(Vec bits, Vec first, Vec second) {
    const u64 names = u64{second} << 32 | first;
    u32 picked = 0;
    BOGGLEKIT_UNROLL
    for (u32 i = 8; i-- > 0;) picked = 2 * picked + (u64{bits} >> (names >> 8 * i & 63) & 1);
    return picked;
  }
};

}  // namespace

const Engine kPortable = {"portable", search_small<Lanes>, walk<Lanes>};

}  // namespace bogglekit
