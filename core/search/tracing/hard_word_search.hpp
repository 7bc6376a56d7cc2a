// Settles a word that a plain search cannot: one with billions of partial paths.
//
// The problem contains the Hamiltonian path, so no method is always quick. Three take turns, with
// equal effort that doubles each round:
//
//   dashes  Greedy paths that go to the cell with the fewest ways on, as in Warnsdorff's rule for
//           a knight's tour. They find most words that are there.
//   search  Backtracking from each end, which checks after every step that the cells in reach
//           (layers.hpp) have the letters and are joined so that a path can use them (region.hpp).
//           It settles any word in the end.
//   parts   Plain searches outward from each place in the word. If a part is absent, so is the
//           word, however many ways there are to spell the rest.
#pragma once

#include "search/tracing/plain_search.hpp"
#include "search/tracing/tile_index.hpp"

namespace bogglekit {

class HardWords {
 public:
  HardWords(const Field& field, Effort& effort, PlainSearch& plain)
      : field_(field), effort_(effort), plain_(plain), census_(field, effort), flood_(field) {}

  bool has_letters_for(SymbolsView word) const { return covers(census_.symbols(), word); }
  bool trace(SymbolsView word, Path& path);

 private:
  bool lacks_a_part(SymbolsView word, u64 budget);
  bool lacks(SymbolsView part, bool backward, i64 patience);

  const Field& field_;
  Effort& effort_;
  PlainSearch& plain_;
  Census census_;
  Flood flood_;
};

}  // namespace bogglekit
