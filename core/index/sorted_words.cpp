#include "index/sorted_words.hpp"

#include <algorithm>
#include <utility>

namespace bogglekit {

SortedWords::SortedWords(const Trie& trie, const std::vector<u32>& words, WorkCounter& work) {
  entries_.reserve(words.size());
  symbol_starts_.reserve(words.size() + 1);
  symbols_.reserve(8 * words.size());
  text_.reserve(8 * words.size());
  // All are spelled first, so that the loads from the trie for one overlap with those for the next.
  for (const u32 word : words) {
    symbol_starts_.push_back(symbols_.size());
    trie.append_spelling(word, symbols_);
    work.add(8 * trie.letters(word));
  }
  symbol_starts_.push_back(symbols_.size());
  for (u32 source = 0; source < words.size(); ++source) {
    const size_t offset = text_.size(), from = symbol_starts_[source];
    trie.alphabet().decode({&symbols_[from], symbol_starts_[source + 1] - from}, text_);
    const size_t size = text_.size() - offset;
    u64 start = 0;
    for (size_t i = 0; i < std::min<size_t>(size, 8); ++i)
      start |= u64{static_cast<u8>(text_[offset + i])} << (56 - 8 * i);
    entries_.push_back({start, offset, static_cast<u32>(size), source});
  }
  sort(work);
}

// Deals the words into piles by their first bytes, since small piles sort with fewer wrong guesses.
void SortedWords::sort(WorkCounter& work) {
  u32 ends[256] = {};
  for (const Entry& entry : entries_) ++ends[entry.start >> 56];
  for (u32 pile = 0, begin = 0; pile < 256; ++pile) begin += std::exchange(ends[pile], begin);
  std::vector<Entry> dealt(entries_.size());
  for (const Entry& entry : entries_) dealt[ends[entry.start >> 56]++] = entry;
  for (auto pile = dealt.begin(), end = pile; pile != dealt.end(); pile = end) {
    end = dealt.begin() + ends[pile->start >> 56];
    std::sort(pile, end, [&](const Entry& a, const Entry& b) {
      work.add(4);
      return a.start != b.start ? a.start < b.start : text(a) < text(b);
    });
  }
  entries_ = std::move(dealt);
}

}  // namespace bogglekit
