// One board with walls all round it, so that a step in any direction is an addition.
#pragma once

#include <array>
#include <vector>

#include "search/boards.hpp"

namespace bogglekit {

using Spot = u32;  // a cell's index in a field, walls counted
using Path = std::vector<Spot>;

class Field {
 public:
  Field(const Boards& boards, size_t board)
      : boards_(boards),
        board_(board),
        stride_(boards.columns + 1),
        heads_(end() + begin() + sizeof(u32), kWall) {
    const u8* const heads = boards.tiles->heads();
    const size_t columns = boards.columns;
    u8 all = 0;
    for (size_t row = 0; row < boards.rows; ++row) {
      u8* const out = &heads_[begin() + row * stride_];
      const auto copy = [&, heads, columns](const auto* cells) {
        cells += board * boards.cells() + row * columns;
        u8 seen = 0;
        for (size_t i = 0; i < columns; ++i) seen |= out[i] = heads[cells[i]];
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
  Spot begin() const { return 2 * stride_ + 2; }
  Spot end() const { return begin() + boards_.rows * stride_; }
  size_t size() const { return heads_.size(); }
  u32 stride() const { return stride_; }
  u32 cell(Spot spot) const { return spot - begin() - (spot - begin()) / stride_; }

  // Directions are in reading order, so 7 - d is the opposite of d. Steps back wrap round.
  u32 directions() const { return boards_.diagonals ? 0xFF : 0b01011010; }
  u32 step(u32 direction) const {
    const u32 place = direction + direction / 4;
    return (place / 3 - 1) * stride_ + place % 3 - 1;
  }
  const std::vector<u32>& steps() const { return steps_; }
  bool diagonals() const { return boards_.diagonals; }

  const u8* heads() const { return heads_.data(); }
  bool has_long_tiles() const { return has_long_tiles_; }

  // A wall is the one symbol kWall.
  SymbolsView tile(Spot spot) const {
    if ((heads_[spot] & Tiles::kLong) == 0)
      return {reinterpret_cast<const char*>(&heads_[spot]), 1};
    return boards_.tiles->symbols(boards_.tile(board_, cell(spot)));
  }

  // The length of the tile if the word has it after its first `done` symbols, or else 0.
  // Backward, both the word and the tile are read from their ends.
  size_t match(Spot spot, SymbolsView word, size_t done, bool backward) const {
    const u8 head = heads_[spot];
    if ((head & Tiles::kLong) == 0) return head == word[backward ? word.size() - 1 - done : done];
    const SymbolsView text = tile(spot);
    if (done + text.size() > word.size()) return 0;
    const size_t start = backward ? word.size() - done - text.size() : done;
    return word.substr(start, text.size()) == text ? text.size() : 0;
  }

 private:
  const Boards& boards_;
  size_t board_;
  u32 stride_;
  std::vector<u8> heads_;
  std::vector<u32> steps_;
  bool has_long_tiles_;
};

}  // namespace bogglekit
