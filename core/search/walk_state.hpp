// The state of the walker of large boards: where it starts, its stack, and the words it has met.
#pragma once

#include <algorithm>
#include <memory>

#include "index/trie.hpp"
#include "search/padded_board.hpp"

namespace bogglekit {

struct WalkState {
  static constexpr size_t kPathsPerRound = 128;  // the most walks in a round
  static constexpr size_t kStackBottom = 16;     // empty walks under the stack, to fill idle lanes

  static constexpr u32 kTrailSteps = 8;
  static constexpr u32 kOneStep = 1
                                  << 27;  // a walk counts its steps, modulo 32, above its position

  WalkState(const PaddedBoard& on, const Nodes& of, size_t deepest)
      : padded_board(on),
        nodes(of),
        room(kStackBottom + kPathsPerRound * (deepest + 4) + 16),
        memory(new u32[3 * room]),
        base(memory.get()),
        position(base + room),
        moves(position + room) {
    std::fill_n(base, kStackBottom, kNowhere);
    std::fill_n(position, kStackBottom, padded_board.begin());
    std::fill_n(moves, kStackBottom, 0u);
  }

  bool empty() const { return top == kStackBottom; }
  bool done() const { return empty() && start == end; }

  // Where the newest walk goes next.
  u32 deepest_node() const {
    const Position next =
        position[top - 1] % kOneStep + padded_board.step(lowest_bit(moves[top - 1]));
    return base[top - 1] + (padded_board.first_symbols()[next] & kWall);
  }

  // A bit for each step of a trail that meets a later cell, the latest step lowest. Cells are
  // numbered round a ring of 64, so the first seven bits are exact and the eighth may be a false
  // alarm.
  static u32 crossings(u32 trail, u32 steps) {
    constexpr u64 kSteps = 0x09080701FFF9F8F7;  // by direction: -9, -8, -7, -1, 1, 7, 8, 9
    u64 place = 0, seen = 1, again = 0;
    BOGGLEKIT_UNROLL
    for (u32 i = 0; i < kTrailSteps; ++i, trail >>= 3) {
      place += kSteps >> 8 * (trail & 7);
      again |= (seen >> place % 64 & 1) << i;
      seen |= bit(place % 64);
    }
    return static_cast<u32>(again & (bit(steps) - 1));
  }

  const PaddedBoard& padded_board;
  const Nodes& nodes;
  Position start = 0, end = 0;  // the positions that are still to be started from

  const size_t room;
  const std::unique_ptr<u32[]> memory;
  // The low byte of `moves` has a bit for each direction still to try. Above it is the trail:
  // the last eight directions taken, three bits each, the latest lowest.
  u32 *const base, *const position, *const moves;
  size_t top = kStackBottom;

  size_t words = 0;  // met in the last round
  u32 word[kPathsPerRound + kStackBottom];
  Position word_end[kPathsPerRound + kStackBottom];
  u32 word_trail[kPathsPerRound + kStackBottom];
};

}  // namespace bogglekit
