// Depth-first search for one word from one cell, with no pruning and a limit on its steps.
#pragma once

#include <vector>

#include "runtime/deadline.hpp"
#include "search/padded_board.hpp"

namespace bogglekit {

enum class Verdict { kFound, kAbsent, kUnknown };

class PlainSearch {
 public:
  PlainSearch(const Field& field, Effort& effort)
      : field_(field), effort_(effort), used_(field.size()) {}

  // Takes its steps out of `patience`. Its stack is its own, since a word may be very long.
  Verdict run(SymbolsView word, Spot start, bool backward, i64& patience) {
    const u32 first = static_cast<u32>(field_.match(start, word, 0, backward));
    if (first == 0) return Verdict::kAbsent;
    if (steps_.size() < word.size()) steps_.resize(word.size());
    const u32* const moves = field_.steps().data();
    const size_t directions = field_.steps().size();
    Step* const path = steps_.data();
    u8* const used = used_.data();
    size_t depth = 1;
    i64 taken = 1;
    path[0] = {start, first, 0};
    used[start] = true;
    while (depth != 0 && path[depth - 1].done != word.size() && taken < patience) {
      Step& last = path[depth - 1];
      u32 direction = last.direction, length = 0;
      Spot next = 0;
      while (length == 0 && direction < directions) {
        next = last.spot + moves[direction++];
        length = static_cast<u32>(field_.match(next, word, last.done, backward));
        if (length != 0 && used[next]) length = 0;
      }
      last.direction = direction;
      if (length == 0) {
        used[path[--depth].spot] = false;
      } else {
        used[next] = true;
        path[depth++] = {next, last.done + length, 0};
        ++taken;
        effort_.spend(kEffortPerStep);
      }
    }
    for (size_t i = 0; i < depth; ++i) used[path[i].spot] = false;
    depth_ = depth;
    patience -= taken;
    effort_.spend(kEffortPerStep);
    if (depth == 0) return Verdict::kAbsent;
    return path[depth - 1].done == word.size() ? Verdict::kFound : Verdict::kUnknown;
  }

  // What the last run found.
  void get_path(Path& path) const {
    path.clear();
    for (size_t i = 0; i < depth_; ++i) path.push_back(steps_[i].spot);
  }

  static constexpr size_t kEffortPerStep = 8;

 private:
  struct Step {
    Spot spot;
    u32 done;       // symbols spelled, this tile's included
    u32 direction;  // the next to try
  };

  const Field& field_;
  Effort& effort_;
  std::vector<u8> used_;
  std::vector<Step> steps_;
  size_t depth_ = 0;
};

}  // namespace bogglekit
