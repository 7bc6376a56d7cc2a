// Looks for one word on one board: plainly at first, and with every pruning if that takes long.
#pragma once

#include <memory>

#include "search/options.hpp"
#include "search/tracing/hard_word_search.hpp"
#include "search/tracing/plain_search.hpp"

namespace bogglekit {

class Tracer {
 public:
  Tracer(const PaddedBoard& padded_board, WorkCounter& work, HardWordCounts* counts)
      : padded_board_(padded_board), work_(work), counts_(counts), plain_(padded_board, work) {}

  // Whether some path that ends on this position spells the word. It gives up early.
  Outcome ends_at(SymbolsView word, Position position) {
    i64 steps_left = step_limit_for(word);
    return plain_.run({word, true}, position, steps_left);
  }

  // Finds a path, given that none starts before `from`. It is the first in reading order, unless
  // that one is hard to find.
  bool trace(SymbolsView word, Position from, Path& path) {
    i64 steps_left = step_limit_for(word);
    const u8* const first_symbols = padded_board_.first_symbols();
    Outcome outcome = Outcome::kAbsent;
    Position position = from;
    for (const Position end = padded_board_.end(); position < end && outcome == Outcome::kAbsent;
         ++position) {
      if ((first_symbols[position] & kWall) != word[0]) continue;
      steps_left += kExtraStepsPerStart;
      outcome = plain_.run({word, false}, position, steps_left);
    }
    work_.add((position - from) / 4);
    if (outcome == Outcome::kUnknown) return trace_hard_word(word, path);
    if (outcome == Outcome::kFound) plain_.get_path(path);
    return outcome == Outcome::kFound;
  }

  // Whether the word is anywhere on the board.
  bool is_on_board(SymbolsView word) {
    Path path;
    return hard_search().has_letters_for(word) && trace(word, padded_board_.begin(), path);
  }

 private:
  // Steps that a plain search may take before the word counts as hard.
  static i64 step_limit_for(SymbolsView word) { return 512 + 4 * static_cast<i64>(word.size()); }
  static constexpr i64 kExtraStepsPerStart = 8;

  bool trace_hard_word(SymbolsView word, Path& path) {
    const bool found = hard_search().trace(word, path);
    if (counts_ != nullptr) ++(found ? counts_->found : counts_->absent);
    return found;
  }

  HardWordSearch& hard_search() {
    if (!hard_search_)
      hard_search_ = std::make_unique<HardWordSearch>(padded_board_, work_, plain_);
    return *hard_search_;
  }

  const PaddedBoard& padded_board_;
  WorkCounter& work_;
  HardWordCounts* const counts_;
  PlainSearch plain_;
  std::unique_ptr<HardWordSearch> hard_search_;
};

}  // namespace bogglekit
