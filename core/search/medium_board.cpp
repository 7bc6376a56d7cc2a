#include "search/medium_board.hpp"

#include "search/walk_checker.hpp"

namespace bogglekit {
namespace {

// Returns the table that WalkState describes.
std::vector<Node> surroundings_of(const PaddedBoard& padded_board) {
  std::vector<Node> table(padded_board.end());
  const size_t stride = padded_board.stride(), end = padded_board.end();
  const u8* const level = padded_board.first_symbols();
  const auto four = [](u32 a, u32 b, u32 c, u32 d) {
    return (a | b << 8 | c << 16 | d << 24) & 0x3F3F3F3F;
  };
  for (size_t at = padded_board.begin(); at < end; ++at) {
    const u8 *const above = &level[at - stride - 1], *const below = &level[at + stride - 1];
    const u32 own = level[at];
    table[at].next = four(above[0], above[1], above[2], level[at - 1]) |
                     ((own << 6 | own << 12 | own << 18 | own << 24) & 0xC0C0C0C0);
    table[at].link = four(level[at + 1], below[0], below[1], below[2]);
  }
  return table;
}

}  // namespace

bool search_medium_board(const Trie& trie, const PaddedBoard& padded_board,
                         const SearchOptions& options, WorkCounter& work, std::vector<u32>& words) {
  constexpr size_t kCellsPerQueue = 256;  // the limit on steps grows with the board
  WalkState state(padded_board, trie.nodes(), trie.max_symbols());
  const std::vector<Node> surroundings = surroundings_of(padded_board);
  state.surroundings = surroundings.data();
  state.start = padded_board.begin();
  state.end = padded_board.end();
  Tracer tracer(padded_board, work, options.hard_word_counts);
  WalkChecker checker(trie, state, tracer);
  const u64 limit = work.total() + options.queue_size * (1 + padded_board.size() / kCellsPerQueue);
  words.clear();
  while (!state.done()) {
    if (work.total() > limit) return false;
    work.add(options.engine.walk(state));
    words.insert(words.end(), state.word, state.word + state.words);
    for (size_t i = 0; i < state.unchecked; ++i) {
      const Outcome outcome = checker.check(i);
      if (outcome == Outcome::kUnknown) return false;
      if (outcome == Outcome::kFound) words.push_back(state.unchecked_word[i]);
    }
  }
  return true;
}

}  // namespace bogglekit
