#include "search/tracing/candidate_cells.hpp"

#include <unordered_map>

namespace bogglekit {

Spelling::Spelling(SymbolsView word, bool backward, Census& census, const Field& field,
                   Effort& effort)
    : word_(word), backward_(backward), field_(field), effort_(effort), pieces_(word.size()) {
  for (size_t done = 0; done < word.size(); ++done) {
    for (const size_t length : census.tile_lengths()) {
      if (done + length > word.size()) break;
      if (const auto* kind = census.kind(part(done, length)))
        pieces_[done].push_back({length, kind});
      effort.spend(8);
    }
  }
}

std::vector<Spot> Spelling::starts() const {
  std::vector<Spot> spots;
  for (const Piece& piece : pieces_[0]) {
    spots.insert(spots.end(), piece.kind->spots.begin(), piece.kind->spots.end());
  }
  if (pieces_[0].size() > 1) std::sort(spots.begin(), spots.end());
  return spots;
}

// Forward, what can be reached; then backward, what can also reach the end.
bool Spelling::make_layers(SpotSet first, size_t from, const std::vector<u64>& used,
                           Layers& layers) const {
  const size_t size = word_.size();
  layers.assign(size + 1, {});
  layers[from] = std::move(first);
  size_t words = 0;
  for (size_t done = from; done < size; ++done) {
    const SpotSet reached = std::move(layers[done]);
    layers[done] = {};
    for (const Piece& piece : pieces_[done]) {
      SpotSet here = reached.common(piece.kind->set, used);
      words += here.blocks();
      if (piece.kind->set.empty() || words > kMostSetWords) {
        layers.clear();
        return false;
      }
      layers[done + piece.length].add(here.neighbours(field_));
      layers[done].add(std::move(here));
    }
    effort_.spend(64 + 4 * reached.blocks());
  }
  for (size_t done = size; done-- > from;) {
    SpotSet kept;
    for (const Piece& piece : pieces_[done]) {
      SpotSet here = layers[done].common(piece.kind->set, used);
      const size_t then = done + piece.length;
      if (then < size) here = here.common(layers[then].neighbours(field_), used);
      kept.add(std::move(here));
    }
    effort_.spend(64 + 4 * layers[done].blocks());
    layers[done] = std::move(kept);
  }
  layers.pop_back();
  return true;
}

SpotSet united(const Layers& layers) {
  SpotSet all;
  for (const SpotSet& layer : layers) all.add(layer);
  return all;
}

// A layer with no free cell takes one from another layer, which must find another, and so on.
bool have_cells_of_their_own(const Layers& layers, size_t from, const Field& field,
                             Effort& effort) {
  struct Claim {
    size_t layer;
    Spot lost;     // the cell that it must give up
    size_t taker;  // the claim that takes it
  };
  std::vector<u64> taken(field.size() / 64 + 1), seen;
  std::unordered_map<Spot, size_t> owners;
  std::vector<Claim> claims;
  for (size_t done = from; done < layers.size(); ++done) {
    claims.assign(1, {done, 0, 0});
    for (size_t at = 0;; ++at) {
      if (at == claims.size()) return false;
      const SpotSet& layer = layers[claims[at].layer];
      effort.spend(16 + layer.blocks());
      if (Spot spot = layer.first_not_in(taken)) {
        taken[spot / 64] |= bit(spot % 64);
        for (; at != 0; spot = claims[at].lost, at = claims[at].taker)
          owners[spot] = claims[at].layer;
        owners[spot] = done;
        break;
      }
      if (at == 0) seen.assign(taken.size(), 0);
      layer.without(seen).for_each([&](Spot spot) {
        seen[spot / 64] |= bit(spot % 64);
        claims.push_back({owners[spot], spot, at});
      });
    }
  }
  return true;
}

}  // namespace bogglekit
