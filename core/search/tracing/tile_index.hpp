// Which tiles a board has, and where.
#pragma once

#include <map>
#include <set>
#include <vector>

#include "runtime/deadline.hpp"
#include "search/tracing/flood_fill.hpp"

namespace bogglekit {

// The most that the tiles' sets, or one word's layers, may hold: 64 MB.
constexpr size_t kMostSetWords = 8 << 20;

class Census {
 public:
  // All the cells that show one tile.
  struct Kind {
    std::vector<Spot> spots;
    SpotSet set;  // the same, or empty if there has been no need or no memory for it
  };

  Census(const Field& field, Effort& effort) {
    std::array<Kind*, kSymbols> short_kinds{};
    for (Spot spot = field.begin(); spot < field.end(); ++spot) {
      const u8 head = field.heads()[spot];
      if (head == kWall) continue;
      const SymbolsView tile = field.tile(spot);
      Kind* kind = tile.size() == 1 ? short_kinds[head] : nullptr;
      if (kind == nullptr) {
        kind = &kinds_[tile];
        lengths_.insert(tile.size());
        if (tile.size() == 1) short_kinds[head] = kind;
      }
      kind->spots.push_back(spot);
      for (const char symbol : tile) ++symbols_[static_cast<u8>(symbol)];
      effort.spend(tile.size());
    }
  }

  const SymbolCounts& symbols() const { return symbols_; }
  const std::set<size_t>& tile_lengths() const { return lengths_; }

  // Null if the board has no such tile.
  const Kind* kind(SymbolsView tile) {
    const auto found = kinds_.find(tile);
    if (found == kinds_.end()) return nullptr;
    Kind& kind = found->second;
    if (kind.set.empty() && set_blocks_ < kMostSetWords) {
      kind.set = SpotSet(kind.spots);
      set_blocks_ += kind.set.blocks();
    }
    return &kind;
  }

 private:
  SymbolCounts symbols_{};
  std::map<SymbolsView, Kind> kinds_;
  std::set<size_t> lengths_;
  size_t set_blocks_ = 0;
};

}  // namespace bogglekit
