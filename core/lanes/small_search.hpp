// The search of boards of up to 64 cells, written once for every engine.
//
// A recursive search spends its time on wrong guesses at branches and on waiting for trie nodes.
// This one has almost no branches, and always has other work to do while it waits. A board has a
// stack of paths. A path is the base of its trie node, the cells that it has used, and its moves:
// the unused neighbours whose letters continue a word. Several boards are in flight, and each
// round takes a handful of paths off the top of every stack, one to a lane, through three passes:
//
//   branch  Take each path's lowest move. Put the path back if it has others.
//   fetch   Load the trie nodes that the moves lead to.
//   visit   Queue the nodes that end a word. Turn each node's next letters into the cells that
//           show them, by small tables made for this board, and push the paths that have moves.
//
// To push "if" is to pack the lanes that qualify to the front, store them all, and advance by
// their count. A path only sinks when it is put back, and its child lands at most a handful
// above it, so a stack never holds more than the cells plus a handful for each step of depth.
// A board that takes more steps than its queue has room for is handed back unfinished.
//
// The tables leave out wildcards. A path next to one is pushed again for each letter that can
// follow. With bonuses, the queue also gets the cells of each word's path.
//
// An engine includes this file after it has chosen its instruction set; see portable.cpp.
#pragma once

#include "lanes/cell_tables.hpp"

namespace bogglekit {

// Boards of up to kCells cells, whose symbols are all below kLetters.
template <class Lanes, size_t kCells, u32 kLetters>
class SmallSearch {
 public:
  explicit SmallSearch(const SmallBoardJob& job)
      : shape_(job.boards),
        job_(job),
        nodes_(job.trie.nodes()),
        specials_(job.boards.specials),
        rounds_allowed_(job.queue_size / kPathsPerRound + 1),
        queue_room_((rounds_allowed_ + 1) * kPathsPerRound + kOddLines) {
    const size_t slots = std::min(kInFlight, job.end - job.begin);
    const size_t room =
        kFields * kStack + (job_.boards.has_bonuses() ? 1 + kWords : 1) * queue_room_;
    u32* const memory = job.memory.reserve(room * slots);
    for (size_t i = 0; i < slots; ++i) {
      Slot& slot = *(slots_[i] = &storage_[i]);
      slot.stack = reinterpret_cast<u32(*)[kStack]>(memory + i * room);
      slot.words = memory + i * room + kFields * kStack;
      for (size_t f = 0; f < kFields; ++f) std::fill_n(slot.stack[f], kPathsPerRound, 0u);
      slot.cells.clear();
    }
  }

  // Takes a board on, unless it has a symbol that is out of range.
  bool add(size_t board) {
    while (busy_ == kInFlight) round();
    const bool fits = load(*slots_[busy_], board);
    busy_ += fits;
    return fits;
  }

  void drain() {
    while (busy_ != 0) round();
  }

 private:
  using Vec = typename Lanes::Vec;
  using Mask = typename Lanes::Mask;

  static constexpr size_t kPathsPerRound = Lanes::kPathsPerRound;
  static constexpr size_t kInFlight = Lanes::kInFlight;
  static constexpr size_t kOddLines = 16 * 17;  // padding, so that arrays do not alias in the cache
  static constexpr size_t kWildRoom = 2048 + kOddLines;
  static constexpr size_t kStack = kWildRoom + kCells + kPathsPerRound * (kCells + 3);

  // A set of cells takes one lane word, or two. With 16 cells, both sets of a path share one.
  static constexpr size_t kWords = ShapeTable<kCells>::kWords;
  static constexpr bool kShared = kCells == 16;
  static constexpr size_t kBase = 0, kMoves = 1, kUsed = kShared ? 1 : 1 + kWords;
  static constexpr size_t kFields = kUsed + kWords;

  static constexpr size_t kVectors = kPathsPerRound / Lanes::kWidth;
  static constexpr u32 kLetterWords = (kLetters + 31) / 32;
  using LetterTable =
      typename Lanes::template LetterTable<kLetters / kLetterWords, kShared ? 16 : 32>;

