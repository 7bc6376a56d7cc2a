#include "search/tracing/hard_word_search.hpp"

#include <optional>

#include "search/tracing/one_end_search.hpp"

namespace bogglekit {

bool HardWordSearch::trace(SymbolsView word, Path& path) {
  const auto available = [&](char symbol) {
    return tile_index_.symbols()[static_cast<u8>(symbol)];
  };
  const bool rarer_last = available(word.back()) < available(word.front());
  flood_fill_.set_word(word);
  std::optional<OneEndSearch> searches[2];  // from the rarer end, and from the other
  u64 budget = 1024 * word.size(), step_limit = word.size() / 8 + 1;
  for (;; step_limit *= 2) {
    for (size_t i = 0; i < 2; ++i) {
      if (!searches[i])
        searches[i].emplace(DirectedWord{word, rarer_last == (i == 0)}, tile_index_, flood_fill_,
                            padded_board_, work_);
      if (searches[i]->is_ruled_out()) return false;
      for (const u64 until = work_.total() + budget / 2; work_.total() < until;) {
        if (searches[i]->try_greedy_path(path)) return true;
      }
    }
    if (has_absent_part(word, budget)) return false;
    const u64 before = work_.total();
    for (auto& search : searches) {
      const Outcome outcome = search->search(step_limit, path);
      if (outcome != Outcome::kUnknown) return outcome == Outcome::kFound;
    }
    budget = std::max(budget, 2 * (work_.total() - before));
  }
}

bool HardWordSearch::has_absent_part(SymbolsView word, u64 budget) {
  if (padded_board_.has_long_tiles()) return false;  // a part might begin inside a tile
  const i64 step_limit = static_cast<i64>(budget / (2 * word.size() * PlainSearch::kWorkPerStep));
  for (size_t at = 0; at < word.size(); ++at) {
    if (is_absent({word.substr(at), false}, step_limit)) return true;
    if (is_absent({word.substr(0, at + 1), true}, step_limit)) return true;
  }
  return false;
}

bool HardWordSearch::is_absent(DirectedWord part, i64 step_limit) {
  const TileIndex::Occurrences* const first = tile_index_.find(part.part(0, 1));
  return first == nullptr ||
         std::all_of(first->positions.begin(), first->positions.end(), [&](Position start) {
           return plain_.run(part, start, step_limit) == Outcome::kAbsent;
         });
}

}  // namespace bogglekit
