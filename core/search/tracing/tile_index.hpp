// Which tiles a board has, and where.
#pragma once

#include <map>
#include <set>
#include <vector>

#include "runtime/deadline.hpp"
#include "search/tracing/flood_fill.hpp"

namespace bogglekit {

// The most that the tiles' sets, or one word's layers, may hold: 64 MB.
constexpr size_t kMaxSetBlocks = 8 << 20;

class TileIndex {
 public:
  // All the cells that show one tile.
  struct Occurrences {
    std::vector<Position> positions;
    PositionSet set;  // the same, or empty if there has been no need or no memory for it
  };

  TileIndex(const PaddedBoard& padded_board, WorkCounter& work) {
    std::array<Occurrences*, kSymbols> by_symbol{};
    for (Position position = padded_board.begin(); position < padded_board.end(); ++position) {
      const u8 first_symbol = padded_board.first_symbols()[position];
      if (first_symbol == kWall) continue;
      const SymbolsView tile = padded_board.tile(position);
      Occurrences* entry = tile.size() == 1 ? by_symbol[first_symbol] : nullptr;
      if (entry == nullptr) {
        entry = &by_tile_[tile];
        lengths_.insert(tile.size());
        if (tile.size() == 1) by_symbol[first_symbol] = entry;
      }
      entry->positions.push_back(position);
      for (const char symbol : tile) ++symbols_[static_cast<u8>(symbol)];
      work.add(tile.size());
    }
  }

  const SymbolCounts& symbols() const { return symbols_; }
  const std::set<size_t>& tile_lengths() const { return lengths_; }

  // Null if the board has no such tile.
  const Occurrences* find(SymbolsView tile) {
    const auto found = by_tile_.find(tile);
    if (found == by_tile_.end()) return nullptr;
    Occurrences& entry = found->second;
    if (entry.set.empty() && set_blocks_ < kMaxSetBlocks) {
      entry.set = PositionSet(entry.positions);
      set_blocks_ += entry.set.blocks();
    }
    return &entry;
  }

 private:
  SymbolCounts symbols_{};
  std::map<SymbolsView, Occurrences> by_tile_;
  std::set<size_t> lengths_;
  size_t set_blocks_ = 0;
};

}  // namespace bogglekit
