// Some words of a trie, spelled in UTF-8 and sorted.
#pragma once

#include <string>
#include <vector>

#include "index/trie.hpp"

namespace bogglekit {

class SortedWords {
 public:
  SortedWords() = default;

  // The words are given by their nodes, and must be distinct.
  SortedWords(const Trie& trie, const std::vector<u32>& words, WorkCounter& work);

  size_t size() const { return entries_.size(); }
  std::string_view text(size_t i) const { return text(entries_[i]); }

  SymbolsView symbols(size_t i) const {
    const size_t source = entries_[i].source;
    return {&symbols_[symbol_starts_[source]], symbol_starts_[source + 1] - symbol_starts_[source]};
  }

  std::vector<std::string> texts() const {
    std::vector<std::string> all;
    for (const Entry& entry : entries_) all.emplace_back(text(entry));
    return all;
  }

  // Returns the word's index in the list that was given.
  size_t source(size_t i) const { return entries_[i].source; }

 private:
  struct Entry {
    u64 start;  // its first 8 bytes, the first highest, which settle nearly every comparison
    size_t offset;
    u32 size, source;
  };

  std::string_view text(const Entry& entry) const { return {&text_[entry.offset], entry.size}; }

  void sort(WorkCounter& work);

  std::string text_;
  Symbols symbols_;
  std::vector<size_t> symbol_starts_;  // in the order that was given, and then the end
  std::vector<Entry> entries_;
};

}  // namespace bogglekit
