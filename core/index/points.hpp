// What each word of a trie is worth.
#pragma once

#include <utility>
#include <vector>

#include "index/trie.hpp"

namespace bogglekit {

struct Points {
  std::vector<i64> by_length;  // up to that of the longest word
  std::vector<i64> by_word;    // by node, and used instead, where the letters have points
  size_t min_letters = 0;      // of a word that has points in by_word

  // Adds to each long enough word the points of its letters, which are given by rank.
  void add_letters(const Trie& trie, const std::vector<i64>& by_letter, size_t min_length) {
    min_letters = min_length;
    by_word.assign(trie.size(), 0);
    std::vector<std::pair<u32, i64>> todo{{kRoot, 0}};
    while (!todo.empty()) {
      const u32 node = todo.back().first;
      const i64 sum = todo.back().second;
      todo.pop_back();
      if (trie.letters(node) >= min_letters) by_word[node] = by_length[trie.letters(node)] + sum;
      trie.for_each_letter(trie.nodes(), node, [&](u32 rank, u32 child) {
        todo.emplace_back(child, sum + by_letter[rank]);
      });
    }
  }
};

}  // namespace bogglekit
