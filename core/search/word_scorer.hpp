// Counts each word of a board once, however many paths spell it.
#pragma once

#include <vector>

#include "index/points.hpp"

namespace bogglekit {

// One thread's own. A word is stamped with the number of the last board that had it, so there is
// nothing to clear between boards. Its length shares the stamp's 32 bits, to cost no second load.
class WordScorer {
 public:
  explicit WordScorer(const Trie& trie) : marks_(trie.size()) {
    for (u32 node = 0; node < marks_.size(); ++node) marks_[node] = trie.letters(node);
  }

  // The total for one board's words.
  i64 score(const u32* words, size_t count, const Points& points) {
    return points.by_word.empty() ? add_up<false>(words, count, points.by_length.data())
                                  : add_up<true>(words, count, points.by_word.data());
  }

  // Lists one board's words that have enough letters, each once.
  void list(const u32* words, size_t count, size_t min_letters, std::vector<u32>& distinct) {
    const u32 stamp = next_stamp();
    distinct.resize(count);
    size_t size = 0;
    for (size_t i = 0; i < count; ++i) {
      u32& mark = marks_[distinct[size] = words[i]];
      size += (mark < stamp) & ((mark & kLetters) >= min_letters);
      mark = stamp | (mark & kLetters);
    }
    distinct.resize(size);
  }

 private:
  static constexpr u32 kLetters = 0xFFFF;

  u32 next_stamp() {
    stamp_ += kLetters + 1;
    if (stamp_ == 0) {
      for (u32& mark : marks_) mark &= kLetters;
      stamp_ = kLetters + 1;
    }
    return stamp_;
  }

  template <bool kByWord>
  i64 add_up(const u32* words, size_t count, const i64* points) {
    const u32 stamp = next_stamp();
    u32* const marks = marks_.data();
    i64 total = 0;
    for (size_t i = 0; i < count; ++i) {
      u32& mark = marks[words[i]];
      const u32 letters = mark & kLetters;
      total += points[kByWord ? words[i] : letters] & -i64{mark < stamp};
      mark = stamp | letters;
    }
    return total;
  }

  HugePageVector<u32> marks_;
  u32 stamp_ = 0;
};

}  // namespace bogglekit
