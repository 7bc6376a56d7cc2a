// Searches boards from a batch. This is the one place that chooses a search for a board.
#pragma once

#include <optional>

#include "search/large_board.hpp"
#include "search/solver.hpp"
#include "search/special_board.hpp"

namespace bogglekit {

// Belongs to one thread. A subclass says what becomes of each board's words.
class BatchSearch : SmallBoardResults {
 public:
  // With `needs_paths`, the searches that it chooses are those that help to find the words' paths.
  BatchSearch(const Solver& solver, const Boards& boards, const SearchOptions& options,
              bool needs_paths = false)
      : workspace_(solver.borrow_workspace()),
        solver_(solver),
        boards_(boards),
        options_(options),
        needs_paths_(needs_paths),
        work_(options.deadline) {}

  // Searches the boards in this range, and reports them in any order. A large board is split
  // between up to `threads_per_board` threads.
  void search(size_t begin, size_t end, size_t threads_per_board = 1);

 protected:
  ~BatchSearch() = default;

  // Receives a board's words, with repeats.
  virtual void on_words(size_t board, const u32* words, size_t count) = 0;

  // These receive the results of the searches that know more. By default they call `on_words`.
  virtual void on_path_ends(size_t board, const PathEnds& ends);
  virtual void on_found_words(size_t board, const FoundWords& found_words);
  virtual void on_best_paths(size_t board, BestPaths& paths);

  // Searches a board that has too many paths for the searches that list them all.
  void search_with_pruning(size_t board, size_t threads);

  const WorkspaceLease workspace_;
  const Solver& solver_;
  const Boards& boards_;
  std::optional<PaddedBoard> padded_board_;  // of the latest search that needed one

 private:
  bool suits_small_search() const;
  bool suits_medium_search(size_t threads) const;
  bool search_medium(size_t board);
  void finish(size_t board, const PathEnds& ends, size_t steps) final;
  void overflow(size_t board) final { search_with_pruning(board, 1); }

  const SearchOptions& options_;
  const bool needs_paths_;
  WorkCounter work_;
};

// Writes the score of each board that it searches to scores[board].
class BatchScorer final : public BatchSearch {
 public:
  BatchScorer(const Solver& solver, const Boards& boards, const Points& points,
              const SearchOptions& options, i64* scores)
      : BatchSearch(solver, boards, options), points_(points), scores_(scores) {}

 private:
  void on_words(size_t board, const u32* words, size_t count) override;
  void on_path_ends(size_t board, const PathEnds& ends) override;
  void on_best_paths(size_t board, BestPaths& paths) override;

  const Points& points_;
  i64* const scores_;
};

}  // namespace bogglekit
