#include "search/solver.hpp"

#include <algorithm>
#include <atomic>

#include "runtime/threads.hpp"
#include "search/batch_search.hpp"
#include "search/tracing/tracer.hpp"

namespace bogglekit {
namespace {

constexpr size_t kCellsPerChunk = 8192;  // of a batch, taken by a thread at a time

// Collects the words of the first board, with repeats.
class WordCollector final : public BatchSearch {
 public:
  WordCollector(const Solver& solver, const Boards& boards, const SearchOptions& options)
      : BatchSearch(solver, boards, options), boards_(boards) {}

  // Returns the board with its padding, which the large-board search has made already if it ran.
  const PaddedBoard& padded_board() {
    return padded_board_ ? *padded_board_ : padded_board_.emplace(boards_, 0);
  }

  FoundWords found_words;

 private:
  void on_words(size_t, const u32* words, size_t count) override {
    const Position from = padded_board().begin();
    found_words.resize(count);
    for (size_t i = 0; i < count; ++i) found_words[i] = {words[i], from};
  }

  void on_found_words(size_t, const FoundWords& found) override { found_words = found; }

  const Boards& boards_;
};

}  // namespace

void Solver::score(const Boards& boards, const Points& points, const SearchOptions& options,
                   i64* scores) const {
  // Threads share out the boards if there are enough to keep them even, and else each board.
  if (boards.cells() > kCellsPerChunk && boards.count < 8 * options.threads) {
    BatchScorer(*this, boards, points, options, scores).search(0, boards.count, options.threads);
    return;
  }
  const size_t chunk = std::max<size_t>(1, kCellsPerChunk / boards.cells());
  std::atomic<size_t> next{0};
  run_on_threads(std::min(options.threads, (boards.count + chunk - 1) / chunk), options.deadline,
                 [&](size_t) {
                   BatchScorer scorer(*this, boards, points, options, scores);
                   for (size_t begin; (begin = next.fetch_add(chunk)) < boards.count;) {
                     scorer.search(begin, std::min(begin + chunk, boards.count));
                   }
                 });
}

Solution Solver::solve(const Boards& boards, size_t min_letters,
                       const SearchOptions& options) const {
  WordCollector collector(*this, boards, options);
  collector.search(0, 1, options.threads);
  const PaddedBoard& padded_board = collector.padded_board();
  FoundWords& found_words = collector.found_words;
  std::sort(found_words.begin(), found_words.end(), [](const auto& a, const auto& b) {
    return a.word != b.word ? a.word < b.word : a.from < b.from;
  });

  WorkCounter work(options.deadline);
  Symbols spelling;
  std::vector<std::pair<std::string, FoundWord>> words;
  for (size_t i = 0; i < found_words.size(); ++i) {
    const u32 word = found_words[i].word;
    if ((i > 0 && found_words[i - 1].word == word) || trie_.letters(word) < min_letters) continue;
    trie_.spell(word, spelling);
    words.emplace_back(trie_.alphabet().decode(spelling), found_words[i]);
    work.add(8 * spelling.size());
  }
  std::sort(words.begin(), words.end(), [&](const auto& a, const auto& b) {
    work.add(4);
    return a.first < b.first;
  });

  Solution solution;
  Tracer tracer(padded_board, work, options.hard_word_counts);
  Path path;
  for (auto& [text, find] : words) {
    trie_.spell(find.word, spelling);
    tracer.trace(spelling, find.from, path);
    solution.add(std::move(text), path, padded_board);
  }
  return solution;
}

}  // namespace bogglekit
