// The two inner loops that a search calls, compiled for one instruction set. lanes/ supplies them.
#pragma once

#include "search/small_board_job.hpp"
#include "search/walk_state.hpp"

namespace bogglekit {

struct Engine {
  const char* name;
  void (*search_small)(const SmallBoardJob&);  // searches boards of up to 64 cells
  size_t (*walk)(WalkState&);  // runs one round on a large board, and returns the steps taken
};

}  // namespace bogglekit
