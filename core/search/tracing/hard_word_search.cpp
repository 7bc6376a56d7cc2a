#include "search/tracing/hard_word_search.hpp"

#include <optional>

#include "search/tracing/one_end_search.hpp"

namespace bogglekit {

bool HardWords::trace(SymbolsView word, Path& path) {
  const auto supply = [&](char symbol) { return census_.symbols()[static_cast<u8>(symbol)]; };
  const bool rarer_last = supply(word.back()) < supply(word.front());
  flood_.follow(word);
  std::optional<Attempt> attempts[2];  // from the rarer end, and from the other
  u64 budget = 1024 * word.size(), patience = word.size() / 8 + 1;
  for (;; patience *= 2) {
    for (size_t i = 0; i < 2; ++i) {
      if (!attempts[i])
        attempts[i].emplace(word, rarer_last == (i == 0), census_, flood_, field_, effort_);
      if (attempts[i]->is_hopeless()) return false;
      for (const u64 until = effort_.spent() + budget / 2; effort_.spent() < until;) {
        if (attempts[i]->dash(path)) return true;
      }
    }
    if (lacks_a_part(word, budget)) return false;
    const u64 before = effort_.spent();
    for (auto& attempt : attempts) {
      const Verdict verdict = attempt->search(patience, path);
      if (verdict != Verdict::kUnknown) return verdict == Verdict::kFound;
    }
    budget = std::max(budget, 2 * (effort_.spent() - before));
  }
}

bool HardWords::lacks_a_part(SymbolsView word, u64 budget) {
  if (field_.has_long_tiles()) return false;  // a part might begin inside a tile
  const i64 patience = static_cast<i64>(budget / (2 * word.size() * PlainSearch::kEffortPerStep));
  for (size_t at = 0; at < word.size(); ++at) {
    if (lacks(word.substr(at), false, patience)) return true;
    if (lacks(word.substr(0, at + 1), true, patience)) return true;
  }
  return false;
}

bool HardWords::lacks(SymbolsView part, bool backward, i64 patience) {
  const Census::Kind* const first = census_.kind(part.substr(backward ? part.size() - 1 : 0, 1));
  return first == nullptr || std::all_of(first->spots.begin(), first->spots.end(), [&](Spot start) {
           return plain_.run(part, start, backward, patience) == Verdict::kAbsent;
         });
}

}  // namespace bogglekit
