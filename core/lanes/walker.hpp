// The inner loop for large boards, written once for every engine.
//
// It is the search of small_search.hpp, with the same three passes over a handful from the top of
// a stack, but a large board has too many cells for a set of them to fit in a lane. So it follows
// walks: a walk knows only its last spot and a short trail, never turns straight back, and may
// otherwise cross itself. Its moves are directions, found by testing the eight symbols round the
// spot against the node's next letters. large_board.hpp says what becomes of the words that it
// meets.
//
// An engine includes this file after it has chosen its instruction set; see engines/portable.cpp.
#pragma once

#include "search/walk_state.hpp"

namespace bogglekit {

template <class Lanes, bool kHighSymbols>
class Walker {
 public:
  explicit Walker(Walks& walks) : walks_(walks) {}

  // One round. Gives the number of steps that it took.
  size_t round() {
    const bool low = walks_.top - Walks::kFloor < kHandful && walks_.start != walks_.end;
    const size_t count = low ? start() : branch();
    fetch(count);
    visit(count);
    return count;
  }

 private:
  using Vec = typename Lanes::Vec;
  using Mask = typename Lanes::Mask;
  static constexpr size_t kHandful = Walks::kHandful, kWidth = Lanes::kWidth;

  static size_t whole_vectors(size_t count) { return (count + kWidth - 1) / kWidth * kWidth; }

  size_t start() {
    const size_t count = std::min<size_t>(kHandful, walks_.end - walks_.start);
    const u32 base = walks_.nodes.base(kRoot), directions = walks_.field.directions();
    const u64 starters = walks_.nodes.next(kRoot);
    const u8* const heads = walks_.field.heads();
    for (u32 i = 0; i < whole_vectors(count); ++i) {
      spot_[i] = walks_.start + (i < count ? i : 0);
      base_[i] = i < count && (starters >> (heads[spot_[i]] & kWall) & 1) != 0 ? base : kNowhere;
      open_[i] = directions;
    }
    walks_.start += static_cast<u32>(count);
    return whole_vectors(count);
  }

  BOGGLEKIT_INLINE size_t push(size_t top, Vec base, Vec spot, Vec moves) const {
    const Mask moving = Lanes::nonzero(moves & 0xFF);
    Lanes::pack(walks_.base + top, base, moving);
    Lanes::pack(walks_.spot + top, spot, moving);
    Lanes::pack(walks_.moves + top, moves, moving);
    return top + Lanes::count(moving);
  }

  size_t branch() {
    alignas(64) u32 steps[16] = {};
    for (u32 direction = 0; direction < 8; ++direction) {
      steps[direction] = walks_.field.step(direction) + Walks::kOneStep;
    }
    const Vec directions = Lanes::splat(walks_.field.directions());
    const size_t count = whole_vectors(std::min(kHandful, walks_.top - Walks::kFloor));
    const size_t from = walks_.top - count;
    for (size_t at = 0; at < count; at += kWidth) {
      const Vec moves = Lanes::load(walks_.moves + from + at);
      const Vec move = moves & (0 - moves), direction = Lanes::bit_number(move) & 7;
      const Vec spot = Lanes::load(walks_.spot + from + at);
      Lanes::store(base_ + at, Lanes::load(walks_.base + from + at));
      Lanes::store(last_spot_ + at, spot);
      Lanes::store(last_moves_ + at, moves ^ move);
      Lanes::store(spot_ + at, spot + Lanes::template look_up<8>(steps, direction));
      const Vec trail = moves >> 8 << 3 | direction;
      Lanes::store(open_ + at, trail << 8 | (directions & ~(Lanes::splat(0x80) >> direction)));
    }
    size_t top = std::max(from, Walks::kFloor);
    for (size_t at = 0; at < count; at += kWidth) {
      top = push(top, Lanes::load(base_ + at), Lanes::load(last_spot_ + at),
                 Lanes::load(last_moves_ + at));
    }
    walks_.top = top;
    return count;
  }

