// A word that is read from its start or from its end, and how a tile is matched against it.
#pragma once

#include "search/padded_board.hpp"

namespace bogglekit {

// `done` is the number of symbols already spelled, counted from the end where reading starts.
struct DirectedWord {
  SymbolsView symbols;
  bool backward;

  size_t size() const { return symbols.size(); }

  // Returns the next `length` symbols, which must exist, in the word's own order.
  SymbolsView part(size_t done, size_t length) const {
    return {symbols.data() + (backward ? size() - done - length : done), length};
  }

  SymbolsView rest(size_t done) const { return part(done, size() - done); }

  // Returns the length of the tile at a position if the word continues with it, and otherwise 0.
  size_t match(const PaddedBoard& padded_board, Position position, size_t done) const {
    const u8 first_symbol = padded_board.first_symbols()[position];
    if ((first_symbol & Tiles::kLong) == 0) return first_symbol == part(done, 1)[0];
    const SymbolsView tile = padded_board.tile(position);
    return done + tile.size() <= size() && part(done, tile.size()) == tile ? tile.size() : 0;
  }
};

}  // namespace bogglekit
