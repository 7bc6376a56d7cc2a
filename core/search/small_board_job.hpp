// What the search of small boards is given, and what it gives back.
#pragma once

#include <memory>
#include <vector>

#include "index/trie.hpp"
#include "search/boards.hpp"

namespace bogglekit {

constexpr size_t kMaxSmallCells = 64;

// Room for the words of the boards in flight. It starts as untouched memory, and mostly stays so.
class WordQueues {
 public:
  u32* reserve(size_t size) {
    if (size > size_) words_.reset(new u32[size_ = size]);
    return words_.get();
  }

 private:
  std::unique_ptr<u32[]> words_;
  size_t size_ = 0;
};

class SmallBoardResults {
 public:
  // The word at the end of every path on this board, so with repeats.
  virtual void finish(size_t board, const u32* words, size_t count, size_t steps) = 0;
  // The board has more paths than the queue can take, and needs a search that prunes.
  virtual void overflow(size_t board) = 0;

 protected:
  ~SmallBoardResults() = default;
};

struct SmallBoardJob {
  const Nodes& nodes;
  const Boards& boards;
  size_t begin, end;  // which of the boards
  size_t queue_size;  // the most steps that a board may take
  WordQueues& queues;
  SmallBoardResults& results;
};

}  // namespace bogglekit
