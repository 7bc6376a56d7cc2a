// Searches boards from a batch. This is the one place that chooses a search for a board.
#pragma once

#include <optional>

#include "search/large_board.hpp"
#include "search/solver.hpp"

namespace bogglekit {

// Belongs to one thread. A subclass says what becomes of each board's words.
class BatchSearch : SmallBoardResults {
 public:
  BatchSearch(const Solver& solver, const Boards& boards, const SearchOptions& options)
      : workspace_(solver.borrow_workspace()),
        solver_(solver),
        boards_(boards),
        options_(options),
        work_(options.deadline) {}

  // Searches the boards in this range, and reports them in any order. A large board is split
  // between up to `threads_per_board` threads.
  void search(size_t begin, size_t end, size_t threads_per_board = 1);

 protected:
  ~BatchSearch() = default;

  // Receives a board's words, with repeats.
  virtual void on_words(size_t board, const u32* words, size_t count) = 0;

  // Receives the result of the large-board search, which also knows where each word's path may
  // start. By default it passes the words to `on_words`.
  virtual void on_found_words(size_t board, const FoundWords& found_words);

  const WorkspaceLease workspace_;
  std::optional<PaddedBoard> padded_board_;  // of the latest large-board search, if any

 private:
  bool is_small() const { return boards_.cells() <= kMaxSmallCells; }
  void finish(size_t board, const u32* words, size_t count, size_t steps) final;
  void overflow(size_t board) final { search_large(board, 1); }
  void search_large(size_t board, size_t threads);

  const Solver& solver_;
  const Boards& boards_;
  const SearchOptions& options_;
  WorkCounter work_;
};

// Writes the score of each board that it searches to scores[board].
class BatchScorer final : public BatchSearch {
 public:
  BatchScorer(const Solver& solver, const Boards& boards, const Points& points,
              const SearchOptions& options, i64* scores)
      : BatchSearch(solver, boards, options), points_(points), scores_(scores) {}

 private:
  void on_words(size_t board, const u32* words, size_t count) override {
    scores_[board] = workspace_->scorer().score(words, count, points_);
  }

  const Points& points_;
  i64* const scores_;
};

}  // namespace bogglekit
