// One thread's search of boards from a batch, each by the search that suits it.
#pragma once

#include "search/solver.hpp"

namespace bogglekit {

class Searcher : SmallResults {
 public:
  Searcher(const Solver& solver, const Boards& boards, const Search& search)
      : desk_(solver.borrow_desk()),
        trie_(solver.trie()),
        boards_(boards),
        search_(search),
        effort_(search.watch) {}

  void search(size_t begin, size_t end) {
    if (is_small(boards_)) {
      search_.engine.search_small(
          {trie_.nodes(), boards_, begin, end, search_.queue_size, desk_->queues, *this});
    } else {
      for (size_t board = begin; board < end; ++board) search_large(board);
    }
  }

 protected:
  ~Searcher() = default;

  // A board's words, with repeats.
  virtual void take(size_t board, const u32* words, size_t count) = 0;

  const DeskLoan desk_;

 private:
  void finish(size_t board, const u32* words, size_t count, size_t steps) final {
    take(board, words, count);
    effort_.spend(steps);
  }

  void overflow(size_t board) final { search_large(board); }

  void search_large(size_t board) {
    const Field field(boards_, board);
    LargeBoard large(trie_, field, search_.engine, search_.queue_size);
    large.search(desk_->missing(), effort_);
    const std::vector<u32> words = words_of(large.finds());
    finish(board, words.data(), words.size(),
           is_small(boards_) ? search_.queue_size : boards_.cells());
  }

  const Trie& trie_;
  const Boards& boards_;
  const Search& search_;
  Effort effort_;
};

class Scoring final : public Searcher {
 public:
  Scoring(const Solver& solver, const Boards& boards, const Points& points, const Search& search,
          i64* scores)
      : Searcher(solver, boards, search), points_(points), scores_(scores) {}

 private:
  void take(size_t board, const u32* words, size_t count) override {
    scores_[board] = desk_->tally().score(words, count, points_);
  }

  const Points& points_;
  i64* const scores_;
};

}  // namespace bogglekit
