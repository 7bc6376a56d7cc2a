// How much of a word the cells that a path can still reach have room for.
#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "search/tracing/position_set.hpp"

namespace bogglekit {

using SymbolCounts = std::array<size_t, kSymbols>;

inline bool has_symbols_for(SymbolCounts available, SymbolsView word) {
  return std::all_of(word.begin(), word.end(),
                     [&](char symbol) { return available[static_cast<u8>(symbol)]-- != 0; });
}

struct Region {
  SymbolCounts symbols{};  // on all its cells but the start
  size_t longest = 0;      // no path from the start spells more symbols after it
};

// Floods outward from a position, across pairs of tiles that are next to each other in the word.
//
// A path that goes through a cell whose removal would cut the region in two can never come back.
// So it runs down one chain of the region's biconnected blocks, and the heaviest chain bounds its
// length. Tarjan's depth-first numbering finds the blocks during the flood.
class FloodFill {
 public:
  explicit FloodFill(const PaddedBoard& padded_board)
      : padded_board_(padded_board), order_(padded_board.size()) {}

  void set_word(SymbolsView word) {
    follows_ = {};
    for (size_t i = 1; i < word.size(); ++i) {
      follows_[static_cast<u8>(word[i - 1])] |= bit(static_cast<u8>(word[i]));
    }
  }

  // Covers only positions in `usable` that no flood has reached since the last `reset`.
  Region from(Position start, const PositionSet& usable) {
    Region region;
    enter(start, 0);
    for (;;) {
      Visit& here = visits_.back();
      if (here.direction < padded_board_.steps().size()) {
        const Position next = here.position + padded_board_.steps()[here.direction++];
        if ((next != start && !usable.has(next)) || !joined(here.position, next)) continue;
        if (order_[next] != 0) {
          here.lowest = std::min(here.lowest, order_[next]);
        } else {
          for (const char symbol : padded_board_.tile(next))
            ++region.symbols[static_cast<u8>(symbol)];
          enter(next, padded_board_.tile(next).size());
        }
        continue;
      }
      const Visit done = here;
      visits_.pop_back();
      if (visits_.empty()) {
        region.longest = done.beyond;
        return region;
      }
      Visit& parent = visits_.back();
      const bool ends_block = done.lowest >= order_[parent.position];
      parent.beyond = std::max(parent.beyond, done.beyond + (ends_block ? done.block : 0));
      parent.block += ends_block ? 0 : done.block;
      parent.lowest = std::min(parent.lowest, done.lowest);
    }
  }

  const std::vector<Position>& reached() const { return reached_; }
  bool has_reached(Position position) const { return order_[position] != 0; }

  void reset() {
    for (const Position position : reached_) order_[position] = 0;
    reached_.clear();
  }

 private:
  struct Visit {
    Position position;
    u32 direction;
    u32 lowest;  // the earliest position that this one, or one found through it, touches
    u32 block;   // symbols found through this position that are in the same block as it
    u32 beyond;  // symbols in the heaviest chain that hangs from those
  };

  void enter(Position position, size_t symbols) {
    reached_.push_back(position);
    order_[position] = static_cast<u32>(reached_.size());
    visits_.push_back({position, 0, order_[position], static_cast<u32>(symbols), 0});
  }

  bool joined(Position a, Position b) const {
    const auto leads = [&](SymbolsView from, SymbolsView to) {
      return (follows_[static_cast<u8>(from.back())] >> to.front() & 1) != 0;
    };
    return leads(padded_board_.tile(a), padded_board_.tile(b)) ||
           leads(padded_board_.tile(b), padded_board_.tile(a));
  }

  const PaddedBoard& padded_board_;
  std::array<u64, kSymbols> follows_{};
  std::vector<u32> order_;
  std::vector<Position> reached_;
  std::vector<Visit> visits_;
};

}  // namespace bogglekit
