#include "search/solver.hpp"

#include <algorithm>
#include <atomic>

#include "runtime/threads.hpp"
#include "search/batch_search.hpp"
#include "search/tracing/small_tracer.hpp"
#include "search/tracing/tracer.hpp"

namespace bogglekit {
namespace {

constexpr size_t kCellsPerChunk = 8192;  // of a batch, taken by a thread at a time

// Collects the words of the first board that have enough letters, each once.
class WordCollector final : public BatchSearch {
 public:
  WordCollector(const Solver& solver, const Boards& boards, size_t min_letters,
                const SearchOptions& options)
      : BatchSearch(solver, boards, options, true),
        trie_(solver.trie()),
        min_letters_(min_letters) {
    search(0, 1, options.threads);
  }

  // Returns the board with its padding, which the large-board search has made already if it ran.
  const PaddedBoard& padded_board() {
    return padded_board_ ? *padded_board_ : padded_board_.emplace(boards_, 0);
  }

  std::vector<u32> words;
  std::vector<Position> starts;  // by word, if known: no path for it starts before this
  std::vector<Path> paths;       // by word, on a board with wildcards or bonuses

 private:
  void on_words(size_t, const u32* found, size_t count) override {
    workspace_->scorer().list(found, count, min_letters_, words);
  }

  void on_found_words(size_t, const FoundWords& found_words) override {
    FoundWords sorted = found_words;
    std::sort(sorted.begin(), sorted.end(), [](const auto& a, const auto& b) {
      return a.word != b.word ? a.word < b.word : a.from < b.from;
    });
    for (const auto& [word, from] : sorted) {
      if ((!words.empty() && words.back() == word) || trie_.letters(word) < min_letters_) continue;
      words.push_back(word);
      starts.push_back(from);
    }
  }

  void on_best_paths(size_t, BestPaths& best_paths) override {
    for (BestPath& best : best_paths) {
      if (trie_.letters(best.word) < min_letters_) continue;
      words.push_back(best.word);
      paths.push_back(std::move(best.path));
    }
  }

  const Trie& trie_;
  const size_t min_letters_;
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
  WordCollector found(*this, boards, min_letters, options);
  const PaddedBoard& padded_board = found.padded_board();
  found.starts.resize(found.words.size(), padded_board.begin());
  WorkCounter work(options.deadline);
  Solution solution{{trie_, found.words, work}, {}, {}};
  Tracer tracer(padded_board, work, options.hard_word_counts);
  const SmallTracer small_tracer(boards);
  solution.cells.reserve(8 * solution.words.size());
  solution.ends.reserve(solution.words.size());
  Path path;
  for (size_t i = 0; i < solution.words.size(); ++i) {
    const size_t source = solution.words.source(i);
    const SymbolsView word = solution.words.symbols(i);
    path.clear();
    if (boards.specials != nullptr) {
      path = std::move(found.paths[source]);
    } else if (!small_tracer.trace(word, solution.cells)) {
      tracer.trace(word, found.starts[source], path);
    }
    for (const Position position : path) solution.cells.push_back(padded_board.cell(position));
    solution.ends.push_back(static_cast<u32>(solution.cells.size()));
  }
  return solution;
}

}  // namespace bogglekit
