#include "search/bonus_scorer.hpp"

#include <algorithm>

namespace bogglekit {
namespace {

// What each set of four cells adds to a path's letter points, and multiplies them by.
struct FourCells {
  double extra[16], times[16];
};

}  // namespace

std::optional<i64> BonusScorer::score(const Trie& trie, const Boards& boards, size_t board,
                                      const PathEnds& ends, const Points& points) {
  const SpecialCells& specials = *boards.specials;
  const size_t cells = boards.cells();
  const u8* const letter_times = &specials.letter_times[board * cells];
  const u8* const word_times = &specials.word_times[board * cells];

  // Every letter is first given the wildcards' bonus, and each other tile then corrects that.
  int wild_times = 0;
  for (size_t cell = 0; cell < cells; ++cell) {
    if (boards.tile(board, cell) != specials.wildcard) continue;
    if (wild_times != 0 && wild_times != letter_times[cell]) return std::nullopt;
    wild_times = letter_times[cell];
  }
  wild_times = std::max(wild_times, 1);

  FourCells tables[kMaxSmallCells / 4];
  for (size_t cell = 0; cell < cells; ++cell) {
    FourCells& table = tables[cell / 4];
    table.extra[0] = 0;
    table.times[0] = 1;
    const i64 extra =
        specials.tile_points[boards.tile(board, cell)] * (letter_times[cell] - wild_times);
    for (size_t others = 0, own = bit(cell % 4); others < own; ++others) {
      table.extra[own + others] = table.extra[others] + static_cast<double>(extra);
      table.times[own + others] = table.times[others] * word_times[cell];
    }
  }

  const u32 hash_bits = highest_bit(ends.count + 1) + 2;
  best_.assign(bit(hash_bits), {});
  double total = 0;
  for (size_t i = 0; i < ends.count; ++i) {
    const u32 word = ends.words[i];
    if (trie.letters(word) < points.min_letters) continue;
    const i64 for_length = points.by_length[trie.letters(word)];
    double sum = static_cast<double>((points.by_word[word] - for_length) * wild_times), times = 1;
    u64 path = ends.cells[0][i] | (cells > 32 ? u64{ends.cells[1][i]} << 32 : 0);
    for (size_t four = 0; 4 * four < cells; ++four, path >>= 4) {
      sum += tables[four].extra[path % 16];
      times *= tables[four].times[path % 16];
    }
    size_t at = word * u64{0x9E3779B97F4A7C15} >> (64 - hash_bits);
    while (best_[at].word != word && best_[at].word != kNowhere) at = (at + 1) % bit(hash_bits);
    const double best = std::max(best_[at].points, sum * times + static_cast<double>(for_length));
    total += best - best_[at].points;
    best_[at] = {word, best};
  }
  return static_cast<i64>(std::min(total, kMaxBonusPoints));
}

}  // namespace bogglekit