  struct alignas(64) Slot {
    // Under each stack lies a handful of empty paths, which fill the lanes when it runs low.
    u32 (*stack)[kStack];  // for each field
    LetterTable cells_showing[kLetterWords][kWords];
    CellTable<Lanes, kCells> cells;
    // The handful between passes: its moves are all the unused neighbours until it is visited.
    alignas(64) u32 current[kFields][kPathsPerRound];
    alignas(64) u32 nodes[kPathsPerRound];
    alignas(64) u32 next[kLetterWords][kPathsPerRound];
    u32 long_cells[kWords], wild_cells[kWords];
    size_t top, board, last_round;
    u32 *words, *words_end;
  };

  bool load(Slot& slot, size_t board) {
    const Boards& boards = job_.boards;
    const size_t cells = boards.cells();
    const u8* const by_tile = boards.tiles->first_symbols();
    u8 first_symbols[kCells];
    const auto read = [&](const auto* tiles) {
      for (size_t cell = 0; cell < cells; ++cell)
        first_symbols[cell] = by_tile[tiles[board * cells + cell]];
    };
    boards.narrow_cells != nullptr ? read(boards.narrow_cells) : read(boards.wide_cells);

    u32 showing[kWords][kSymbols + 8] = {};  // a table may read a little past its last letter
    u64 present = 0, long_cells = 0;
    for (size_t cell = cells; cell-- > 0;) {
      const u32 symbol = first_symbols[cell] & kWall;
      present |= bit(symbol);
      long_cells = 2 * long_cells + first_symbols[cell] / Tiles::kLong;
      showing[kWords == 1 ? 0 : cell / 32][symbol] |= 1u << cell % 32;
      slot.cells.set_symbol(shape_, cell, symbol);
    }
    if (kLetters < kSymbols && (present & ~bit(kWall)) >> kLetters % kSymbols != 0) return false;

    for (size_t w = 0; w < kWords; ++w) {
      slot.long_cells[w] = word_of(long_cells, w);
      for (u32 l = 0; l < kLetterWords; ++l) slot.cells_showing[l][w].fill(&showing[w][32 * l]);
    }
    push_starts(slot);
    slot.board = board;
    slot.last_round = round_ + rounds_allowed_;
    slot.words_end = slot.words;
    if (specials_ != nullptr) load_wildcards(slot);
    return true;
  }

  // Pushes a path for each cell whose letter starts a word, with that cell as its only move.
  BOGGLEKIT_INLINE void push_starts(Slot& slot) const {
    const u64 first_letters = nodes_.next(kRoot);
    const u32 cells = static_cast<u32>(job_.boards.cells()), base = nodes_.base(kRoot);
    size_t top = kPathsPerRound;
    for (u32 at = 0; at < cells; at += Lanes::kWidth) {
      const Vec cell = Lanes::lane_numbers() + at;
      const Vec symbol = slot.cells.symbol_at(cell);
      const Vec low = Lanes::where_zero(symbol & 32, Lanes::splat(word_of(first_letters, 0)));
      const Vec high = Lanes::where_zero(~symbol & 32, Lanes::splat(word_of(first_letters, 1)));
      const Vec starts_word = (low | high) >> (symbol & 31) & (cell - cells) >> 31;
      Vec path[kFields] = {};
      path[kBase] = Lanes::splat(base);
      for (size_t w = 0; w < kWords; ++w)
        path[kMoves + w] = at / 32 == w ? starts_word << (cell & 31) : Lanes::splat(0);
      top = push(slot, top, path);
    }
    slot.top = top;
  }

  BOGGLEKIT_NOINLINE void round() {
    const size_t busy = busy_;
    for (size_t i = 0; i < busy; ++i) branch(*slots_[i]);
    // Fetching a few boards ahead lets its loads overlap with the arithmetic of visiting.
    constexpr size_t kAhead = 3;
    for (size_t i = 0; i < std::min(busy, kAhead); ++i) fetch(*slots_[i]);
    const size_t now = ++round_;
    const bool is_special = specials_ != nullptr;
    u32 ended = 0;
    for (size_t i = 0; i < busy; ++i) {
      if (i + kAhead < busy) fetch(*slots_[i + kAhead]);
      Slot& slot = *slots_[i];
      if (is_special) visit_special(slot);
      visit(slot);
      ended = 2 * ended + ((slot.top == kPathsPerRound) | (slot.last_round == now));
    }
    for (; ended != 0; ended &= ended - 1) retire(busy - 1 - lowest_bit(ended));
  }

