// Dice in a tray: rolling them, and whether they can show a board.
#pragma once

#include <algorithm>
#include <bitset>
#include <numeric>
#include <utility>
#include <vector>

#include "runtime/random.hpp"

namespace bogglekit {

constexpr u32 kSides = 6;

struct Tray {
  std::vector<u8> faces;  // tiles: six for each die, or a pool that every cell draws on
  size_t cells;
  bool pooled;

  void roll(u64 seed, u64 first, size_t count, u8* out) const {
    const u8* const face = faces.data();  // copies, since a store to `out` could be to anything
    const size_t size = cells, pool = faces.size();
    std::vector<u32> order(pooled ? 0 : size);
    u32* const dice = order.data();
    for (u64 number = first; number != first + count; ++number, out += size) {
      Random random(seed, number);
      if (pooled) {
        for (size_t cell = 0; cell < size; ++cell) out[cell] = face[random.below(pool)];
        continue;
      }
      std::iota(dice, dice + size, 0);
      for (size_t cell = 0; cell < size; ++cell) {
        const u32 pick = random.below((size - cell) * kSides);
        const u32 die = std::exchange(dice[cell + pick / kSides], dice[cell]);
        out[cell] = face[die * kSides + pick % kSides];
      }
    }
  }
};

// A bipartite matching of tiles to the dice that show them, kept as tiles change.
class DiceMatching {
 public:
  // The board must be one that the tray can roll.
  DiceMatching(const Tray& tray, const std::vector<u8>& board) : pooled_(tray.pooled) {
    if (pooled_) return;
    for (u32 face = 0; face < tray.faces.size(); ++face) {
      std::vector<u32>& dice = dice_with_[tray.faces[face]];
      if (dice.empty() || dice.back() != face / kSides) dice.push_back(face / kSides);
    }
    showing_.assign(tray.cells, kFree);
    for (const u8 tile : board) {
      std::bitset<256> tried;
      assign_die(tile, showing_, tried);
    }
  }

  bool allows(u8 old_tile, u8 new_tile) {
    trial_ = showing_;
    return change(old_tile, new_tile, trial_);
  }

  void change(u8 old_tile, u8 new_tile) { change(old_tile, new_tile, showing_); }

 private:
  static constexpr u16 kFree = 256;

  bool change(u8 old_tile, u8 new_tile, std::vector<u16>& showing) const {
    if (pooled_) return true;
    *std::find(showing.begin(), showing.end(), old_tile) = kFree;
    std::bitset<256> tried;
    return assign_die(new_tile, showing, tried);
  }

  // Finds a die for the tile, if need be by moving that die's tile to another.
  bool assign_die(u16 tile, std::vector<u16>& showing, std::bitset<256>& tried) const {
    tried[tile] = true;
    for (const u32 die : dice_with_[tile]) {
      const u16 other = showing[die];
      if (other != kFree && (tried[other] || !assign_die(other, showing, tried))) continue;
      showing[die] = tile;
      return true;
    }
    return false;
  }

  const bool pooled_;
  std::vector<u32> dice_with_[256];
  std::vector<u16> showing_, trial_;  // by die
};

}  // namespace bogglekit
