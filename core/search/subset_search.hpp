// Finds best paths on a board of up to 16 cells, in a time that does not depend on its wildcards.
//
// A 4x4 board has 12 million paths, and with many wildcards most of them spell most words. But two
// paths that start on the same cell and cover the same cells have the same word bonuses, and can be
// extended backwards in the same ways. So only the one with more letter points matters, and the
// other is pruned. That leaves under 300,000 states: a set of cells, and the first of them.
//
// The states are the same for all words. Words of one length therefore go through them together,
// from their last letters to their first, with a lane of a vector for each word.
#pragma once

#include "search/special_board.hpp"

namespace bogglekit {

bool suits_subset_search(const PaddedBoard& padded_board);

// Adds to `found` each of the remaining words that is on the board.
void search_subsets(const Trie& trie, const RemainingWords& remaining,
                    const PaddedBoard& padded_board, WorkCounter& work, BestPaths& found);

}  // namespace bogglekit
