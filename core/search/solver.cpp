#include "search/solver.hpp"

#include <atomic>
#include <optional>

#include "runtime/threads.hpp"
#include "search/batch_search.hpp"
#include "search/tracing/tracer.hpp"

namespace bogglekit {
namespace {

constexpr size_t kCellsPerChunk = 8192;  // of a batch, taken by a thread at a time

}  // namespace

void Solver::score(const Boards& boards, const Points& points, const SearchOptions& options,
                   i64* scores) const {
  // Threads share out the boards if there are enough to keep them even, and else each board.
  if (boards.cells() > kCellsPerChunk && boards.count < 8 * options.threads) {
    for (size_t board = 0; board < boards.count; ++board) {
      const std::vector<u32> words = words_of(search_large(PaddedBoard(boards, board), options));
      scores[board] = borrow_workspace()->scorer().score(words.data(), words.size(), points);
    }
    return;
  }
  const size_t chunk = std::max<size_t>(1, kCellsPerChunk / boards.cells());
  std::atomic<size_t> next{0};
  run_on_threads(std::min(options.threads, (boards.count + chunk - 1) / chunk), options.deadline,
                 [&] {
                   BatchScorer scorer(*this, boards, points, options, scores);
                   for (size_t begin; (begin = next.fetch_add(chunk)) < boards.count;) {
                     scorer.search(begin, std::min(begin + chunk, boards.count));
                   }
                 });
}

FoundWords Solver::search_large(const PaddedBoard& padded_board,
                                const SearchOptions& options) const {
  LargeBoardSearch large(trie_, padded_board, options.engine, options.queue_size);
  run_on_threads(std::min(options.threads, LargeBoardSearch::strips(padded_board)),
                 options.deadline, [&] {
                   WorkCounter work(options.deadline);
                   large.search(borrow_workspace()->remaining(), work);
                 });
  return large.found_words();
}

FoundWords Solver::search_one(const Boards& boards, const PaddedBoard& padded_board,
                              const SearchOptions& options) const {
  struct Results final : SmallBoardResults {
    void finish(size_t, const u32* first, size_t count, size_t) override {
      words.emplace(first, first + count);
    }
    void overflow(size_t) override {}
    std::optional<std::vector<u32>> words;
  } small;
  if (is_small(boards)) {
    options.engine.search_small(
        {trie_.nodes(), boards, 0, 1, options.queue_size, borrow_workspace()->queues, small});
  }
  if (!small.words) return search_large(padded_board, options);
  FoundWords found_words;
  for (const u32 word : *small.words) found_words.push_back({word, padded_board.begin()});
  return found_words;
}

Solution Solver::solve(const Boards& boards, size_t min_letters,
                       const SearchOptions& options) const {
  const PaddedBoard padded_board(boards, 0);
  FoundWords found_words = search_one(boards, padded_board, options);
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
  Tracer tracer(padded_board, work);
  Path path;
  for (auto& [text, find] : words) {
    trie_.spell(find.word, spelling);
    tracer.trace(spelling, find.from, path);
    solution.add(std::move(text), path, padded_board);
  }
  return solution;
}

}  // namespace bogglekit
