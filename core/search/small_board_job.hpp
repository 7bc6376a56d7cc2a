// What the search of small boards is given, and what it gives back.
#pragma once

#include <memory>
#include <vector>

#include "index/trie.hpp"
#include "search/boards.hpp"

namespace bogglekit {

constexpr size_t kMaxSmallCells = 64;

// The largest alphabet with which it takes wildcards.
constexpr size_t kMaxWildLetters = 256;

// Room for the stacks and words of the boards in flight. Most of it is never touched.
class SmallBoardMemory {
 public:
  u32* reserve(size_t size) {
    if (size > size_) memory_.reset(new u32[size_ = size]);
    return memory_.get();
  }

 private:
  std::unique_ptr<u32[]> memory_;
  size_t size_ = 0;
};

// The word at the end of every path on a board, so with repeats.
struct PathEnds {
  const u32* words;
  size_t count;
  // Only with bonuses: the cells of each path, from 0 to 31, and then from 32 if there are so many.
  const u32* cells[2];
};

class SmallBoardResults {
 public:
  virtual void finish(size_t board, const PathEnds& ends, size_t steps) = 0;
  // The board has more paths than there is room for, and needs a search that prunes.
  virtual void overflow(size_t board) = 0;

 protected:
  ~SmallBoardResults() = default;
};

struct SmallBoardJob {
  const Trie& trie;
  const Boards& boards;
  size_t begin, end;  // which of the boards
  size_t queue_size;  // the most steps that a board may take
  SmallBoardMemory& memory;
  SmallBoardResults& results;
};

}  // namespace bogglekit
