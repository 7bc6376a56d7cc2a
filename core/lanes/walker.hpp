// The inner loop for large boards, written once for every engine.
//
// It is the search of small_search.hpp, with the same three passes over a handful from the top of
// a stack, but a large board has too many cells for a set of them to fit in a lane. So it follows
// walks: a walk knows only its last position and a short trail, never turns straight back, and may
// otherwise cross itself. Its moves are directions, found by testing the eight symbols round the
// position against the node's next letters. large_board.hpp says what becomes of the words that it
// meets.
//
// An engine includes this file after it has chosen its instruction set; see portable.cpp.
#pragma once

#include "lanes/target.hpp"

namespace bogglekit {

template <class Lanes, bool kHighSymbols>
class Walker {
 public:
  explicit Walker(WalkState& state) : state_(state) {}

  // One round. Gives the number of steps that it took.
  size_t round() {
    const bool low =
        state_.top - WalkState::kStackBottom < kPathsPerRound && state_.start != state_.end;
    const size_t count = low ? start() : branch();
    fetch(count);
    visit(count);
    return count;
  }

 private:
  using Vec = typename Lanes::Vec;
  using Mask = typename Lanes::Mask;
  static constexpr size_t kPathsPerRound = WalkState::kPathsPerRound, kWidth = Lanes::kWidth;

  static size_t whole_vectors(size_t count) { return (count + kWidth - 1) / kWidth * kWidth; }

  size_t start() {
    const size_t count = std::min<size_t>(kPathsPerRound, state_.end - state_.start);
    const u32 base = state_.nodes.base(kRoot), directions = state_.padded_board.directions();
    const u64 first_letters = state_.nodes.next(kRoot);
    const u8* const first_symbols = state_.padded_board.first_symbols();
    for (u32 i = 0; i < whole_vectors(count); ++i) {
      position_[i] = state_.start + (i < count ? i : 0);
      base_[i] = i < count && (first_letters >> (first_symbols[position_[i]] & kWall) & 1) != 0
                     ? base
                     : kNowhere;
      open_[i] = directions;
    }
    state_.start += static_cast<u32>(count);
    return whole_vectors(count);
  }

  BOGGLEKIT_INLINE size_t push(size_t top, Vec base, Vec position, Vec moves) const {
    const Mask moving = Lanes::nonzero(moves & 0xFF);
    Lanes::pack(state_.base + top, base, moving);
    Lanes::pack(state_.position + top, position, moving);
    Lanes::pack(state_.moves + top, moves, moving);
    return top + Lanes::count(moving);
  }

  size_t branch() {
    alignas(64) u32 steps[16] = {};
    for (u32 direction = 0; direction < 8; ++direction) {
      steps[direction] = state_.padded_board.step(direction) + WalkState::kOneStep;
    }
    const Vec directions = Lanes::splat(state_.padded_board.directions());
    const size_t count =
        whole_vectors(std::min(kPathsPerRound, state_.top - WalkState::kStackBottom));
    const size_t from = state_.top - count;
    for (size_t at = 0; at < count; at += kWidth) {
      const Vec moves = Lanes::load(state_.moves + from + at);
      const Vec move = moves & (0 - moves), direction = Lanes::bit_number(move) & 7;
      const Vec position = Lanes::load(state_.position + from + at);
      Lanes::store(base_ + at, Lanes::load(state_.base + from + at));
      Lanes::store(last_position_ + at, position);
      Lanes::store(last_moves_ + at, moves ^ move);
      Lanes::store(position_ + at, position + Lanes::template look_up<8>(steps, direction));
      const Vec trail = moves >> 8 << 3 | direction;
      Lanes::store(open_ + at, trail << 8 | (directions & ~(Lanes::splat(0x80) >> direction)));
    }
    size_t top = std::max(from, WalkState::kStackBottom);
    for (size_t at = 0; at < count; at += kWidth) {
      top = push(top, Lanes::load(base_ + at), Lanes::load(last_position_ + at),
                 Lanes::load(last_moves_ + at));
    }
    state_.top = top;
    return count;
  }

