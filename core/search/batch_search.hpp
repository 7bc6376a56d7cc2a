// One thread's search of boards from a batch, each by the search that suits it.
#pragma once

#include "search/solver.hpp"

namespace bogglekit {

class BatchSearch : SmallBoardResults {
 public:
  BatchSearch(const Solver& solver, const Boards& boards, const SearchOptions& options)
      : workspace_(solver.borrow_workspace()),
        trie_(solver.trie()),
        boards_(boards),
        options_(options),
        work_(options.deadline) {}

  void search(size_t begin, size_t end) {
    if (is_small(boards_)) {
      options_.engine.search_small(
          {trie_.nodes(), boards_, begin, end, options_.queue_size, workspace_->queues, *this});
    } else {
      for (size_t board = begin; board < end; ++board) search_large(board);
    }
  }

 protected:
  ~BatchSearch() = default;

  // A board's words, with repeats.
  virtual void on_words(size_t board, const u32* words, size_t count) = 0;

  const WorkspaceLease workspace_;

 private:
  void finish(size_t board, const u32* words, size_t count, size_t steps) final {
    on_words(board, words, count);
    work_.add(steps);
  }

  void overflow(size_t board) final { search_large(board); }

  void search_large(size_t board) {
    const PaddedBoard padded_board(boards_, board);
    LargeBoardSearch large(trie_, padded_board, options_.engine, options_.queue_size);
    large.search(workspace_->remaining(), work_);
    const std::vector<u32> words = words_of(large.found_words());
    finish(board, words.data(), words.size(),
           is_small(boards_) ? options_.queue_size : boards_.cells());
  }

  const Trie& trie_;
  const Boards& boards_;
  const SearchOptions& options_;
  WorkCounter work_;
};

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
