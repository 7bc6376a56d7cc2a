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

  // Runs one round, and returns the number of steps that it took.
  size_t round() {
    const bool low =
        state_.top - WalkState::kStackBottom < kPathsPerRound && state_.start != state_.end;
    const size_t count = low ? start() : branch();
    fetch(count);
    filter_words(visit(count));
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
      Lanes::store(position_ + at, (position + Lanes::template look_up<8>(steps, direction)) |
                                       (position & WalkState::kManySteps));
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

  // Reads the three rows round each walk's cell from the board.
  void read_rows(size_t count) {
    const u8* const first_symbols = state_.padded_board.first_symbols();
    const size_t stride = state_.padded_board.stride();
    alignas(64) u32 above[kPathsPerRound], level[kPathsPerRound], below[kPathsPerRound];
    for (size_t i = 0; i < count; ++i) {
      const u8* const left = first_symbols + position_[i] % WalkState::kOneStep - 1;
      above[i] = load_four_bytes(left - stride);
      level[i] = load_four_bytes(left);
      below[i] = load_four_bytes(left + stride);
    }
    for (size_t at = 0; at < count; at += kWidth) {
      const Vec middle = Lanes::load(level + at);
      Lanes::store(first_ + at, (Lanes::load(above + at) & 0xFFFFFF) | middle << 24);
      Lanes::store(second_ + at, (middle >> 16 & 0xFF) | Lanes::load(below + at) << 8);
      set_symbol(at, middle >> 8);
    }
  }

  // Does the same with a third of the loads, from a table that a board of modest size can afford.
  void read_table(size_t count) {
    for (size_t at = 0; at < count; at += kWidth)
      Lanes::store(node_ + at, Lanes::load(position_ + at) % WalkState::kOneStep);
    for (size_t at = 0; at < count; at += kWidth) {
      Lanes::fetch(state_.surroundings, node_ + at, first_ + at, second_ + at);
      set_symbol(at, (Lanes::load(first_ + at) >> 6 & 0x03030303) * 0x01041040 >> 24);
    }
  }

  BOGGLEKIT_INLINE void set_symbol(size_t at, Vec symbol) {
    Lanes::store(symbol_ + at, symbol);
    Lanes::store(node_ + at, Lanes::load(base_ + at) + (symbol & kWall));
  }

  void fetch(size_t count) {
    state_.surroundings != nullptr ? read_table(count) : read_rows(count);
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
      const Mask is_long = Lanes::top_bit(Lanes::load(symbol_ + at) << 24);
      Lanes::pack(lanes + found, Lanes::lane_numbers() + static_cast<u32>(at), is_long);
      found += Lanes::count(is_long);
    }
    for (size_t k = 0; k < found; ++k) {
      u32& node = node_[lanes[k]];
      const Position position = position_[lanes[k]] % WalkState::kOneStep;
      node = state_.nodes.follow_rest(node, state_.padded_board.tile(position));
    }
  }

  // Returns the number of words that it met.
  size_t visit(size_t count) {
    size_t top = state_.top, words = 0;
    for (size_t at = 0; at < count; at += kWidth) {
      const Vec link = Lanes::load(base_ + at), position = Lanes::load(position_ + at);
      const Vec open = Lanes::load(open_ + at);
      const Mask ends_word = Lanes::top_bit(link);
      Lanes::pack(word_ + words, Lanes::load(node_ + at), ends_word);
      Lanes::pack(word_end_ + words, position, ends_word);
      Lanes::pack(word_trail_ + words, open >> 8, ends_word);
      words += Lanes::count(ends_word);

      const Vec first = Lanes::load(first_ + at) & 0x3F3F3F3F;
      const Vec second = Lanes::load(second_ + at) & 0x3F3F3F3F;
      Vec moves = Lanes::pick_bits(Lanes::load(next_ + at), first, second);
      if constexpr (kHighSymbols) {
        moves |= Lanes::pick_bits(Lanes::load(high_ + at), first ^ 0x20202020, second ^ 0x20202020);
      }
      top = push(top, link & ~kEndsWord, position, (moves | ~0xFFu) & open);
    }
    state_.top = top;
    return words;
  }

  // Sorts the words met into those whose walks are plainly true paths, which is nearly all, and
  // those that need a check. It follows each trail back, and marks its cells on a ring of 32 with 6
  // to a row. Cells that share a mark are the same, or else at least five steps apart.
  void filter_words(size_t count) {
    alignas(64) static constexpr u32 kRingSteps[16] = {25, 26, 27, 31, 1, 5, 6, 7};
    constexpr u32 kExactSteps = 4;
    size_t words = 0, unchecked = 0;
    for (size_t at = 0; at < count; at += kWidth) {
      const Vec word = Lanes::load(word_ + at), end = Lanes::load(word_end_ + at);
      const Vec trail = Lanes::load(word_trail_ + at);
      const Vec taken = (Lanes::splat(1) << end / WalkState::kOneStep) - 1;  // a bit for each step
      Vec place = Lanes::splat(0), seen = Lanes::splat(1), crossed = Lanes::splat(0);
      Vec suspect = taken >> WalkState::kTrailSteps;
      const auto follow = [&](u32 step, Vec& repeats) {
        place += Lanes::template look_up<8>(kRingSteps, trail >> 3 * step);
        const Vec mark = (taken >> step & 1) << (place & 31);
        repeats |= seen & mark;
        seen |= mark;
      };
      BOGGLEKIT_UNROLL
      for (u32 step = 0; step < kExactSteps; ++step) follow(step, crossed);
      BOGGLEKIT_UNROLL
      for (u32 step = kExactSteps; step < WalkState::kTrailSteps; ++step) follow(step, suspect);
      // A lane's top bit is set in is_open if its word is not ruled out, and in is_path if its walk
      // is certainly a path.
      const Vec is_open =
          Lanes::where_zero(crossed, Lanes::lane_numbers() + static_cast<u32>(at - count));
      const Vec is_path = Lanes::where_zero(suspect, is_open);
      const Mask paths = Lanes::top_bit(is_path), others = Lanes::top_bit(is_open ^ is_path);
      Lanes::pack(state_.word + words, word, paths);
      words += Lanes::count(paths);
      Lanes::pack(state_.unchecked_word + unchecked, word, others);
      Lanes::pack(state_.unchecked_end + unchecked, end, others);
      Lanes::pack(state_.unchecked_trail + unchecked, trail, others);
      unchecked += Lanes::count(others);
    }
    state_.words = words;
    state_.unchecked = unchecked;
  }

  WalkState& state_;
  // The handful between passes. open_ is the trail, and the directions that may come next.
  alignas(64) u32 base_[kPathsPerRound], position_[kPathsPerRound], open_[kPathsPerRound],
      node_[kPathsPerRound];
  alignas(64) u32 last_position_[kPathsPerRound],
      last_moves_[kPathsPerRound], next_[kPathsPerRound], high_[kPathsPerRound];
  // The first symbol of each walk's cell, and those of its neighbours, a byte for each direction.
  alignas(64) u32 symbol_[kPathsPerRound], first_[kPathsPerRound], second_[kPathsPerRound];
  alignas(64) u32 word_[WalkState::kRoomForWords], word_end_[WalkState::kRoomForWords],
      word_trail_[WalkState::kRoomForWords];
};

template <class Lanes>
size_t walk(WalkState& state) {
  if (state.nodes.high.empty()) return Walker<Lanes, false>(state).round();
  return Walker<Lanes, true>(state).round();
}

}  // namespace bogglekit