  void retire(size_t i) {
    Slot* const slot = slots_[i];
    slots_[i] = slots_[--busy_];
    slots_[busy_] = slot;
    if (slot->top != kPathsPerRound) return job_.results.overflow(slot->board);
    const size_t count = static_cast<size_t>(slot->words_end - slot->words);
    const size_t rounds = round_ + rounds_allowed_ - slot->last_round;
    PathEnds ends{slot->words, count, {}};
    for (size_t w = 0; w < kWords && job_.boards.has_bonuses(); ++w)
      ends.cells[w] = ends.words + (1 + w) * queue_room_;
    job_.results.finish(slot->board, ends, rounds * kPathsPerRound);
  }

  BOGGLEKIT_INLINE static size_t push(Slot& slot, size_t top, const Vec (&path)[kFields]) {
    const Mask moving =
        Lanes::nonzero(kShared ? path[kMoves] << 16 : path[kMoves] | path[kMoves + kWords - 1]);
    BOGGLEKIT_UNROLL
    for (size_t f = 0; f < kFields; ++f) Lanes::pack(&slot.stack[f][top], path[f], moving);
    return top + Lanes::count(moving);
  }

  BOGGLEKIT_INLINE void branch(Slot& slot) const {
    const size_t from = slot.top - kPathsPerRound;
    size_t top = from > kPathsPerRound ? from : kPathsPerRound;
    Vec paths[kVectors][kFields];
    BOGGLEKIT_UNROLL
    for (size_t at = 0; at < kPathsPerRound; at += Lanes::kWidth) {
      BOGGLEKIT_UNROLL
      for (size_t f = 0; f < kFields; ++f) {
        paths[at / Lanes::kWidth][f] = Lanes::load(&slot.stack[f][from + at]);
      }
    }
    alignas(64) u32 cells[kPathsPerRound];
    Vec long_moves[kVectors] = {}, all_long_moves = Lanes::splat(0);
    BOGGLEKIT_UNROLL
    for (size_t at = 0; at < kPathsPerRound; at += Lanes::kWidth) {
      Vec(&path)[kFields] = paths[at / Lanes::kWidth];
      Vec move[kWords];
      move[0] = path[kMoves] & (0 - path[kMoves]);
      Vec cell = Lanes::bit_number(move[0]);
      if constexpr (kWords == 2) {
        move[1] = Lanes::where_zero(move[0], path[kMoves + 1] & (0 - path[kMoves + 1]));
        cell = Lanes::bit_number(move[0] | move[1]) | Lanes::where_zero(move[0], Lanes::splat(32));
      }
      Lanes::store(&cells[at], cell);

      Vec around[kWords];
      slot.cells.neighbours_at(shape_, cell, &cells[at], around);
      Lanes::store(&slot.nodes[at], path[kBase] + slot.cells.symbol_at(cell));
      BOGGLEKIT_UNROLL
      for (size_t w = 0; w < kWords; ++w) {
        if constexpr (kShared) {
          const Vec used = path[kUsed] >> 16 | move[w];
          Lanes::store(&slot.current[kUsed][at], used << 16 | (around[w] & ~used & 0xFFFF));
        } else {
          const Vec used = path[kUsed + w] | move[w];
          Lanes::store(&slot.current[kUsed + w][at], used);
          Lanes::store(&slot.current[kMoves + w][at], around[w] & ~used);
        }
        long_moves[at / Lanes::kWidth] |= move[w] & slot.long_cells[w];
        path[kMoves + w] ^= move[w];
      }
      all_long_moves |= long_moves[at / Lanes::kWidth];
      top = push(slot, top, path);
    }
    slot.top = top;
    if (!Lanes::any(all_long_moves)) return;
    u64 lanes = 0;
    BOGGLEKIT_UNROLL
    for (size_t v = 0; v < kVectors; ++v)
      lanes |= u64{Lanes::nonzero(long_moves[v])} << v * Lanes::kWidth;
    finish_long_tiles(slot, cells, lanes);
  }

