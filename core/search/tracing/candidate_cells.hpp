// For each place in a word, the cells whose tile could start there if cells could be used twice.
#pragma once

#include <vector>

#include "search/tracing/directed_word.hpp"
#include "search/tracing/tile_index.hpp"

namespace bogglekit {

using Layers = std::vector<PositionSet>;  // by the number of symbols done

// A word, read from one of its ends, as the tiles of a board could spell it.
class LayerBuilder {
 public:
  LayerBuilder(DirectedWord word, TileIndex& tile_index, const PaddedBoard& padded_board,
               WorkCounter& work);

  // The cells of the first tile, in order.
  std::vector<Position> starts() const;

  // The layers that start at `from`, given the cells that may come first and those in use. False,
  // with no layers, if they would take too much memory.
  bool make_layers(PositionSet first, size_t from, const std::vector<u64>& used,
                   Layers& layers) const;

 private:
  struct Piece {
    size_t length;
    const TileIndex::Occurrences* occurrences;
  };

  const DirectedWord word_;
  const PaddedBoard& padded_board_;
  WorkCounter& work_;
  std::vector<std::vector<Piece>> pieces_;  // by `done`: the tiles that can come next
};

PositionSet union_of(const Layers& layers);

// Whether each layer, starting at `from`, can have a cell of its own: a bipartite matching. It
// sees, for one, that a path which alternates between two colours of cell will run out of the
// scarcer.
bool have_distinct_cells(const Layers& layers, size_t from, const PaddedBoard& padded_board,
                         WorkCounter& work);

}  // namespace bogglekit
