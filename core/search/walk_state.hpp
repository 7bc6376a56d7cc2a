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

  static constexpr size_t kRoomForWords = kPathsPerRound + 16;  // a whole vector may be stored

  static constexpr u32 kTrailSteps = 8;
  // A walk counts its steps in the bits above its position. From 16 on, the count means "many".
  static constexpr u32 kOneStep = 1 << 27, kManySteps = 16 * kOneStep;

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

  const PaddedBoard& padded_board;
  const Nodes& nodes;
  // If not null, by position: a byte for the first symbol in each direction. The top two bits of
  // the first four bytes hold the cell's own. An entry is a Node only so that a lane can fetch it.
  const Node* surroundings = nullptr;
  Position start = 0, end = 0;  // the positions that are still to be started from

  const size_t room;
  const std::unique_ptr<u32[]> memory;
  // The low byte of `moves` has a bit for each direction still to try. Above it is the trail:
  // the last eight directions taken, three bits each, the latest lowest.
  u32 *const base, *const position, *const moves;
  size_t top = kStackBottom;

  // The words met in the last round: at the ends of true paths, and of walks that may not be.
  size_t words = 0, unchecked = 0;
  u32 word[kRoomForWords];
  u32 unchecked_word[kRoomForWords], unchecked_trail[kRoomForWords];
  Position unchecked_end[kRoomForWords];
};

}  // namespace bogglekit
