// Scores and solves boards: sends each to the right search, on as many threads as asked.
#pragma once

#include <string>
#include <vector>

#include "search/large_board.hpp"
#include "search/workspace.hpp"

namespace bogglekit {

constexpr size_t kQueueSize = 1 << 17;

struct Search {
  const Engine& engine;
  Watch& watch;
  size_t threads = 1;
  size_t queue_size = kQueueSize;  // steps before a search turns to one that prunes more
};

struct Solution {
  std::vector<std::string> words;  // UTF-8, sorted
  std::vector<u32> cells;          // all their paths, as row * columns + column
  std::vector<u32> ends;           // where each word's path ends in `cells`

  void add(std::string word, const Path& path, const Field& field) {
    words.push_back(std::move(word));
    for (const Spot spot : path) cells.push_back(field.cell(spot));
    ends.push_back(static_cast<u32>(cells.size()));
  }
};

inline bool is_small(const Boards& boards) { return boards.cells() <= kMostSmallCells; }

// Safe to share between threads.
class Solver {
 public:
  Solver(std::string_view lines, Effort& effort) : trie_(lines, effort) {}

  const Trie& trie() const { return trie_; }
  DeskLoan borrow_desk() const { return DeskLoan(desks_, trie_); }

  // There is a score for each board.
  void score(const Boards& boards, const Points& points, const Search& search, i64* scores) const;

  // The words of the first board that have enough letters.
  Solution solve(const Boards& boards, size_t min_letters, const Search& search) const;

 private:
  Finds search_one(const Boards& boards, const Field& field, const Search& search) const;
  Finds search_large(const Field& field, const Search& search) const;

  const Trie trie_;
  mutable Pool<Desk> desks_;
};

}  // namespace bogglekit
