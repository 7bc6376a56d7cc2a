// Settles a word that a plain search cannot: one with billions of partial paths.
//
// The problem contains the Hamiltonian path, so no method is always quick. Three take turns, with
// equal effort that doubles each round:
//
//   greedy  Paths that always go to the cell with the fewest ways on, as in Warnsdorff's rule for
//           a knight's tour. They find most words that are there.
//   search  Backtracking from each end, which checks after every step that the cells in reach
//           (candidate_cells.hpp) have the letters and are joined so that a path can use them
//           (flood_fill.hpp). It settles any word in the end.
//   parts   Plain searches outward from each place in the word. If a part is absent, so is the
//           word, however many ways there are to spell the rest.
#pragma once

#include "search/tracing/plain_search.hpp"
#include "search/tracing/tile_index.hpp"

namespace bogglekit {

class HardWordSearch {
 public:
  HardWordSearch(const PaddedBoard& padded_board, WorkCounter& work, PlainSearch& plain)
      : padded_board_(padded_board),
        work_(work),
        plain_(plain),
        tile_index_(padded_board, work),
        flood_fill_(padded_board) {}

  bool has_letters_for(SymbolsView word) const {
    return has_symbols_for(tile_index_.symbols(), word);
  }
  bool trace(SymbolsView word, Path& path);

 private:
  bool has_absent_part(SymbolsView word, u64 budget);
  bool is_absent(DirectedWord part, i64 step_limit);

  const PaddedBoard& padded_board_;
  WorkCounter& work_;
  PlainSearch& plain_;
  TileIndex tile_index_;
  FloodFill flood_fill_;
};

}  // namespace bogglekit
