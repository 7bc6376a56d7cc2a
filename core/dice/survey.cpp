#include "dice/survey.hpp"

namespace bogglekit {

void Survey::on_words(size_t board, const u32* words, size_t count) {
  if ((stamp_ += kOneStamp) == kNever) {
    for (u32& mark : marks_) mark = mark >= kNever ? mark : mark & ~kNever;
    stamp_ = kOneStamp;
  }
  const u32 stamp = stamp_;
  u32* const marks = marks_.data();
  const bool by_word = !points_.by_word.empty();
  const i64* const points = (by_word ? points_.by_word : points_.by_length).data();
  i64 score = 0, found = 0;
  for (size_t i = 0; i < count; ++i) {
    const u32 mark = marks[words[i]];
    const i64 is_new = -i64{mark < stamp};
    u32 letters = mark & kMaxLetters;
    if (letters == kMaxLetters) letters = trie_.letters(words[i]);
    score += points[by_word ? words[i] : letters] & is_new;
    found -= is_new;
    marks[words[i]] = mark + ((stamp + kOneBoard - (mark & kNever)) & static_cast<u32>(is_new));
  }
  scores[board] = score;
  word_counts[board] = found;
}

}  // namespace bogglekit