  // A move onto a tile of several letters has taken only the first. This takes the rest.
  BOGGLEKIT_NOINLINE void finish_long_tiles(Slot& slot, const u32* cells, u64 lanes) const {
    for (; lanes != 0; lanes &= lanes - 1) {
      const size_t i = lowest_bit(lanes);
      const u32 tile = job_.boards.tile(slot.board, cells[i] % kCells);
      slot.nodes[i] = nodes_.follow_rest(slot.nodes[i], job_.boards.tiles->symbols(tile));
    }
  }

  BOGGLEKIT_INLINE void fetch(Slot& slot) const {
    const Node* const low = nodes_.low.data();
    const u32* const high = nodes_.high.data();
    BOGGLEKIT_UNROLL
    for (size_t at = 0; at < kPathsPerRound; at += Lanes::kWidth) {
      Lanes::fetch(low, &slot.nodes[at], &slot.next[0][at], &slot.current[kBase][at]);
    }
    if constexpr (kLetterWords == 2) {
      BOGGLEKIT_UNROLL
      for (size_t i = 0; i < kPathsPerRound; ++i) slot.next[1][i] = high[slot.nodes[i]];
    }
  }

  BOGGLEKIT_INLINE static void visit(Slot& slot) {
    // Where there is only one word of letters or of cells, the repeats here compile to nothing.
    constexpr size_t kLastL = kLetterWords - 1, kLastW = kWords - 1;
    const typename LetterTable::Cells cells[2][2] = {
        {slot.cells_showing[0][0].look_up(slot.next[0]),
         slot.cells_showing[0][kLastW].look_up(slot.next[0])},
        {slot.cells_showing[kLastL][0].look_up(slot.next[kLastL]),
         slot.cells_showing[kLastL][kLastW].look_up(slot.next[kLastL])}};
    size_t top = slot.top;
    u32* words_end = slot.words_end;
    BOGGLEKIT_UNROLL
    for (size_t at = 0; at < kPathsPerRound; at += Lanes::kWidth) {
      Vec path[kFields];
      BOGGLEKIT_UNROLL
      for (size_t f = 0; f < kFields; ++f) path[f] = Lanes::load(&slot.current[f][at]);
      const Mask ends_word = Lanes::top_bit(path[kBase]);
      Lanes::pack(words_end, Lanes::load(&slot.nodes[at]), ends_word);
      words_end += Lanes::count(ends_word);
      path[kBase] &= ~kEndsWord;

      BOGGLEKIT_UNROLL
      for (size_t w = 0; w < kWords; ++w) {
        const size_t v = at / Lanes::kWidth;
        path[kMoves + w] &= cells[0][w][v] | cells[kLastL][w][v] | (kShared ? 0xFFFF0000 : 0);
      }
      top = push(slot, top, path);
    }
    slot.top = top;
    slot.words_end = words_end;
  }

  // A wildcard's symbol is 0, so that a path whose base is a node steps onto that very node.
  BOGGLEKIT_NOINLINE void load_wildcards(Slot& slot) const {
    u64 cells = 0;
    for (size_t cell = 0; cell < job_.boards.cells(); ++cell) {
      if (job_.boards.tile(slot.board, cell) != specials_->wildcard) continue;
      cells |= bit(cell);
      slot.cells.set_symbol(shape_, cell, 0);
    }
    u32 start[kFields] = {};
    for (size_t w = 0; w < kWords; ++w) start[kMoves + w] = slot.wild_cells[w] = word_of(cells, w);
    if (cells != 0) push_wild_letters(slot, kRoot, start);
  }

