// Settles a word that a plain search cannot: one with billions of partial paths.
//
// The problem contains the Hamiltonian path, so no method is always quick. This one refutes what
// counting can refute, and otherwise tries the likeliest moves first:
//
//   layers   For each place in the word, the cells that could hold it if cells could be reused.
//   room     The cells in reach must have the letters, and be joined so that a path can use them.
//   order    Go to the cell with the fewest ways on, as in Warnsdorff's rule for a knight's tour.
//   restart  Try from both ends, and from the rarest letter outward, with twice the patience and
//            another order each time, and remember the positions that have failed.
#pragma once

#include <map>
#include <set>
#include <vector>

#include "region.hpp"
#include "watch.hpp"

namespace bogglekit {

enum class Verdict { kFound, kAbsent, kUnknown };

class HardWords {
 public:
  HardWords(const Field& field, Effort& effort);

  bool has_letters_for(SymbolsView word) const { return covers(symbols_, word); }
  bool trace(SymbolsView word, Path& path);

 private:
  class Attempt;

  // All the cells that show one tile.
  struct Kind {
    std::vector<Spot> spots;
    SpotSet set;  // the same, made when a word first needs it
  };

  Kind* kind(SymbolsView tile);
  size_t rarest_place(SymbolsView word) const;

  const Field& field_;
  Effort& effort_;
  SymbolCounts symbols_{};
  std::map<SymbolsView, Kind> kinds_;
  std::set<size_t> tile_lengths_;
  size_t words_in_kinds_ = 0;
  Flood flood_;
  std::vector<u64> used_;
};

}  // namespace bogglekit
