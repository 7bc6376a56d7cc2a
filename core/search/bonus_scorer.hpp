// Scores a small board with bonuses, from the cells of every path that spells a word.
//
// A path's letters are worth what its word's are, plus an extra for each letter bonus that it
// crosses. So the set of its cells is enough, and their order does not matter.
#pragma once

#include <optional>
#include <vector>

#include "index/points.hpp"
#include "search/small_board_job.hpp"

namespace bogglekit {

class BonusScorer {
 public:
  // Returns the board's score. Returns nothing if its wildcards have different letter bonuses,
  // since it then matters which letter each stands for.
  std::optional<i64> score(const Trie& trie, const Boards& boards, size_t board,
                           const PathEnds& ends, const Points& points);

 private:
  struct Best {
    u32 word = kNowhere;
    double points = 0;
  };

  std::vector<Best> best_;  // a hash table
};

}  // namespace bogglekit
