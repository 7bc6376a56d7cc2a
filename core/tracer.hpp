// Looks for one word on one board.
#pragma once

#include <memory>
#include <vector>

#include "field.hpp"
#include "hard_words.hpp"
#include "watch.hpp"

namespace bogglekit {

class Tracer {
 public:
  Tracer(const Field& field, Effort& effort)
      : field_(field), effort_(effort), used_(field.size()) {}

  // Whether some path that ends on this spot spells the word. It gives up early.
  Verdict ends_at(SymbolsView word, Spot spot);

  // Finds a path, given that none starts before `from`. It is the first in reading order, unless
  // that one is hard to find.
  bool trace(SymbolsView word, Spot from, Path& path);

  // Whether the word is anywhere on the board.
  bool settle(SymbolsView word);

 private:
  struct Step {
    Spot spot;
    u32 done;       // symbols spelled, this tile's included
    u32 direction;  // the next to try
  };

  Verdict search(SymbolsView word, Spot start, bool backward, i64& patience);
  HardWords& hard_words();

  const Field& field_;
  Effort& effort_;
  std::vector<u8> used_;
  std::vector<Step> steps_;
  size_t depth_ = 0;  // of the path that the last search found
  std::unique_ptr<HardWords> hard_words_;
};

}  // namespace bogglekit
