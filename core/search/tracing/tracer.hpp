// Looks for one word on one board: plainly at first, and with every pruning if that takes long.
#pragma once

#include <memory>

#include "search/tracing/hard_word_search.hpp"
#include "search/tracing/plain_search.hpp"

namespace bogglekit {

class Tracer {
 public:
  Tracer(const Field& field, Effort& effort)
      : field_(field), effort_(effort), plain_(field, effort) {}

  // Whether some path that ends on this spot spells the word. It gives up early.
  Verdict ends_at(SymbolsView word, Spot spot) {
    i64 patience = patience_for(word);
    return plain_.run(word, spot, true, patience);
  }

  // Finds a path, given that none starts before `from`. It is the first in reading order, unless
  // that one is hard to find.
  bool trace(SymbolsView word, Spot from, Path& path) {
    i64 patience = patience_for(word);
    const u8* const heads = field_.heads();
    Verdict verdict = Verdict::kAbsent;
    Spot spot = from;
    for (const Spot end = field_.end(); spot < end && verdict == Verdict::kAbsent; ++spot) {
      if ((heads[spot] & kWall) != word[0]) continue;
      patience += kPatiencePerStart;
      verdict = plain_.run(word, spot, false, patience);
    }
    effort_.spend((spot - from) / 4);
    if (verdict == Verdict::kUnknown) return hard_words().trace(word, path);
    if (verdict == Verdict::kFound) plain_.get_path(path);
    return verdict == Verdict::kFound;
  }

  // Whether the word is anywhere on the board.
  bool settle(SymbolsView word) {
    Path path;
    return hard_words().has_letters_for(word) && trace(word, field_.begin(), path);
  }

 private:
  // Steps that a plain search may take before the word counts as hard.
  static i64 patience_for(SymbolsView word) { return 512 + 4 * static_cast<i64>(word.size()); }
  static constexpr i64 kPatiencePerStart = 8;

  HardWords& hard_words() {
    if (!hard_words_) hard_words_ = std::make_unique<HardWords>(field_, effort_, plain_);
    return *hard_words_;
  }

  const Field& field_;
  Effort& effort_;
  PlainSearch plain_;
  std::unique_ptr<HardWords> hard_words_;
};

}  // namespace bogglekit
