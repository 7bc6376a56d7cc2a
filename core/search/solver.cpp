#include "search/solver.hpp"

#include <atomic>
#include <optional>

#include "runtime/threads.hpp"
#include "search/batch_search.hpp"
#include "search/tracing/tracer.hpp"

namespace bogglekit {
namespace {

constexpr size_t kCellsPerShare = 8192;  // of a batch, taken by a thread at a time

}  // namespace

void Solver::score(const Boards& boards, const Points& points, const Search& search,
                   i64* scores) const {
  // Threads share out the boards if there are enough to keep them even, and else each board.
  if (boards.cells() > kCellsPerShare && boards.count < 8 * search.threads) {
    for (size_t board = 0; board < boards.count; ++board) {
      const std::vector<u32> words = words_of(search_large(Field(boards, board), search));
      scores[board] = borrow_desk()->tally().score(words.data(), words.size(), points);
    }
    return;
  }
  const size_t share = std::max<size_t>(1, kCellsPerShare / boards.cells());
  std::atomic<size_t> next{0};
  run_on_threads(std::min(search.threads, (boards.count + share - 1) / share), search.watch, [&] {
    Scoring scoring(*this, boards, points, search, scores);
    for (size_t begin; (begin = next.fetch_add(share)) < boards.count;) {
      scoring.search(begin, std::min(begin + share, boards.count));
    }
  });
}

Finds Solver::search_large(const Field& field, const Search& search) const {
  LargeBoard large(trie_, field, search.engine, search.queue_size);
  run_on_threads(std::min(search.threads, LargeBoard::strips(field)), search.watch, [&] {
    Effort effort(search.watch);
    large.search(borrow_desk()->missing(), effort);
  });
  return large.finds();
}

Finds Solver::search_one(const Boards& boards, const Field& field, const Search& search) const {
  struct Results final : SmallResults {
    void finish(size_t, const u32* first, size_t count, size_t) override {
      words.emplace(first, first + count);
    }
    void overflow(size_t) override {}
    std::optional<std::vector<u32>> words;
  } small;
  if (is_small(boards)) {
    search.engine.search_small(
        {trie_.nodes(), boards, 0, 1, search.queue_size, borrow_desk()->queues, small});
  }
  if (!small.words) return search_large(field, search);
  Finds finds;
  for (const u32 word : *small.words) finds.push_back({word, field.begin()});
  return finds;
}

Solution Solver::solve(const Boards& boards, size_t min_letters, const Search& search) const {
  const Field field(boards, 0);
  Finds finds = search_one(boards, field, search);
  std::sort(finds.begin(), finds.end(), [](const auto& a, const auto& b) {
    return a.word != b.word ? a.word < b.word : a.from < b.from;
  });

  Effort effort(search.watch);
  Symbols spelling;
  std::vector<std::pair<std::string, Find>> words;
  for (size_t i = 0; i < finds.size(); ++i) {
    const u32 word = finds[i].word;
    if ((i > 0 && finds[i - 1].word == word) || trie_.letters(word) < min_letters) continue;
    trie_.spell(word, spelling);
    words.emplace_back(trie_.alphabet().decode(spelling), finds[i]);
    effort.spend(8 * spelling.size());
  }
  std::sort(words.begin(), words.end(), [&](const auto& a, const auto& b) {
    effort.spend(4);
    return a.first < b.first;
  });

  Solution solution;
  Tracer tracer(field, effort);
  Path path;
  for (auto& [text, find] : words) {
    trie_.spell(find.word, spelling);
    tracer.trace(spelling, find.from, path);
    solution.add(std::move(text), path, field);
  }
  return solution;
}

}  // namespace bogglekit
