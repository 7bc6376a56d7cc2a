// Scores boards, and also counts each board's words and each word's boards.
#pragma once

#include <vector>

#include "search/batch_search.hpp"

namespace bogglekit {

// Like WordScorer, it keeps one mark for each word, as small as it can for the cache's sake. From
// the top, 12 bits stamp the last board, 16 count the boards, and 4 hold the length, up to 15.
class Survey final : public BatchSearch {
 public:
  static constexpr size_t kMaxBoards = 0xFFFF;

  Survey(const Solver& solver, const Boards& boards, const Points& points, size_t min_letters,
         const SearchOptions& options)
      : BatchSearch(solver, boards, options),
        scores(boards.count),
        word_counts(boards.count),
        trie_(solver.trie()),
        points_(points),
        marks_(trie_.size()) {
    for (u32 node = 0; node < marks_.size(); ++node) {
      const u32 letters = trie_.letters(node);
      marks_[node] = (letters < min_letters ? kNever : 0) | std::min(letters, kMaxLetters);
    }
  }

  std::vector<i64> scores, word_counts;

  // For each word of the trie, in the order of their nodes. A word that is too short has none.
  std::vector<u16> board_counts() const {
    std::vector<u16> counts(marks_.size() + 1);
    size_t words = 0;
    for (const u32 mark : marks_) {
      counts[words] = static_cast<u16>(mark / kOneBoard);
      words += (mark & kMaxLetters) != 0;
    }
    counts.resize(words);
    return counts;
  }

 private:
  static constexpr u32 kMaxLetters = 15, kOneBoard = 1 << 4, kOneStamp = 1 << 20;
  static constexpr u32 kNever = ~(kOneStamp - 1);  // a stamp later than any board's

  void on_words(size_t board, const u32* words, size_t count) override;

  const Trie& trie_;
  const Points& points_;
  HugePageVector<u32> marks_;
  u32 stamp_ = 0;
};

}  // namespace bogglekit
