#include "search/batch_search.hpp"

#include <algorithm>

#include "runtime/threads.hpp"

namespace bogglekit {

void BatchSearch::search(size_t begin, size_t end, size_t threads_per_board) {
  if (is_small()) {
    options_.engine.search_small({solver_.trie().nodes(), boards_, begin, end, options_.queue_size,
                                  workspace_->queues, *this});
  } else {
    for (size_t board = begin; board < end; ++board) search_large(board, threads_per_board);
  }
}

void BatchSearch::finish(size_t board, const u32* words, size_t count, size_t steps) {
  on_words(board, words, count);
  work_.add(steps);
}

void BatchSearch::search_large(size_t board, size_t threads) {
  const PaddedBoard& padded_board = padded_board_.emplace(boards_, board);
  LargeBoardSearch large(solver_.trie(), padded_board, options_);
  threads = std::min(threads, LargeBoardSearch::strips(padded_board));
  run_on_threads(threads, options_.deadline, [&](size_t thread) {
    if (thread == 0) return large.search(workspace_->remaining(), work_);
    WorkCounter work(options_.deadline);
    large.search(solver_.borrow_workspace()->remaining(), work);
  });
  on_found_words(board, large.found_words());
  work_.add(is_small() ? options_.queue_size : boards_.cells());
}

void BatchSearch::on_found_words(size_t board, const FoundWords& found_words) {
  std::vector<u32> words(found_words.size());
  std::transform(found_words.begin(), found_words.end(), words.begin(),
                 [](FoundWord found) { return found.word; });
  on_words(board, words.data(), words.size());
}

}  // namespace bogglekit
