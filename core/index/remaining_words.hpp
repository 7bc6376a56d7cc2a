// One thread's copy of the trie, from which words are removed once found or ruled out.
//
// A branch goes with its last word, so a search of this copy never enters an exhausted one, and
// pays nothing for the pruning.
#pragma once

#include <vector>

#include "index/trie.hpp"

namespace bogglekit {

class RemainingWords {
 public:
  explicit RemainingWords(const Trie& trie) : trie_(trie), nodes_(trie.nodes()) {}

  const Nodes& nodes() const { return nodes_; }
  bool has(u32 word) const { return nodes_.ends_word(word); }
  bool exhausted(u32 node) const { return !has(node) && nodes_.next(node) == 0; }

  // A word at or under a node that is not exhausted, once pruned. It comes before its extensions.
  u32 first_under(u32 node) const {
    while (!has(node)) node = nodes_.base(node) + lowest_bit(nodes_.next(node));
    return node;
  }

  void remove(u32 word) {
    nodes_.low[word].link &= ~kEndsWord;
    changed_.push_back(word);
  }

  // Cuts off the branches that have lost their last word. A board that is soon done never needs to.
  void prune() {
    // A level at a time, and with no branch on what it finds, so that its cache misses overlap.
    for (size_t end; pruned_ < (end = changed_.size()); pruned_ = end) {
      changed_.resize(2 * end - pruned_);
      size_t size = end;
      for (size_t i = pruned_; i < end; ++i) {
        const u32 node = changed_[i];
        if (node == kRoot) continue;
        const u32 cut = u32{!has(node)} & u32{nodes_.next(node) == 0};
        const u32 parent = trie_.parent(node), symbol = node - nodes_.base(parent);
        (symbol < 32 ? nodes_.low[parent].next : nodes_.high[parent]) &= ~(cut << symbol % 32);
        changed_[size] = parent;
        size += cut;
      }
      changed_.resize(size);
    }
  }

  // Brings every word back, for the next board.
  void restore() {
    const Nodes& whole = trie_.nodes();
    if (changed_.size() > trie_.size() / 8) {
      nodes_ = whole;
    } else {
      for (const u32 node : changed_) {
        nodes_.low[node] = whole.low[node];
        if (!whole.high.empty()) nodes_.high[node] = whole.high[node];
      }
    }
    changed_.clear();
    pruned_ = 0;
  }

 private:
  const Trie& trie_;
  Nodes nodes_;
  std::vector<u32> changed_;
  size_t pruned_ = 0;
};

}  // namespace bogglekit
