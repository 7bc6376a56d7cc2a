// What one thread writes while it searches.
#pragma once

#include <optional>

#include "index/remaining_words.hpp"
#include "runtime/object_pool.hpp"
#include "search/bonus_scorer.hpp"
#include "search/word_scorer.hpp"

namespace bogglekit {

// The scorer and the remaining words are as large as the trie and slow to set up, so each is made
// only when it is needed.
class Workspace {
 public:
  explicit Workspace(const Trie& trie) : trie_(trie) {}

  SmallBoardMemory small_board_memory;
  std::vector<u32> medium_board_words;
  BonusScorer bonus_scorer;
  WordScorer& scorer() { return scorer_ ? *scorer_ : scorer_.emplace(trie_); }
  RemainingWords& remaining() { return remaining_ ? *remaining_ : remaining_.emplace(trie_); }

 private:
  const Trie& trie_;
  std::optional<WordScorer> scorer_;
  std::optional<RemainingWords> remaining_;
};

using WorkspaceLease = ObjectPool<Workspace>::Lease;

}  // namespace bogglekit
