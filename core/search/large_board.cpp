#include "search/large_board.hpp"

#include <algorithm>

#include "search/walk_checker.hpp"

namespace bogglekit {

class LargeBoardSearch::Worker {
 public:
  Worker(LargeBoardSearch& shared, RemainingWords& remaining, WorkCounter& work)
      : shared_(shared),
        padded_board_(shared.padded_board_),
        remaining_(remaining),
        work_(work),
        tracer_(padded_board_, work, shared.options_.hard_word_counts),
        state_(padded_board_, remaining.nodes(), shared.trie_.max_symbols()),
        checker_(shared.trie_, state_, tracer_),
        step_limit_(shared.options_.queue_size),
        steps_left_(static_cast<i64>(step_limit_)) {}

  void run() {
    while (take_strip()) {
      const i64 allowed = kStepsPerStart * (state_.end - state_.start);
      times_stuck_ = 0;
      steps_left_ = std::min(steps_left_, static_cast<i64>(step_limit_)) + allowed;
      while (!state_.done()) {
        const u64 before = work_.total();
        work_.add(shared_.options_.engine.walk(state_));
        record_words();
        steps_left_ -= static_cast<i64>(work_.total() - before);
        if (steps_left_ < 0 && !state_.empty()) resolve_words_near(state_.deepest_node());
      }
    }
  }

 private:
  static constexpr i64 kStepsPerStart = 256;
  // The tracer's turn is an eighth of the walker's, times the turns so far in this strip, up to 32.
  static constexpr u64 kTracerDivisor = 8, kMaxTimesStuck = 32;

  // Strips go out in order, so whatever others have found by now came from an earlier one.
  bool take_strip() {
    {
      const std::lock_guard<std::mutex> lock(shared_.mutex_);
      resolved_elsewhere_.assign(shared_.absent_.begin() + static_cast<i64>(absent_seen_),
                                 shared_.absent_.end());
      for (; found_seen_ < shared_.found_words_.size(); ++found_seen_) {
        resolved_elsewhere_.push_back(shared_.found_words_[found_seen_].word);
      }
      shared_.found_words_.insert(shared_.found_words_.end(), found_words_.begin(),
                                  found_words_.end());
      shared_.absent_.insert(shared_.absent_.end(), absent_.begin(), absent_.end());
      found_seen_ = shared_.found_words_.size();
      absent_seen_ = shared_.absent_.size();
      strip_ = state_.start = shared_.next_;
      state_.end = shared_.next_ = std::min(shared_.next_ + kStrip, padded_board_.end());
    }
    found_words_.clear();
    absent_.clear();
    if (state_.done()) return false;
    for (const u32 word : resolved_elsewhere_) remaining_.remove(word);
    remaining_.prune();
    return !remaining_.exhausted(kRoot);
  }

  void record_words() {
    for (size_t i = 0; i < state_.words; ++i) {
      if (remaining_.has(state_.word[i])) record_found(state_.word[i], strip_);
    }
    for (size_t i = 0; i < state_.unchecked; ++i) {
      const u32 word = state_.unchecked_word[i];
      if (!remaining_.has(word)) continue;
      const Outcome outcome = checker_.check(i);
      if (outcome == Outcome::kFound) record_found(word, strip_);
      if (outcome == Outcome::kUnknown) resolve(word);
    }
  }

  void record_found(u32 word, Position from) {
    found_words_.push_back({word, from});
    remaining_.remove(word);
  }

  void resolve(u32 word) {
    shared_.trie_.spell(word, spelling_);
    work_.add(32 + spelling_.size());
    if (tracer_.is_on_board(spelling_)) return record_found(word, padded_board_.begin());
    // Its extensions are absent too, unless a tile can run on past its end.
    for (u32 next = word;; next = remaining_.first_under(word)) {
      absent_.push_back(next);
      remaining_.remove(next);
      remaining_.prune();
      if (padded_board_.has_long_tiles() || remaining_.exhausted(word)) return;
    }
  }

  void resolve_words_near(u32 node) {
    const u64 before = work_.total();
    times_stuck_ = std::min(times_stuck_ + 1, kMaxTimesStuck);
    while (work_.total() - before <= step_limit_ * times_stuck_ / kTracerDivisor) {
      remaining_.prune();
      while (node != kRoot && remaining_.exhausted(node)) node = shared_.trie_.parent(node);
      if (remaining_.exhausted(node)) break;
      resolve(remaining_.first_under(node));
    }
    remaining_.prune();
    steps_left_ = static_cast<i64>(step_limit_);
  }

  LargeBoardSearch& shared_;
  const PaddedBoard& padded_board_;
  RemainingWords& remaining_;
  WorkCounter& work_;
  Tracer tracer_;
  WalkState state_;
  WalkChecker checker_;
  const size_t step_limit_;  // steps that the walker may overspend before it counts as stuck
  i64 steps_left_;
  u64 times_stuck_ = 0;
  Position strip_ = 0;
  Symbols spelling_;
  FoundWords found_words_;
  std::vector<u32> absent_, resolved_elsewhere_;
  size_t found_seen_ = 0, absent_seen_ = 0;
};

void LargeBoardSearch::search(RemainingWords& remaining, WorkCounter& work) {
  remaining.restore();
  Worker(*this, remaining, work).run();
}

}  // namespace bogglekit
