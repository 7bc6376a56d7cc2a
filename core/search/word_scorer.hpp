// Counts each word of a board once, however many paths spell it.
#pragma once

#include <vector>

#include "index/points.hpp"

namespace bogglekit {

// One thread's own. A word is stamped with the number of the last board that had it, so there is
// nothing to clear between boards. Its length lies beside the stamp, to cost no second cache miss.
class WordScorer {
 public:
  explicit WordScorer(const Trie& trie) : marks_(trie.size()) {
    for (u32 node = 0; node < marks_.size(); ++node)
      marks_[node].letters = static_cast<u16>(trie.letters(node));
  }

  // Returns the total for one board's words.
  i64 score(const u32* words, size_t count, const Points& points) {
    return points.by_word.empty() ? add_up<false>(words, count, points.by_length.data())
                                  : add_up<true>(words, count, points.by_word.data());
  }

  // Lists one board's words that have enough letters, each once.
  void list(const u32* words, size_t count, size_t min_letters, std::vector<u32>& distinct) {
    const u16 stamp = next_stamp();
    distinct.resize(count);
    size_t size = 0;
    for (size_t i = 0; i < count; ++i) {
      Mark& mark = marks_[distinct[size] = words[i]];
      size += (mark.stamp != stamp) & (mark.letters >= min_letters);
      mark.stamp = stamp;
    }
    distinct.resize(size);
  }

 private:
  struct Mark {
    u16 letters = 0, stamp = 0;
  };

  u16 next_stamp() {
    if (++stamp_ == 0) {
      for (Mark& mark : marks_) mark.stamp = 0;
      stamp_ = 1;
    }
    return stamp_;
  }

  template <bool kByWord>
  i64 add_up(const u32* words, size_t count, const i64* points) {
    const u16 stamp = next_stamp();
    Mark* const marks = marks_.data();
    i64 total = 0;
    for (size_t i = 0; i < count; ++i) {
      Mark& mark = marks[words[i]];
      total += points[kByWord ? words[i] : mark.letters] & -i64{mark.stamp < stamp};
      mark.stamp = stamp;
    }
    return total;
  }

  HugePageVector<Mark> marks_;
  u16 stamp_ = 0;
};

}  // namespace bogglekit
