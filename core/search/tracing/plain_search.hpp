// Depth-first search for one word from one cell, with no pruning and a limit on its steps.
#pragma once

#include <vector>

#include "runtime/deadline.hpp"
#include "search/tracing/directed_word.hpp"

namespace bogglekit {

enum class Outcome { kFound, kAbsent, kUnknown };

class PlainSearch {
 public:
  PlainSearch(const PaddedBoard& padded_board, WorkCounter& work)
      : padded_board_(padded_board), work_(work), used_(padded_board.size()) {}

  // Takes its steps out of `steps_left`. Its stack is its own, since a word may be very long.
  Outcome run(DirectedWord word, Position start, i64& steps_left) {
    const u32 first = static_cast<u32>(word.match(padded_board_, start, 0));
    if (first == 0) return Outcome::kAbsent;
    if (steps_.size() < word.size()) steps_.resize(word.size());
    const u32* const moves = padded_board_.steps().data();
    const size_t directions = padded_board_.steps().size();
    Step* const path = steps_.data();
    u8* const used = used_.data();
    size_t depth = 1;
    i64 taken = 1;
    path[0] = {start, first, 0};
    used[start] = true;
    while (depth != 0 && path[depth - 1].done != word.size() && taken < steps_left) {
      Step& last = path[depth - 1];
      u32 direction = last.direction, length = 0;
      Position next = 0;
      while (length == 0 && direction < directions) {
        next = last.position + moves[direction++];
        length = static_cast<u32>(word.match(padded_board_, next, last.done));
        if (length != 0 && used[next]) length = 0;
      }
      last.direction = direction;
      if (length == 0) {
        used[path[--depth].position] = false;
      } else {
        used[next] = true;
        path[depth++] = {next, last.done + length, 0};
        ++taken;
        work_.add(kWorkPerStep);
      }
    }
    for (size_t i = 0; i < depth; ++i) used[path[i].position] = false;
    depth_ = depth;
    steps_left -= taken;
    work_.add(kWorkPerStep);
    if (depth == 0) return Outcome::kAbsent;
    return path[depth - 1].done == word.size() ? Outcome::kFound : Outcome::kUnknown;
  }

  // What the last run found.
  void get_path(Path& path) const {
    path.clear();
    for (size_t i = 0; i < depth_; ++i) path.push_back(steps_[i].position);
  }

  static constexpr size_t kWorkPerStep = 8;

 private:
  struct Step {
    Position position;
    u32 done;       // symbols spelled, this tile's included
    u32 direction;  // the next to try
  };

  const PaddedBoard& padded_board_;
  WorkCounter& work_;
  std::vector<u8> used_;
  std::vector<Step> steps_;
  size_t depth_ = 0;
};

}  // namespace bogglekit
