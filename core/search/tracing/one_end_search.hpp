// The search for one hard word from one of its ends. `done` counts symbols from that end.
#pragma once

#include <random>
#include <unordered_set>

#include "search/tracing/candidate_cells.hpp"
#include "search/tracing/plain_search.hpp"

namespace bogglekit {

class OneEndSearch {
 public:
  OneEndSearch(DirectedWord word, TileIndex& tile_index, FloodFill& flood_fill,
               const PaddedBoard& padded_board, WorkCounter& work);

  bool is_ruled_out() const { return starts_.empty(); }

  // Tries one greedy path, which never backs up. A failure does not rule the word out.
  bool try_greedy_path(Path& path);

  // Backtracks for up to `step_limit` steps, and checks after each that the rest can still be
  // spelled.
  Outcome search(u64 step_limit, Path& path);

 private:
  struct Step {
    Position position;
    size_t done;
    std::vector<u64> moves;  // a rank and a position in each; the best is last
    std::string state_key;   // all that the rest of the search depends on, or empty
  };

  void drop_starts_that_lack_letters();
  void shuffle();
  bool rotate_path(Path& path);

  Outcome search_from(Position start, u64& steps_left);
  void advance(Position position, size_t done);
  bool may_complete(Step& step);

  bool is_used(Position position) const { return (used_[position / 64] >> position % 64 & 1) != 0; }
  void toggle(Position position) { used_[position / 64] ^= bit(position % 64); }
  bool is_open(Position position, size_t done, const Layers& layers) const;
  u64 count_onward_moves(Position position, size_t done, const Layers& layers) const;
  void list_moves(Position from, size_t done, const Layers& layers, std::vector<u64>& moves) const;

  const DirectedWord word_;
  FloodFill& flood_fill_;
  const PaddedBoard& padded_board_;
  WorkCounter& work_;
  const LayerBuilder layer_builder_;
  std::vector<u64> used_;
  std::vector<Position> starts_;  // those not yet ruled out; the next is last
  std::vector<u32> directions_;   // in the order that breaks ties
  Layers layers_, fresh_layers_;
  std::vector<Step> steps_;
  std::unordered_set<std::string> failures_;
  std::minstd_rand random_;  // the standard fixes its numbers, so paths are the same everywhere
};

}  // namespace bogglekit
