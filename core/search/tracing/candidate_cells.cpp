#include "search/tracing/candidate_cells.hpp"

#include <unordered_map>

namespace bogglekit {

LayerBuilder::LayerBuilder(DirectedWord word, TileIndex& tile_index,
                           const PaddedBoard& padded_board, WorkCounter& work)
    : word_(word), padded_board_(padded_board), work_(work), pieces_(word.size()) {
  for (size_t done = 0; done < word.size(); ++done) {
    for (const size_t length : tile_index.tile_lengths()) {
      if (done + length > word.size()) break;
      if (const auto* occurrences = tile_index.find(word.part(done, length)))
        pieces_[done].push_back({length, occurrences});
      work.add(8);
    }
  }
}

std::vector<Position> LayerBuilder::starts() const {
  std::vector<Position> positions;
  for (const Piece& piece : pieces_[0]) {
    positions.insert(positions.end(), piece.occurrences->positions.begin(),
                     piece.occurrences->positions.end());
  }
  if (pieces_[0].size() > 1) std::sort(positions.begin(), positions.end());
  return positions;
}

// Forward, what can be reached; then backward, what can also reach the end.
bool LayerBuilder::make_layers(PositionSet first, size_t from, const std::vector<u64>& used,
                               Layers& layers) const {
  const size_t size = word_.size();
  layers.assign(size + 1, {});
  layers[from] = std::move(first);
  size_t blocks = 0;
  for (size_t done = from; done < size; ++done) {
    const PositionSet reached = std::move(layers[done]);
    layers[done] = {};
    for (const Piece& piece : pieces_[done]) {
      PositionSet here = reached.common(piece.occurrences->set, used);
      blocks += here.blocks();
      if (piece.occurrences->set.empty() || blocks > kMaxSetBlocks) {
        layers.clear();
        return false;
      }
      layers[done + piece.length].add(here.neighbours(padded_board_));
      layers[done].add(std::move(here));
    }
    work_.add(64 + 4 * reached.blocks());
  }
  for (size_t done = size; done-- > from;) {
    PositionSet kept;
    for (const Piece& piece : pieces_[done]) {
      PositionSet here = layers[done].common(piece.occurrences->set, used);
      const size_t then = done + piece.length;
      if (then < size) here = here.common(layers[then].neighbours(padded_board_), used);
      kept.add(std::move(here));
    }
    work_.add(64 + 4 * layers[done].blocks());
    layers[done] = std::move(kept);
  }
  layers.pop_back();
  return true;
}

PositionSet union_of(const Layers& layers) {
  PositionSet all;
  for (const PositionSet& layer : layers) all.add(layer);
  return all;
}

// A layer with no free cell takes one from another layer, which must find another, and so on.
bool have_distinct_cells(const Layers& layers, size_t from, const PaddedBoard& padded_board,
                         WorkCounter& work) {
  struct Claim {
    size_t layer;
    Position lost;  // the cell that it must give up
    size_t taker;   // the claim that takes it
  };
  std::vector<u64> taken(padded_board.size() / 64 + 1), seen;
  std::unordered_map<Position, size_t> owners;
  std::vector<Claim> claims;
  for (size_t done = from; done < layers.size(); ++done) {
    claims.assign(1, {done, 0, 0});
    for (size_t at = 0;; ++at) {
      if (at == claims.size()) return false;
      const PositionSet& layer = layers[claims[at].layer];
      work.add(16 + layer.blocks());
      if (Position position = layer.first_not_in(taken)) {
        taken[position / 64] |= bit(position % 64);
        for (; at != 0; position = claims[at].lost, at = claims[at].taker)
          owners[position] = claims[at].layer;
        owners[position] = done;
        break;
      }
      if (at == 0) seen.assign(taken.size(), 0);
      layer.without(seen).for_each([&](Position position) {
        seen[position / 64] |= bit(position % 64);
        claims.push_back({owners[position], position, at});
      });
    }
  }
  return true;
}

}  // namespace bogglekit
