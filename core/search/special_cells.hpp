// The wildcards and bonuses of some boards.
#pragma once

#include <vector>

#include "index/trie.hpp"

namespace bogglekit {

// Points with bonuses are doubles, so that they cannot overflow. They are exact below this limit,
// and a score that reaches it is given as the limit.
constexpr double kMaxBonusPoints = 0x1p53;

struct SpecialCells {
  u32 wildcard;                    // the tile that is one, if any is; it must have no letters
  std::vector<u8> is_wild;         // by rank of letter: whether a wildcard can stand for it
  std::vector<u8> letter_times;    // by cell, board after board; empty if there are no bonuses
  std::vector<u8> word_times;      // likewise
  std::vector<i64> tile_points;    // by tile
  std::vector<i64> letter_points;  // by rank of letter

  bool has_bonuses() const { return !word_times.empty(); }

  // Stores the node's children for the letters that a wildcard can be, and returns how many. There
  // must be room for the whole alphabet.
  size_t wild_children(const Trie& trie, u32 node, u32* children) const {
    size_t count = 0;
    const u8* const allowed = is_wild.data();
    trie.for_each_letter(trie.nodes(), node, [&](u32 rank, u32 child) {
      children[count] = child;
      count += allowed[rank] != 0;
    });
    return count;
  }
};

}  // namespace bogglekit
