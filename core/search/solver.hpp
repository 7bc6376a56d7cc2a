// Scores and solves boards: sends each to the right search, on as many threads as asked.
#pragma once

#include <string>
#include <vector>

#include "index/sorted_words.hpp"
#include "search/options.hpp"
#include "search/workspace.hpp"

namespace bogglekit {

struct Solution {
  SortedWords words;
  std::vector<u32> cells;  // all their paths, as row * columns + column
  std::vector<u32> ends;   // where each word's path ends in `cells`
};

// Safe to share between threads.
class Solver {
 public:
  Solver(std::string_view lines, WorkCounter& work) : trie_(lines, work) {}

  const Trie& trie() const { return trie_; }
  WorkspaceLease borrow_workspace() const { return WorkspaceLease(workspaces_, trie_); }

  // Writes the score of each board to `scores`.
  void score(const Boards& boards, const Points& points, const SearchOptions& options,
             i64* scores) const;

  // Returns the words of the first board that have enough letters, each with a path.
  Solution solve(const Boards& boards, size_t min_letters, const SearchOptions& options) const;

 private:
  const Trie trie_;
  mutable ObjectPool<Workspace> workspaces_;
};

}  // namespace bogglekit
