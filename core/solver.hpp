// Scores and solves boards: sends each to the right search, on as many threads as asked.
#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "large_board.hpp"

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
};

// Safe to share between threads.
class Solver {
 public:
  Solver(std::string_view lines, Effort& effort);
  ~Solver();

  const Trie& trie() const { return trie_; }

  // `points` is by length, up to that of the longest word. There is a score for each board.
  void score(const Boards& boards, const i64* points, const Search& search, i64* scores) const;

  // The words of the first board that have enough letters.
  Solution solve(const Boards& boards, size_t min_letters, const Search& search) const;

 private:
  class Desk;
  class Loan;
  class Scoring;

  std::vector<LargeBoard::Find> search_one(const Boards& boards, const Field& field,
                                           const Search& search) const;
  std::vector<LargeBoard::Find> search_large(const Field& field, const Search& search) const;

  const Trie trie_;
  mutable std::mutex mutex_;
  mutable std::vector<std::unique_ptr<Desk>> idle_desks_;
};

}  // namespace bogglekit
