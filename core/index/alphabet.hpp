// Letters as symbols: small numbers, each of which has a bit in a trie node.
//
// The commonest letter is symbol 0, the next is 1, and so on, so that the letters of most boards
// fall in the low bits, where the kernels are quickest. In an alphabet too large for that, each
// rare letter is spelled with an escape symbol and a fixed number of digits. To a search it then
// looks like a tile of several letters, and needs no code of its own.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "runtime/bits.hpp"

namespace bogglekit {

using Symbols = std::string;  // one symbol in each char
using SymbolsView = std::string_view;

constexpr u32 kSymbols = 64;
constexpr u8 kWall = kSymbols - 1;  // in no word: holes, the edge of a board, the end of a word

// The lines that have only bytes found in `letters`: at least all the words made of those letters.
std::string lines_within(std::string_view lines, std::string_view letters);

class Alphabet {
 public:
  // The letters of UTF-8 text that has a word on each line.
  explicit Alphabet(std::string_view lines);

  // Line ends, and letters that the alphabet lacks, become kWall.
  Symbols encode(std::string_view text) const;
  void decode(SymbolsView symbols, std::string& text) const;  // appends to the text

  // Calls visit(rank) for each letter that the symbols spell.
  template <class Visit>
  void for_each_rank(SymbolsView symbols, const Visit& visit) const {
    for (size_t at = 0; at < symbols.size();) {
      u32 rank = static_cast<u8>(symbols[at++]);
      if (rank == kEscape) {
        u32 weight = 1;
        for (size_t i = 0; i < digits_; ++i, weight *= kRadix)
          rank += weight * static_cast<u8>(symbols[at++]);
      }
      visit(rank);
    }
  }

  size_t count_letters(SymbolsView symbols) const;
  size_t size() const { return letters_.size(); }
  std::string letters() const;  // by rank, the commonest first
  u32 digits() const { return static_cast<u32>(digits_); }
  bool needs_high_symbols() const { return letters_.size() > 32; }

  static constexpr u8 kEscape = kWall - 1;
  static constexpr u32 kRadix = kEscape;  // so that no digit looks like an escape

 private:
  static constexpr u32 kUnknown = ~u32{0};

  std::vector<u32> letters_;  // code points, commonest first
  std::vector<u32> ranks_;    // by code point: its place in letters_
  size_t digits_ = 0;         // after each escape; 0 if every letter has a symbol of its own
};

}  // namespace bogglekit
