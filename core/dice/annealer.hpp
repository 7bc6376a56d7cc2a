// Simulated annealing over boards.
//
// A step swaps two cells, or changes one to another tile that the dice allow. It is taken if it is
// better, or worse by less than a random allowance, which shrinks as the run cools. Nearly all
// steps are refused, so several from the same board are scored together, which keeps the engine's
// lanes full, and the best of those that pass is taken. There is no call to log or exp, whose last
// bits vary, so a seed gives the same run on every platform.
#pragma once

#include <set>
#include <utility>
#include <vector>

#include "dice/tray.hpp"
#include "search/solver.hpp"

namespace bogglekit {

struct AnnealingOptions {
  static constexpr u64 kUnit = 1 << 20;

  Tray tray;
  std::vector<u8> candidates;                // tiles to change to, the likelier ones repeated
  std::vector<std::vector<u32>> symmetries;  // each a reordering of the cells
  u64 seed, run, steps;
  // The mean allowance at the start and at the end, in kUnits: of the score when climbing, and
  // of a point when descending. A descent ends at a score of 0.
  u64 hot, cold;
  bool descend;
  size_t keep;
};

// The best boards so far, each in its least orientation: (-score, board), or (score, board) when
// descending.
using BestBoards = std::set<std::pair<i64, std::vector<u8>>>;

// Runs once, on boards like `shape`, whose cells are not read. If the run is stopped,
// `best_boards` holds what it had found.
void anneal(const Solver& solver, Boards shape, const Points& points, const SearchOptions& options,
            const AnnealingOptions& annealing, BestBoards& best_boards);

}  // namespace bogglekit
