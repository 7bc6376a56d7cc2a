// Boards as the core receives them: cells that are indexes into a list of tiles.
#pragma once

#include <string>
#include <vector>

#include "search/special_cells.hpp"

namespace bogglekit {

class Tiles {
 public:
  static constexpr u8 kLong = 0x80;

  // An empty tile is a hole, and so is one with a letter that no word has.
  Tiles(const Alphabet& alphabet, const std::vector<std::string>& texts) {
    for (const std::string& text : texts) {
      Symbols symbols = alphabet.encode(text);
      if (symbols.find(static_cast<char>(kWall)) != Symbols::npos) symbols.clear();
      const u8 first = symbols.empty() ? kWall : static_cast<u8>(symbols[0]);
      first_symbols_.push_back(symbols.size() > 1 ? first | kLong : first);
      symbols_.push_back(std::move(symbols));
    }
    // Pad the table, so that any narrow cell is in range.
    if (first_symbols_.size() < 256) first_symbols_.resize(256, kWall);
  }

  size_t size() const { return first_symbols_.size(); }
  SymbolsView symbols(u32 tile) const { return symbols_[tile]; }

  // By tile: its first symbol, and kLong if more follow.
  const u8* first_symbols() const { return first_symbols_.data(); }

 private:
  std::vector<u8> first_symbols_;
  std::vector<Symbols> symbols_;
};

constexpr size_t kMaxCells = 1 << 24;

// Boards of one shape, one after another, each row by row. The cells are borrowed.
struct Boards {
  const Tiles* tiles;
  const u8* narrow_cells;  // one of these two is null
  const u32* wide_cells;
  size_t count;
  u32 rows, columns;
  bool diagonals;
  const SpecialCells* specials = nullptr;  // null if the boards are plain

  size_t cells() const { return size_t{rows} * columns; }

  bool has_bonuses() const { return specials != nullptr && specials->has_bonuses(); }

  // Returns a bit for each cell that touches this one, on a board of up to 64 cells.
  u64 neighbours(size_t cell) const {
    const u32 row = static_cast<u32>(cell) / columns, column = static_cast<u32>(cell) % columns;
    u64 horizontal = bit(cell);
    if (column > 0) horizontal |= bit(cell - 1);
    if (column + 1 < columns) horizontal |= bit(cell + 1);
    const u64 vertical = diagonals ? horizontal : bit(cell);
    const u64 above = row > 0 ? vertical >> columns : 0;
    const u64 below = row + 1 < rows ? vertical << columns : 0;
    return (above | horizontal | below) & ~bit(cell);
  }

  u32 tile(size_t board, size_t cell) const {
    const size_t at = board * cells() + cell;
    return narrow_cells != nullptr ? narrow_cells[at] : wide_cells[at];
  }
};

}  // namespace bogglekit
