// The search of a board that is too large for sets of cells, and too small to use up many words.
//
// It runs the walker over the whole trie, and only lists the words that it meets. Removing each
// from a copy of the trie, as large_board.hpp does, would cost more than it saves.
#pragma once

#include <vector>

#include "search/options.hpp"

namespace bogglekit {

// Lists the word at the end of every path, so with repeats. Returns false if the board has too many
// paths, and needs a search that prunes.
bool search_medium_board(const Trie& trie, const PaddedBoard& padded_board,
                         const SearchOptions& options, WorkCounter& work, std::vector<u32>& words);

}  // namespace bogglekit
