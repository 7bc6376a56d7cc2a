// Turns the letters that can come next into the cells that show them, for a whole round of paths.
//
// An engine names one of these as its `LetterTable`. Each covers up to 32 letters and 16 or 32
// cells:
//
//   fill(showing)     Makes the table for a board, from the cells that show each letter.
//   look_up(next)[v]  For each path of vector v: the union of those cells, over its next letters.
//
// Include this file after choosing the instruction set.
#pragma once

#include "lanes/target.hpp"

namespace bogglekit {

// Looks up Lanes::kTableBits letters at a time, in a table with a whole lane for each entry.
template <class Lanes, u32 kLetters>
class LaneTable {
 public:
  BOGGLEKIT_INLINE void fill(const u32* showing) {
    BOGGLEKIT_UNROLL
    for (u32 t = 0; t < kTables; ++t) Lanes::fill_table(tables_[t], showing + kBits * t);
  }

  // Each vector is looked up only when it is wanted, which needs fewer registers.
  struct Cells {
    const LaneTable& table;
    const u32* next;

    BOGGLEKIT_INLINE typename Lanes::Vec operator[](size_t vector) const {
      const auto letters = Lanes::load(next + vector * Lanes::kWidth);
      auto cells = Lanes::splat(0);
      BOGGLEKIT_UNROLL
      for (u32 t = 0; t < kTables; ++t)
        cells |= Lanes::template look_up<1 << kBits>(table.tables_[t], letters >> kBits * t);
      return cells;
    }
  };

  Cells look_up(const u32* next) const { return {*this, next}; }

 private:
  static constexpr u32 kBits = Lanes::kTableBits, kTables = (kLetters + kBits - 1) / kBits;

  alignas(64) u32 tables_[kTables][1 << kBits];
};

// Looks up four letters at a time for one byte of cells, so that a shuffle of bytes serves 16
// paths. That suits an engine with few lanes. It supplies these operations on the 16 paths of a
// round:
//
//   load_blocks(from, stride)      Loads a vector's 16-byte blocks from so many numbers apart.
//   split_bytes(numbers, planes)   Gathers byte 0 of every path in 16 bytes, then byte 1, etc.
//   join_bytes<n>(planes, cells)   The reverse, for n bytes. If a vector has several 16-byte
//                                  blocks, each plane is one vector, and the union of its blocks.
template <class Lanes, u32 kLetters, size_t kCells>
class ByteTable {
 public:
  BOGGLEKIT_INLINE void fill(const u32* showing) {
    BOGGLEKIT_UNROLL
    for (u32 t = 0; t < kTables; ++t) {
      // Each block gets the four letters that it will be asked about.
      const Vec parts = Lanes::load_blocks(showing + 8 * kBlocks * (t / 2) + 4 * (t % 2), 8);
      BOGGLEKIT_UNROLL
      for (u32 byte = 0; byte < kBytes; ++byte) {
        tables_[t][byte] = pick<0>(parts, byte) | pick<1>(parts, byte) | pick<2>(parts, byte) |
                           pick<3>(parts, byte);
      }
    }
  }

  struct Cells {
    typename Lanes::Vec vectors[Lanes::kPathsPerRound / Lanes::kWidth];

    BOGGLEKIT_INLINE typename Lanes::Vec operator[](size_t vector) const { return vectors[vector]; }
  };

  BOGGLEKIT_INLINE Cells look_up(const u32* next) const {
    Vec letters[4 / kBlocks], planes[kBytes] = {};
    Lanes::split_bytes(next, letters);
    BOGGLEKIT_UNROLL
    for (u32 t = 0; t < kTables; ++t) {
      const Vec four = letters[t / 2] >> 4 * (t % 2) & 0x0F0F0F0F;
      BOGGLEKIT_UNROLL
      for (u32 byte = 0; byte < kBytes; ++byte)
        planes[byte] |= Lanes::shuffle_bytes(tables_[t][byte], four);
    }
    Cells cells;
    Lanes::template join_bytes<kBytes>(planes, cells.vectors);
    return cells;
  }

 private:
  using Vec = typename Lanes::Vec;
  static_assert(Lanes::kPathsPerRound == 16);
  static constexpr u32 kBytes = kCells / 8, kBlocks = Lanes::kWidth / 4;
  static constexpr u32 kTables = kBlocks == 1 ? (kLetters + 3) / 4 : 8 / kBlocks;

  // Returns one byte of a letter's cells in the entries that have its bit, and 0 in the others.
  template <u32 kBit>
  BOGGLEKIT_INLINE static Vec pick(Vec parts, u32 byte) {
    const Vec entries = (Lanes::lane_numbers() & 3) * 0x04040404 + 0x03020100;
    const Vec lacks_bit = (~entries >> kBit & 0x01010101) << 7;
    return Lanes::shuffle_bytes(parts, lacks_bit | (4 * kBit + byte) * 0x01010101);
  }

  Vec tables_[kTables][kBytes];
};

}  // namespace bogglekit
