// What one thread writes while it searches.
#pragma once

#include <optional>

#include "index/remaining_words.hpp"
#include "runtime/object_pool.hpp"
#include "search/small_board_job.hpp"
#include "search/word_scorer.hpp"

namespace bogglekit {

// Each part is as large as the trie and slow to set up, so it is made only when needed.
class Desk {
 public:
  explicit Desk(const Trie& trie) : trie_(trie) {}

  WordQueues queues;
  Tally& tally() { return tally_ ? *tally_ : tally_.emplace(trie_); }
  MissingWords& missing() { return missing_ ? *missing_ : missing_.emplace(trie_); }

 private:
  const Trie& trie_;
  std::optional<Tally> tally_;
  std::optional<MissingWords> missing_;
};

using DeskLoan = Pool<Desk>::Loan;

}  // namespace bogglekit
