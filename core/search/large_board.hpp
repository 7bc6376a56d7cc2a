// The search of a board of any size, and of small boards that have too many paths.
//
// The start cells are dealt out in strips. From each strip the engine's walker runs every walk
// that begins a missing word. A walk may cross itself, so a word is struck only when the
// walk's trail, or for a long word the tracer, shows a true path. Threads tell each other of their
// words between strips.
//
// On a hostile board the walker gets stuck among walks to words that it can never strike. When it
// has taken far more steps than its strips warrant, the tracer has a turn at settling words
// outright, starting with those that the walker is stuck on.
#pragma once

#include <mutex>
#include <vector>

#include "index/remaining_words.hpp"
#include "runtime/deadline.hpp"
#include "search/engine.hpp"

namespace bogglekit {

struct Find {
  u32 word;
  Spot from;  // no path for the word starts before this
};
using Finds = std::vector<Find>;

inline std::vector<u32> words_of(const Finds& finds) {
  std::vector<u32> words(finds.size());
  std::transform(finds.begin(), finds.end(), words.begin(), [](Find find) { return find.word; });
  return words;
}

class LargeBoard {
 public:
  LargeBoard(const Trie& trie, const Field& field, const Engine& engine, size_t patience)
      : trie_(trie), field_(field), engine_(engine), patience_(patience), next_(field.begin()) {}

  static size_t strips(const Field& field) { return (field.end() - field.begin()) / kStrip + 1; }

  // Works until the board is done. Several threads may, each with arguments of its own.
  void search(MissingWords& missing, Effort& effort);

  // Two threads may have found the same word.
  const Finds& finds() const { return finds_; }

 private:
  class Worker;
  static constexpr u32 kStrip = 1024;

  const Trie& trie_;
  const Field& field_;
  const Engine& engine_;
  const size_t patience_;  // steps that the walker may overspend before it counts as stuck

  std::mutex mutex_;  // for all that follows
  Spot next_;
  Finds finds_;
  std::vector<u32> absent_;
};

}  // namespace bogglekit