  // Four bytes, the first lowest. Compilers make one load of it.
  static u32 four(const u8* at) {
    return at[0] | u32{at[1]} << 8 | u32{at[2]} << 16 | u32{at[3]} << 24;
  }

  void fetch(size_t count) {
    const u8* const heads = walks_.field.heads();
    const size_t stride = walks_.field.stride();
    for (size_t i = 0; i < count; ++i) {
      const u8* const left = heads + spot_[i] % Walks::kOneStep - 1;
      above_[i] = four(left - stride);
      level_[i] = four(left);
      below_[i] = four(left + stride);
    }
    for (size_t at = 0; at < count; at += kWidth) {
      Lanes::store(node_ + at, Lanes::load(base_ + at) + (Lanes::load(level_ + at) >> 8 & kWall));
    }
    if (walks_.field.has_long_tiles()) finish_long_tiles(count);
    const Node* const low = walks_.nodes.low.data();
    for (size_t at = 0; at < count; at += kWidth)
      Lanes::fetch(low, node_ + at, next_ + at, base_ + at);
    if constexpr (kHighSymbols) {
      for (size_t i = 0; i < count; ++i) high_[i] = walks_.nodes.high[node_[i]];
    }
  }

  // A move onto a tile of several letters has taken only the first. This takes the rest.
  void finish_long_tiles(size_t count) {
    u32 lanes[kHandful + kWidth];
    size_t found = 0;
    for (size_t at = 0; at < count; at += kWidth) {
      const Mask is_long = Lanes::top_bit(Lanes::load(level_ + at) << 16);
      Lanes::pack(lanes + found, Lanes::lane_numbers() + static_cast<u32>(at), is_long);
      found += Lanes::count(is_long);
    }
    for (size_t k = 0; k < found; ++k) {
      u32& node = node_[lanes[k]];
      node =
          walks_.nodes.follow(node, walks_.field.tile(spot_[lanes[k]] % Walks::kOneStep).substr(1));
    }
  }

  void visit(size_t count) {
    size_t top = walks_.top, words = 0;
    for (size_t at = 0; at < count; at += kWidth) {
      const Vec link = Lanes::load(base_ + at), spot = Lanes::load(spot_ + at);
      const Vec open = Lanes::load(open_ + at);
      const Mask ends_word = Lanes::top_bit(link);
      Lanes::pack(walks_.word + words, Lanes::load(node_ + at), ends_word);
      Lanes::pack(walks_.word_end + words, spot, ends_word);
      Lanes::pack(walks_.word_trail + words, open >> 8, ends_word);
      words += Lanes::count(ends_word);

      const Vec level = Lanes::load(level_ + at);
      const Vec first = ((Lanes::load(above_ + at) & 0xFFFFFF) | level << 24) & 0x3F3F3F3F;
      const Vec second = ((level >> 16 & 0xFF) | Lanes::load(below_ + at) << 8) & 0x3F3F3F3F;
      Vec moves = Lanes::pick_bits(Lanes::load(next_ + at), first, second);
      if constexpr (kHighSymbols) {
        moves |= Lanes::pick_bits(Lanes::load(high_ + at), first ^ 0x20202020, second ^ 0x20202020);
      }
      top = push(top, link & ~kEndsWord, spot, (moves | ~0xFFu) & open);
    }
    walks_.top = top;
    walks_.words = words;
  }

  Walks& walks_;
  // The handful between passes. open_ is the trail, and the directions that may come next.
  alignas(64) u32 base_[kHandful], spot_[kHandful], open_[kHandful], node_[kHandful];
  alignas(64) u32 last_spot_[kHandful], last_moves_[kHandful], next_[kHandful], high_[kHandful];
  alignas(64) u32 above_[kHandful], level_[kHandful], below_[kHandful];
};

template <class Lanes>
size_t walk(Walks& walks) {
  if (walks.nodes.high.empty()) return Walker<Lanes, false>(walks).round();
  return Walker<Lanes, true>(walks).round();
}

}  // namespace bogglekit
