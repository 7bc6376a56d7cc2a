// Scores boards, and also counts each board's words and each word's boards.
#pragma once

#include <vector>

#include "searcher.hpp"

namespace bogglekit {

class Survey final : public Searcher {
 public:
  Survey(const Solver& solver, const Boards& boards, const i64* points, size_t min_letters,
         const Search& search)
      : Searcher(solver, boards, search),
        scores(boards.count),
        word_counts(boards.count),
        trie_(solver.trie()),
        points_(points),
        min_letters_(min_letters),
        marks_(trie_.size()) {
    for (u32 node = 0; node < marks_.size(); ++node)
      marks_[node].letters = static_cast<u16>(trie_.letters(node));
  }

  static constexpr size_t kMostBoards = 0xFFFF;  // so that a mark fits in 8 bytes

  std::vector<i64> scores, word_counts;

  // For each word of the trie, in the order of their nodes. A word that is too short has none.
  std::vector<u16> board_counts() const {
    std::vector<u16> counts(marks_.size());
    size_t words = 0;
    for (const Mark& mark : marks_) {
      counts[words] = mark.letters >= min_letters_ ? mark.boards : 0;
      words += mark.letters != 0;
    }
    counts.resize(words);
    return counts;
  }

 private:
  struct alignas(8) Mark {
    u32 last_board = 0;  // from 1
    u16 letters = 0, boards = 0;
  };

  void take(size_t board, const u32* words, size_t count) override {
    const u32 stamp = static_cast<u32>(board) + 1;
    Mark* const marks = marks_.data();
    const i64* const points = points_;
    const size_t min_letters = min_letters_;
    i64 score = 0, found = 0;
    for (size_t i = 0; i < count; ++i) {
      Mark& mark = marks[words[i]];
      const i64 fresh = mark.last_board != stamp;
      score += points[mark.letters] & -fresh;
      found += fresh & (mark.letters >= min_letters);
      mark.boards = static_cast<u16>(mark.boards + fresh);
      mark.last_board = stamp;
    }
    scores[board] = score;
    word_counts[board] = found;
  }

  const Trie& trie_;
  const i64* const points_;
  const size_t min_letters_;
  BigArray<Mark> marks_;
};

}  // namespace bogglekit