  // Four bytes, the first lowest. Compilers make one load of it.
  static u32 load_four_bytes(const u8* at) {
    return at[0] | u32{at[1]} << 8 | u32{at[2]} << 16 | u32{at[3]} << 24;
  }

  void fetch(size_t count) {
    const u8* const first_symbols = state_.padded_board.first_symbols();
    const size_t stride = state_.padded_board.stride();
    for (size_t i = 0; i < count; ++i) {
      const u8* const left = first_symbols + position_[i] % WalkState::kOneStep - 1;
      above_[i] = load_four_bytes(left - stride);
      level_[i] = load_four_bytes(left);
      below_[i] = load_four_bytes(left + stride);
    }
    for (size_t at = 0; at < count; at += kWidth) {
      Lanes::store(node_ + at, Lanes::load(base_ + at) + (Lanes::load(level_ + at) >> 8 & kWall));
    }
    if (state_.padded_board.has_long_tiles()) finish_long_tiles(count);
    const Node* const low = state_.nodes.low.data();
    for (size_t at = 0; at < count; at += kWidth)
      Lanes::fetch(low, node_ + at, next_ + at, base_ + at);
    if constexpr (kHighSymbols) {
      for (size_t i = 0; i < count; ++i) high_[i] = state_.nodes.high[node_[i]];
    }
  }

  // A move onto a tile of several letters has taken only the first. This takes the rest.
  void finish_long_tiles(size_t count) {
    u32 lanes[kPathsPerRound + kWidth];
    size_t found = 0;
    for (size_t at = 0; at < count; at += kWidth) {
      const Mask is_long = Lanes::top_bit(Lanes::load(level_ + at) << 16);
      Lanes::pack(lanes + found, Lanes::lane_numbers() + static_cast<u32>(at), is_long);
      found += Lanes::count(is_long);
    }
    for (size_t k = 0; k < found; ++k) {
      u32& node = node_[lanes[k]];
      const Position position = position_[lanes[k]] % WalkState::kOneStep;
      node = state_.nodes.follow_rest(node, state_.padded_board.tile(position));
    }
  }

  void visit(size_t count) {
    size_t top = state_.top, words = 0;
    for (size_t at = 0; at < count; at += kWidth) {
      const Vec link = Lanes::load(base_ + at), position = Lanes::load(position_ + at);
      const Vec open = Lanes::load(open_ + at);
      const Mask ends_word = Lanes::top_bit(link);
      Lanes::pack(state_.word + words, Lanes::load(node_ + at), ends_word);
      Lanes::pack(state_.word_end + words, position, ends_word);
      Lanes::pack(state_.word_trail + words, open >> 8, ends_word);
      words += Lanes::count(ends_word);

      const Vec level = Lanes::load(level_ + at);
      const Vec first = ((Lanes::load(above_ + at) & 0xFFFFFF) | level << 24) & 0x3F3F3F3F;
      const Vec second = ((level >> 16 & 0xFF) | Lanes::load(below_ + at) << 8) & 0x3F3F3F3F;
      Vec moves = Lanes::pick_bits(Lanes::load(next_ + at), first, second);
      if constexpr (kHighSymbols) {
        moves |= Lanes::pick_bits(Lanes::load(high_ + at), first ^ 0x20202020, second ^ 0x20202020);
      }
      top = push(top, link & ~kEndsWord, position, (moves | ~0xFFu) & open);
    }
    state_.top = top;
    state_.words = words;
  }

  WalkState& state_;
  // The handful between passes. open_ is the trail, and the directions that may come next.
  alignas(64) u32 base_[kPathsPerRound], position_[kPathsPerRound], open_[kPathsPerRound],
      node_[kPathsPerRound];
  alignas(64) u32 last_position_[kPathsPerRound],
      last_moves_[kPathsPerRound], next_[kPathsPerRound], high_[kPathsPerRound];
  alignas(64) u32 above_[kPathsPerRound], level_[kPathsPerRound], below_[kPathsPerRound];
};

template <class Lanes>
size_t walk(WalkState& state) {
  if (state.nodes.high.empty()) return Walker<Lanes, false>(state).round();
  return Walker<Lanes, true>(state).round();
}

}  // namespace bogglekit
