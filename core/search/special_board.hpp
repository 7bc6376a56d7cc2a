// Finds each word's best path on a board with wildcards or bonuses, of any size.
//
// It is the plain depth-first search, over a trie that loses each word once no better path for it
// can turn up: at once if there are no bonuses, and else never. Wildcards make most words look
// possible for a long way, so a search that is slow to end also drops the words that the board
// has too few letters for. If it is still slow, subset_search.hpp takes over where it can.
#pragma once

#include <vector>

#include "index/remaining_words.hpp"
#include "search/padded_board.hpp"

namespace bogglekit {

struct BestPath {
  u32 word;
  double points;  // of its letters, with the bonuses; 0 if the board has none
  Path path;      // the first in reading order, of those that score the most
};
using BestPaths = std::vector<BestPath>;

// How long it goes before each change of method is in proportion to `queue_size`.
BestPaths search_special_board(const Trie& trie, RemainingWords& remaining,
                               const PaddedBoard& padded_board, size_t queue_size,
                               WorkCounter& work);

}  // namespace bogglekit
