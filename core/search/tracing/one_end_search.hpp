// The search for one hard word from one of its ends. `done` counts symbols from that end.
#pragma once

#include <random>
#include <unordered_set>

#include "search/tracing/candidate_cells.hpp"
#include "search/tracing/plain_search.hpp"

namespace bogglekit {

class Attempt {
 public:
  Attempt(SymbolsView word, bool backward, Census& census, Flood& flood, const Field& field,
          Effort& effort);

  bool is_hopeless() const { return starts_.empty(); }

  // One greedy path that never backs up. It can only find.
  bool dash(Path& path);

  // Backtracks for up to `patience` steps, and checks after each that the rest can still be
  // spelled.
  Verdict search(u64 patience, Path& path);

 private:
  struct Step {
    Spot spot;
    size_t done;
    std::vector<u64> moves;  // a rank and a spot in each; the best is last
    std::string position;    // all that the rest of the search depends on, or empty
  };

  void keep_roomy_starts();
  void shuffle();
  bool swing(Path& path);

  Verdict search_from(Spot start, u64& patience);
  void advance(Spot spot, size_t done);
  bool has_hope(Step& step);

  bool is_used(Spot spot) const { return (used_[spot / 64] >> spot % 64 & 1) != 0; }
  void toggle(Spot spot) { used_[spot / 64] ^= bit(spot % 64); }
  bool is_open(Spot spot, size_t done, const Layers& layers) const;
  u64 ways_on(Spot spot, size_t done, const Layers& layers) const;
  void list_moves(Spot from, size_t done, const Layers& layers, std::vector<u64>& moves) const;

  const SymbolsView word_;
  const bool backward_;
  Flood& flood_;
  const Field& field_;
  Effort& effort_;
  const Spelling spelling_;
  std::vector<u64> used_;
  std::vector<Spot> starts_;     // those not yet ruled out; the next is last
  std::vector<u32> directions_;  // in the order that breaks ties
  Layers layers_, fresh_layers_;
  std::vector<Step> steps_;
  std::unordered_set<std::string> failures_;
  std::minstd_rand random_;  // the standard fixes its numbers, so paths are the same everywhere
};

}  // namespace bogglekit
