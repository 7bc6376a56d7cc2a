#include "tracer.hpp"

namespace bogglekit {
namespace {

// Steps that a plain search may take before the word counts as hard.
i64 patience_for(SymbolsView word) { return 512 + 4 * static_cast<i64>(word.size()); }
constexpr i64 kPatiencePerStart = 8;

}  // namespace

Verdict Tracer::ends_at(SymbolsView word, Spot spot) {
  i64 patience = patience_for(word);
  return search(word, spot, true, patience);
}

bool Tracer::trace(SymbolsView word, Spot from, Path& path) {
  i64 patience = patience_for(word);
  const u8* const heads = field_.heads();
  Verdict verdict = Verdict::kAbsent;
  Spot spot = from;
  for (const Spot end = field_.end(); spot < end && verdict == Verdict::kAbsent; ++spot) {
    if ((heads[spot] & kWall) != word[0]) continue;
    patience += kPatiencePerStart;
    verdict = search(word, spot, false, patience);
  }
  effort_.spend((spot - from) / 4);
  if (verdict == Verdict::kUnknown) return hard_words().trace(word, path);
  path.clear();
  if (verdict == Verdict::kAbsent) return false;
  for (size_t i = 0; i < depth_; ++i) path.push_back(steps_[i].spot);
  return true;
}

bool Tracer::settle(SymbolsView word) {
  Path path;
  return hard_words().has_letters_for(word) && trace(word, field_.begin(), path);
}

// Depth first, on a stack of its own, since a word may be thousands of letters long.
Verdict Tracer::search(SymbolsView word, Spot start, bool backward, i64& patience) {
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
    }
  }
  for (size_t i = 0; i < depth; ++i) used[path[i].spot] = false;
  depth_ = depth;
  patience -= taken;
  effort_.spend(8 * static_cast<size_t>(taken));
  if (depth == 0) return Verdict::kAbsent;
  return path[depth - 1].done == word.size() ? Verdict::kFound : Verdict::kUnknown;
}

HardWords& Tracer::hard_words() {
  if (!hard_words_) hard_words_ = std::make_unique<HardWords>(field_, effort_);
  return *hard_words_;
}

}  // namespace bogglekit