  void push_wild_letters(Slot& slot, u32 node, const u32 (&path)[kFields]) const {
    const size_t count = specials_->wild_children(job_.trie, node, &slot.stack[kBase][slot.top]);
    for (size_t f = kMoves; f < kFields; ++f) {
      for (size_t i = 0; i < count; i += Lanes::kWidth)
        Lanes::store(&slot.stack[f][slot.top + i], Lanes::splat(path[f]));
    }
    slot.top += count;
  }

  // Runs before `visit`, and does what that leaves out.
  BOGGLEKIT_NOINLINE void visit_special(Slot& slot) const {
    u32 lanes[kPathsPerRound + Lanes::kWidth];
    size_t near_wildcards = 0;
    u32* words_end = slot.words_end;
    BOGGLEKIT_UNROLL
    for (size_t at = 0; at < kPathsPerRound; at += Lanes::kWidth) {
      const Mask ends_word = Lanes::top_bit(Lanes::load(&slot.current[kBase][at]));
      Vec wild_moves = Lanes::splat(0);
      for (size_t w = 0; w < kWords; ++w) {
        wild_moves |= Lanes::load(&slot.current[kMoves + w][at]) & slot.wild_cells[w];
        if (!job_.boards.has_bonuses()) continue;
        const Vec used = Lanes::load(&slot.current[kUsed + w][at]) >> (kShared ? 16 : 0);
        Lanes::pack(words_end + (1 + w) * queue_room_, used, ends_word);
      }
      words_end += Lanes::count(ends_word);
      const Vec base = Lanes::load(&slot.current[kBase][at]) & ~kEndsWord;  // 0 with no children
      const Mask is_near = Lanes::nonzero(wild_moves ^ Lanes::where_zero(base, wild_moves));
      Lanes::pack(lanes + near_wildcards, Lanes::lane_numbers() + static_cast<u32>(at), is_near);
      near_wildcards += Lanes::count(is_near);
    }
    for (size_t k = 0; k < near_wildcards; ++k) {
      if (slot.top + kMaxWildLetters > kWildRoom) {
        slot.last_round = round_;
        return;
      }
      u32 path[kFields];
      for (size_t f = 0; f < kFields; ++f) path[f] = slot.current[f][lanes[k]];
      for (size_t w = 0; w < kWords; ++w)
        path[kMoves + w] &= slot.wild_cells[w] | (kShared ? 0xFFFF0000 : 0);
      push_wild_letters(slot, slot.nodes[lanes[k]], path);
    }
  }

  const ShapeTable<kCells> shape_;
  Slot storage_[kInFlight];
  Slot* slots_[kInFlight];  // the busy ones first
  const SmallBoardJob& job_;
  const Nodes& nodes_;
  const SpecialCells* const specials_;
  const size_t rounds_allowed_, queue_room_;
  size_t busy_ = 0, round_ = 0;
};

// Each board goes to the narrowest search that holds its symbols. Only a board with a symbol past
// 31 may read the nodes' high words, which other alphabets do not have.
template <class Lanes, size_t kCells, u32 kLetters, u32... kMoreLetters>
BOGGLEKIT_NOINLINE void search_boards(const SmallBoardJob& job,
                                      const std::vector<size_t>* some = nullptr) {
  std::vector<size_t> others;
  SmallSearch<Lanes, kCells, kLetters> search(job);
  for (size_t i = 0; i < (some != nullptr ? some->size() : job.end - job.begin); ++i) {
    const size_t board = some != nullptr ? (*some)[i] : job.begin + i;
    if (!search.add(board)) others.push_back(board);
  }
  search.drain();
  if constexpr (sizeof...(kMoreLetters) != 0) {
    if (!others.empty()) search_boards<Lanes, kCells, kMoreLetters...>(job, &others);
  }
}

template <class Lanes>
void search_small(const SmallBoardJob& job) {
  const size_t cells = job.boards.cells();
  if (cells <= 16) return search_boards<Lanes, 16, 27, 32, 64>(job);
  if (cells <= 32) return search_boards<Lanes, 32, 27, 32, 64>(job);
  search_boards<Lanes, 64, 27, 32, 64>(job);
}

}  // namespace bogglekit
