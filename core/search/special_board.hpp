// A board with wildcards or bonuses, which the fast searches cannot take.
//
// They read one known tile from each cell, and do not care which path spells a word. This is the
// plain depth-first search instead, over a trie that loses each word once no better path for it
// can turn up: at once if there are no bonuses, and else never. Wildcards make most words look
// possible for a long way, so a search that is slow to end also drops the words that the board
// has too few letters for.
#pragma once

#include <vector>

#include "search/solver.hpp"

namespace bogglekit {

struct SpecialCells {
  u32 wildcard;                    // the tile that is one, if any is
  std::vector<u8> is_wild;         // by rank of letter: whether a wildcard can stand for it
  std::vector<u8> letter_times;    // by cell; empty if there are no bonuses
  std::vector<u8> word_times;      // likewise
  std::vector<i64> tile_points;    // by tile
  std::vector<i64> letter_points;  // by rank of letter
};

// Each word gets the first in reading order of its best paths.
Solution solve_special(const Solver& solver, const Boards& boards, const SpecialCells& specials,
                       size_t min_letters, const SearchOptions& options);

}  // namespace bogglekit
