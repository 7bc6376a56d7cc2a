// Looks up the symbol and the neighbours of a cell of a small board, in every lane at once.
//
// The quickest form of table depends on the number of cells and of lanes. A set of cells is one
// word of 32 bits, or two. Include this file after choosing the instruction set.
#pragma once

#include "lanes/target.hpp"

namespace bogglekit {

static inline u32 word_of(u64 bits, size_t word) { return static_cast<u32>(bits >> 32 * word); }

// The neighbours of each cell, which all the boards of a batch share.
template <size_t kCells>
struct ShapeTable {
  static constexpr size_t kWords = (kCells + 31) / 32;

  explicit ShapeTable(const Boards& boards) {
    for (size_t cell = 0; cell < boards.cells(); ++cell) {
      const u64 cells = boards.neighbours(cell);
      for (size_t w = 0; w < kWords; ++w) words[w][cell] = word_of(cells, w);
      if constexpr (kWords == 2) pairs[cell] = {word_of(cells, 0), word_of(cells, 1)};
    }
  }

  alignas(64) u32 words[kWords][kCells] = {};
  Node pairs[kWords == 2 ? kCells : 1];  // the same, for `fetch`
};

// The cells of one board.
template <class Lanes, size_t kCells>
class CellTable {
 public:
  using Vec = typename Lanes::Vec;
  using Shape = ShapeTable<kCells>;

  // An idle lane may look up any cell, so each must have a symbol.
  void clear() {
    std::fill_n(symbols_, kMaxSmallCells, u8{0});
    std::fill_n(both_, 16, 0u);
  }

  void set_symbol(const Shape& shape, size_t cell, u32 symbol) {
    if constexpr (kCells == 16) {
      both_[cell] = symbol << 16 | shape.words[0][cell];
    } else {
      symbols_[cell] = static_cast<u8>(symbol);
    }
  }

  BOGGLEKIT_INLINE Vec symbol_at(Vec cell) const {
    if constexpr (kCells == 16) {
      return Lanes::template look_up<16>(both_, cell) >> 16;
    } else {
      return Lanes::template look_up_byte<kCells>(symbols_, cell);
    }
  }

  // The cells are given both in a vector and in memory. With 16 cells, only the low half is theirs.
  BOGGLEKIT_INLINE void neighbours_at(const Shape& shape, Vec cell, const u32* cells,
                                      Vec* around) const {
    if constexpr (Shape::kWords == 2 && Lanes::kWidth < 16) {  // the table would take many vectors
      alignas(64) u32 words[2][Lanes::kWidth];
      Lanes::fetch(shape.pairs, cells, words[0], words[1]);
      for (size_t w = 0; w < 2; ++w) around[w] = Lanes::load(words[w]);
    } else {
      for (size_t w = 0; w < Shape::kWords; ++w)
        around[w] = Lanes::template look_up<kCells>(kCells == 16 ? both_ : shape.words[w], cell);
    }
  }

 private:
  alignas(64) u8 symbols_[kMaxSmallCells];
  alignas(64) u32 both_[16];  // used instead with 16 cells: the symbol, above the neighbours
};

}  // namespace bogglekit
