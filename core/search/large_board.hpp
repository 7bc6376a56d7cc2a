// The search of a board of any size, and of small boards that have too many paths.
//
// The start cells are dealt out in strips. From each strip the engine's walker runs every walk
// that begins a missing word. A walk may cross itself, so a word is removed only when the
// walk's trail, or for a long word the tracer, shows a true path. Threads tell each other of their
// words between strips.
//
// On a hostile board the walker gets stuck among walks to words that it can never confirm. When it
// has taken far more steps than its strips warrant, the tracer has a turn at settling words
// outright, starting with those that the walker is stuck on.
#pragma once

#include <mutex>
#include <vector>

#include "index/remaining_words.hpp"
#include "runtime/deadline.hpp"
#include "search/options.hpp"

namespace bogglekit {

struct FoundWord {
  u32 word;
  Position from;  // no path for the word starts before this
};
using FoundWords = std::vector<FoundWord>;

class LargeBoardSearch {
 public:
  static constexpr u32 kStrip = 1024;  // cells

  LargeBoardSearch(const Trie& trie, const PaddedBoard& padded_board, const SearchOptions& options)
      : trie_(trie), padded_board_(padded_board), options_(options), next_(padded_board.begin()) {}

  static size_t strips(const PaddedBoard& padded_board) {
    return (padded_board.end() - padded_board.begin()) / kStrip + 1;
  }

  // Works until the board is done. Several threads may, each with arguments of its own.
  void search(RemainingWords& remaining, WorkCounter& work);

  // Two threads may have found the same word.
  const FoundWords& found_words() const { return found_words_; }

 private:
  class Worker;

  const Trie& trie_;
  const PaddedBoard& padded_board_;
  const SearchOptions& options_;

  std::mutex mutex_;  // for all that follows
  Position next_;
  FoundWords found_words_;
  std::vector<u32> absent_;
};

}  // namespace bogglekit
