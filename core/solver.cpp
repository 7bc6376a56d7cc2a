#include "solver.hpp"

#include <atomic>
#include <optional>

#include "tally.hpp"
#include "threads.hpp"
#include "tracing/tracer.hpp"

namespace bogglekit {
namespace {

using Finds = std::vector<LargeBoard::Find>;

constexpr size_t kCellsPerShare = 8192;  // of a batch, taken by a thread at a time

bool is_small(const Boards& boards) { return boards.cells() <= kMostSmallCells; }

}  // namespace

// What one thread writes while it searches. Each part is as large as the trie and slow to set up,
// so it is made only when needed, and kept for later calls.
class Solver::Desk {
 public:
  explicit Desk(const Trie& trie) : trie_(trie) {}

  WordQueues queues;
  Tally& tally() { return tally_ ? *tally_ : tally_.emplace(trie_); }
  MissingWords& missing() { return missing_ ? *missing_ : missing_.emplace(trie_); }

  i64 score(const Finds& finds, const i64* points) {
    words_.clear();
    for (const auto& find : finds) words_.push_back(find.word);
    return tally().score(words_.data(), words_.size(), points);
  }

 private:
  const Trie& trie_;
  std::optional<Tally> tally_;
  std::optional<MissingWords> missing_;
  std::vector<u32> words_;
};

// A desk that goes back to the solver afterwards, unless an exception may have left it in disorder.
class Solver::Loan {
 public:
  explicit Loan(const Solver& solver) : solver_(solver) {
    const std::lock_guard<std::mutex> lock(solver.mutex_);
    if (solver.idle_desks_.empty()) {
      desk_ = std::make_unique<Desk>(solver.trie_);
    } else {
      desk_ = std::move(solver.idle_desks_.back());
      solver.idle_desks_.pop_back();
    }
  }

  ~Loan() {
    if (std::uncaught_exceptions() > exceptions_) return;
    const std::lock_guard<std::mutex> lock(solver_.mutex_);
    solver_.idle_desks_.push_back(std::move(desk_));
  }

  Desk* operator->() const { return desk_.get(); }

 private:
  const Solver& solver_;
  const int exceptions_ = std::uncaught_exceptions();
  std::unique_ptr<Desk> desk_;
};

// One thread's part in scoring a batch.
class Solver::Scoring final : SmallResults {
 public:
  Scoring(const Solver& solver, const Boards& boards, const i64* points, const Search& search,
          i64* scores)
      : trie_(solver.trie_),
        boards_(boards),
        points_(points),
        search_(search),
        scores_(scores),
        desk_(solver),
        effort_(search.watch) {}

  void score(size_t begin, size_t end) {
    if (is_small(boards_)) {
      search_.engine.search_small(
          {trie_.nodes(), boards_, begin, end, search_.queue_size, desk_->queues, *this});
    } else {
      for (size_t board = begin; board < end; ++board) overflow(board);
    }
  }

 private:
  void finish(size_t board, const u32* words, size_t count, size_t steps) override {
    scores_[board] = desk_->tally().score(words, count, points_);
    effort_.spend(steps);
  }

  void overflow(size_t board) override {
    const Field field(boards_, board);
    LargeBoard large(trie_, field, search_.engine, search_.queue_size);
    large.search(desk_->missing(), effort_);
    scores_[board] = desk_->score(large.finds(), points_);
    effort_.spend(boards_.cells() + (is_small(boards_) ? search_.queue_size : 0));
  }

  const Trie& trie_;
  const Boards& boards_;
  const i64* const points_;
  const Search& search_;
  i64* const scores_;
  Loan desk_;
  Effort effort_;
};

Solver::Solver(std::string_view lines, Effort& effort) : trie_(lines, effort) {}
Solver::~Solver() = default;

void Solver::score(const Boards& boards, const i64* points, const Search& search,
                   i64* scores) const {
  // Threads share out the boards if there are enough to keep them even, and else each board.
  if (boards.cells() > kCellsPerShare && boards.count < 8 * search.threads) {
    for (size_t board = 0; board < boards.count; ++board) {
      const Finds finds = search_large(Field(boards, board), search);
      scores[board] = Loan(*this)->score(finds, points);
    }
    return;
  }
  const size_t share = std::max<size_t>(1, kCellsPerShare / boards.cells());
  std::atomic<size_t> next{0};
  run_on_threads(std::min(search.threads, (boards.count + share - 1) / share), search.watch, [&] {
    Scoring scoring(*this, boards, points, search, scores);
    for (size_t begin; (begin = next.fetch_add(share)) < boards.count;) {
      scoring.score(begin, std::min(begin + share, boards.count));
    }
  });
}

Finds Solver::search_large(const Field& field, const Search& search) const {
  LargeBoard large(trie_, field, search.engine, search.queue_size);
  run_on_threads(std::min(search.threads, LargeBoard::strips(field)), search.watch, [&] {
    Effort effort(search.watch);
    large.search(Loan(*this)->missing(), effort);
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
        {trie_.nodes(), boards, 0, 1, search.queue_size, Loan(*this)->queues, small});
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
  std::vector<std::pair<std::string, LargeBoard::Find>> words;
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
    for (const Spot spot : path) solution.cells.push_back(field.cell(spot));
    solution.ends.push_back(static_cast<u32>(solution.cells.size()));
    solution.words.push_back(std::move(text));
  }
  return solution;
}

}  // namespace bogglekit
