// One board with walls all round it, so that a step in any direction is an addition.
#pragma once

#include <array>
#include <vector>

#include "search/boards.hpp"

namespace bogglekit {

using Position = u32;  // a cell's index in a padded board, walls counted
using Path = std::vector<Position>;

class PaddedBoard {
 public:
  PaddedBoard(const Boards& boards, size_t board)
      : boards_(boards),
        board_(board),
        stride_(boards.columns + 1),
        first_symbols_(end() + begin() + sizeof(u32), kWall) {
    const u8* const first_symbols = boards.tiles->first_symbols();
    const size_t columns = boards.columns;
    u8 all = 0;
    for (size_t row = 0; row < boards.rows; ++row) {
      u8* const out = &first_symbols_[begin() + row * stride_];
      const auto copy = [&, first_symbols, columns](const auto* cells) {
        cells += board * boards.cells() + row * columns;
        u8 seen = 0;
        for (size_t i = 0; i < columns; ++i) seen |= out[i] = first_symbols[cells[i]];
        return seen;
      };
      all |= boards.narrow_cells != nullptr ? copy(boards.narrow_cells) : copy(boards.wide_cells);
    }
    has_long_tiles_ = (all & Tiles::kLong) != 0;
    for (u32 direction = 0; direction < 8; ++direction) {
      if ((directions() >> direction & 1) != 0) steps_.push_back(step(direction));
    }
  }

  // The cells lie in this range, with one wall between rows. Two walls lie beyond on every side.
  Position begin() const { return 2 * stride_ + 2; }
  Position end() const { return begin() + boards_.rows * stride_; }
  size_t size() const { return first_symbols_.size(); }
  u32 stride() const { return stride_; }
  u32 cell(Position position) const { return position - begin() - (position - begin()) / stride_; }

  // Directions are in reading order, so 7 - d is the opposite of d. Steps back wrap round.
  u32 directions() const { return boards_.diagonals ? 0xFF : 0b01011010; }
  u32 step(u32 direction) const {
    const u32 place = direction + direction / 4;
    return (place / 3 - 1) * stride_ + place % 3 - 1;
  }
  const std::vector<u32>& steps() const { return steps_; }
  bool diagonals() const { return boards_.diagonals; }

  const Boards& boards() const { return boards_; }
  size_t board() const { return board_; }
  u32 tile_number(Position position) const { return boards_.tile(board_, cell(position)); }

  const u8* first_symbols() const { return first_symbols_.data(); }
  bool has_long_tiles() const { return has_long_tiles_; }

  // A wall is the one symbol kWall.
  SymbolsView tile(Position position) const {
    if ((first_symbols_[position] & Tiles::kLong) == 0)
      return {reinterpret_cast<const char*>(&first_symbols_[position]), 1};
    return boards_.tiles->symbols(tile_number(position));
  }

 private:
  const Boards& boards_;
  size_t board_;
  u32 stride_;
  std::vector<u8> first_symbols_;
  std::vector<u32> steps_;
  bool has_long_tiles_;
};

}  // namespace bogglekit
