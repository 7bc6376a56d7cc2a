#include "search/batch_search.hpp"

#include <algorithm>

#include "runtime/threads.hpp"
#include "search/medium_board.hpp"

namespace bogglekit {
namespace {

template <class Found>
std::vector<u32> words_of(const std::vector<Found>& all) {
  std::vector<u32> words;
  words.reserve(all.size());
  for (const Found& found : all) words.push_back(found.word);
  return words;
}

}  // namespace

void BatchSearch::search(size_t begin, size_t end, size_t threads_per_board) {
  if (suits_small_search()) {
    return options_.engine.search_small({solver_.trie(), boards_, begin, end, options_.queue_size,
                                         workspace_->small_board_memory, *this});
  }
  for (size_t board = begin; board < end; ++board) {
    if (suits_medium_search(threads_per_board) && search_medium(board)) continue;
    search_with_pruning(board, threads_per_board);
  }
}

bool BatchSearch::suits_small_search() const {
  if (boards_.cells() > kMaxSmallCells) return false;
  if (boards_.specials == nullptr) return true;
  return !needs_paths_ && solver_.trie().alphabet().size() <= kMaxWildLetters;
}

// The large-board search works in strips, which threads can share, and which show where to look for
// a word's path. On a board of one strip they are no help.
bool BatchSearch::suits_medium_search(size_t threads) const {
  constexpr size_t kMaxMediumCells = 16384;
  const bool uses_strips = needs_paths_ || threads > 1;
  return boards_.specials == nullptr &&
         boards_.cells() <= (uses_strips ? LargeBoardSearch::kStrip : kMaxMediumCells);
}

void BatchSearch::finish(size_t board, const PathEnds& ends, size_t steps) {
  on_path_ends(board, ends);
  work_.add(steps);
}

bool BatchSearch::search_medium(size_t board) {
  std::vector<u32>& words = workspace_->medium_board_words;
  const PaddedBoard& padded_board = padded_board_.emplace(boards_, board);
  if (!search_medium_board(solver_.trie(), padded_board, options_, work_, words)) return false;
  on_words(board, words.data(), words.size());
  return true;
}

void BatchSearch::search_with_pruning(size_t board, size_t threads) {
  const PaddedBoard& padded_board = padded_board_.emplace(boards_, board);
  if (boards_.specials != nullptr) {
    BestPaths paths = search_special_board(solver_.trie(), workspace_->remaining(), padded_board,
                                           options_.queue_size, work_);
    on_best_paths(board, paths);
  } else {
    LargeBoardSearch large(solver_.trie(), padded_board, options_);
    threads = std::min(threads, LargeBoardSearch::strips(padded_board));
    run_on_threads(threads, options_.deadline, [&](size_t thread) {
      if (thread == 0) return large.search(workspace_->remaining(), work_);
      WorkCounter work(options_.deadline);
      large.search(solver_.borrow_workspace()->remaining(), work);
    });
    on_found_words(board, large.found_words());
  }
  work_.add(boards_.cells() <= kMaxSmallCells ? options_.queue_size : boards_.cells());
}

void BatchSearch::on_path_ends(size_t board, const PathEnds& ends) {
  on_words(board, ends.words, ends.count);
}

void BatchSearch::on_found_words(size_t board, const FoundWords& found_words) {
  on_words(board, words_of(found_words).data(), found_words.size());
}

void BatchSearch::on_best_paths(size_t board, BestPaths& paths) {
  on_words(board, words_of(paths).data(), paths.size());
}

void BatchScorer::on_words(size_t board, const u32* words, size_t count) {
  scores_[board] = workspace_->scorer().score(words, count, points_);
}

void BatchScorer::on_path_ends(size_t board, const PathEnds& ends) {
  if (!boards_.has_bonuses()) return on_words(board, ends.words, ends.count);
  const auto score = workspace_->bonus_scorer.score(solver_.trie(), boards_, board, ends, points_);
  if (!score) return search_with_pruning(board, 1);
  scores_[board] = *score;
}

void BatchScorer::on_best_paths(size_t board, BestPaths& paths) {
  if (!boards_.has_bonuses()) return BatchSearch::on_best_paths(board, paths);
  double total = 0;
  for (const BestPath& best : paths) {
    const size_t letters = solver_.trie().letters(best.word);
    if (letters >= points_.min_letters)
      total += best.points + static_cast<double>(points_.by_length[letters]);
  }
  scores_[board] = static_cast<i64>(std::min(total, kMaxBonusPoints));
}

}  // namespace bogglekit
