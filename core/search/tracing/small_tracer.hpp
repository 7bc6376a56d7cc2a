// Traces a word on a board of up to 64 cells without a search, which serves for nearly every word.
//
// From the last letter back, it finds the cells from which the rest of the word can be walked. Then
// it goes forward, always onto the first such cell that is not yet used. If that gets to the end,
// no path is earlier in reading order.
#pragma once

#include "search/boards.hpp"
#include "search/small_board_job.hpp"

namespace bogglekit {

class SmallTracer {
 public:
  // Takes the first of the boards. On a larger one it traces nothing.
  explicit SmallTracer(const Boards& boards) : columns_(boards.columns) {
    if (boards.cells() > kMaxSmallCells) return;
    diagonals_ = boards.diagonals ? ~u64{0} : 0;
    for (u32 cell = 0; cell < boards.cells(); ++cell) {
      const u8 first = boards.tiles->first_symbols()[boards.tile(0, cell)];
      if ((first & Tiles::kLong) != 0) {
        starts_long_tile_ |= bit(first & kWall);
      } else {
        showing_[first] |= bit(cell);
      }
      if (cell % columns_ != 0) not_first_column_ |= bit(cell);
      neighbours_[cell] = boards.neighbours(cell);
    }
  }

  // Adds the cells of the word's first path and returns true, or returns false if it cannot tell.
  bool trace(SymbolsView word, std::vector<u32>& cells) const {
    const size_t size = word.size();
    if (size > kMaxSmallCells || columns_ >= kMaxSmallCells) return false;
    u64 leads_to_end[kMaxSmallCells], symbols = 0, allowed = ~u64{0};
    for (size_t i = size; i-- > 0;) {
      const u8 symbol = static_cast<u8>(word[i]);
      symbols |= bit(symbol);
      leads_to_end[i] = showing_[symbol] & allowed;
      allowed = around(leads_to_end[i]);
    }
    if ((symbols & starts_long_tile_) != 0) return false;
    u32 path[kMaxSmallCells];
    u64 used = 0;
    allowed = ~u64{0};
    for (size_t i = 0; i < size; ++i) {
      const u64 choices = leads_to_end[i] & allowed & ~used;
      if (choices == 0) return false;
      path[i] = lowest_bit(choices);
      used |= bit(path[i]);
      allowed = neighbours_[path[i]];
    }
    cells.insert(cells.end(), path, path + size);
    return true;
  }

 private:
  // Returns the cells that touch any of these, and perhaps some bits past the board.
  u64 around(u64 cells) const {
    const u64 beside = (cells << 1 & not_first_column_) | (cells & not_first_column_) >> 1;
    const u64 in_row = cells | (beside & diagonals_);
    return beside | in_row << columns_ | in_row >> columns_;
  }

  const u32 columns_;
  u64 showing_[kSymbols] = {}, neighbours_[kMaxSmallCells];
  u64 starts_long_tile_ = 0, not_first_column_ = 0, diagonals_ = 0;
};

}  // namespace bogglekit
