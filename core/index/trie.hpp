// The lexicon as a flat, immutable trie.
//
// A node is 8 bytes: a bit for each symbol that can come next, and a base. The child for a symbol
// is node `base + symbol`, so a step down is one addition. Families interleave to fill each
// other's gaps; the bits say which of the nodes after a base really are its children. A word is
// known by the number of the node where it ends.
#pragma once

#include <string_view>
#include <vector>

#include "index/alphabet.hpp"
#include "runtime/deadline.hpp"
#include "runtime/huge_page_vector.hpp"

namespace bogglekit {

constexpr u32 kEndsWord = u32{1} << 31;

struct alignas(8) Node {
  u32 next = 0;  // symbols 0 to 31
  u32 link = 0;  // the base, and kEndsWord
};

// Nodes 0 to 63 are empty. Base 0 therefore leads nowhere by any symbol, and the kernels fill
// their idle lanes with it.
constexpr u32 kNowhere = 0;
constexpr u32 kRoot = kSymbols;

// The part of a trie that a search reads at every step.
struct Nodes {
  HugePageVector<Node> low;
  HugePageVector<u32> high;  // `next` for symbols 32 to 63; empty if the alphabet has none

  u64 next(u32 node) const { return low[node].next | (high.empty() ? 0 : u64{high[node]} << 32); }
  u32 base(u32 node) const { return low[node].link & ~kEndsWord; }
  bool ends_word(u32 node) const { return (low[node].link & kEndsWord) != 0; }

  // The node that these symbols lead to, or kNowhere.
  u32 follow(u32 node, SymbolsView symbols) const {
    for (const char symbol : symbols) {
      node = (next(node) >> symbol & 1) != 0 ? base(node) + static_cast<u8>(symbol) : kNowhere;
    }
    return node;
  }

  // Like `follow`, from the node that the tile's first symbol has already led to. The kernels take
  // one symbol in every lane at once, and then call this for each tile that has more.
  u32 follow_rest(u32 node, SymbolsView tile) const { return follow(node, tile.substr(1)); }
};

class Trie {
 public:
  // UTF-8 text with a word on each line, in any order. Repeats and empty lines do no harm.
  Trie(std::string_view lines, WorkCounter& work);

  const Alphabet& alphabet() const { return alphabet_; }
  const Nodes& nodes() const { return nodes_; }
  size_t size() const { return nodes_.low.size(); }

  u32 parent(u32 node) const { return parents_[node]; }
  u32 last_symbol(u32 node) const { return node - nodes_.base(parents_[node]); }
  void spell(u32 node, Symbols& symbols) const;
  void append_spelling(u32 node, Symbols& symbols) const;
  std::vector<std::string> words() const;  // in the order of their nodes

  // Calls visit(rank, child) for each whole letter that can follow a node, in a copy of the nodes.
  template <class Visit>
  void for_each_letter(const Nodes& nodes, u32 node, const Visit& visit) const {
    for (u64 next = nodes.next(node); next != 0; next &= next - 1) {
      const u32 symbol = lowest_bit(next);
      if (symbol != Alphabet::kEscape) {
        visit(symbol, nodes.base(node) + symbol);
      } else {
        for_each_escaped(nodes, nodes.base(node) + symbol, symbol, 1, alphabet_.digits(), visit);
      }
    }
  }

  u32 letters(u32 word) const { return letters_[word]; }
  size_t max_letters() const { return max_letters_; }
  size_t max_symbols() const { return max_symbols_; }

 private:
  class Builder;

  template <class Visit>
  static void for_each_escaped(const Nodes& nodes, u32 node, u32 rank, u32 weight, u32 digits,
                               const Visit& visit) {
    if (digits == 0) return visit(rank, node);
    for (u64 next = nodes.next(node); next != 0; next &= next - 1) {
      const u32 digit = lowest_bit(next);
      for_each_escaped(nodes, nodes.base(node) + digit, rank + weight * digit,
                       weight * Alphabet::kRadix, digits - 1, visit);
    }
  }

  Alphabet alphabet_;
  Nodes nodes_;
  HugePageVector<u32> parents_;
  HugePageVector<u16> letters_;
  size_t max_letters_ = 0;
  size_t max_symbols_ = 0;
};

}  // namespace bogglekit
