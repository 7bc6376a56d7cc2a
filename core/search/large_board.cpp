#include "search/large_board.hpp"

#include <algorithm>

#include "search/tracing/tracer.hpp"

namespace bogglekit {

class LargeBoard::Worker {
 public:
  Worker(LargeBoard& board, MissingWords& missing, Effort& effort)
      : board_(board),
        field_(board.field_),
        missing_(missing),
        effort_(effort),
        tracer_(field_, effort),
        walks_(field_, missing.nodes(), board.trie_.most_symbols()),
        credit_(static_cast<i64>(board.patience_)) {}

  void run() {
    while (take_strip()) {
      const i64 earned = kStepsPerStart * (walks_.end - walks_.start);
      turns_ = 0;
      credit_ = std::min(credit_, static_cast<i64>(board_.patience_)) + earned;
      while (!walks_.done()) {
        const u64 before = effort_.spent();
        effort_.spend(board_.engine_.walk(walks_));
        for (size_t i = 0; i < walks_.words; ++i) check(i);
        credit_ -= static_cast<i64>(effort_.spent() - before);
        if (credit_ < 0 && !walks_.empty()) settle_near(walks_.deepest_node());
      }
    }
  }

 private:
  static constexpr i64 kStepsPerStart = 256;
  // The tracer's turn is an eighth of the walker's, times the turns so far in this strip, up to 32.
  static constexpr u64 kEighth = 8, kMostTurns = 32;

  // Strips go out in order, so whatever others have found by now came from an earlier one.
  bool take_strip() {
    {
      const std::lock_guard<std::mutex> lock(board_.mutex_);
      news_.assign(board_.absent_.begin() + static_cast<i64>(absent_seen_), board_.absent_.end());
      for (; finds_seen_ < board_.finds_.size(); ++finds_seen_) {
        news_.push_back(board_.finds_[finds_seen_].word);
      }
      board_.finds_.insert(board_.finds_.end(), finds_.begin(), finds_.end());
      board_.absent_.insert(board_.absent_.end(), absent_.begin(), absent_.end());
      finds_seen_ = board_.finds_.size();
      absent_seen_ = board_.absent_.size();
      strip_ = walks_.start = board_.next_;
      walks_.end = board_.next_ = std::min(board_.next_ + kStrip, field_.end());
    }
    finds_.clear();
    absent_.clear();
    if (walks_.done()) return false;
    for (const u32 word : news_) missing_.strike(word);
    missing_.prune();
    return !missing_.exhausted(kRoot);
  }

  void check(size_t i) {
    const u32 word = walks_.word[i];
    if (!missing_.has(word)) return;
    const u32 steps = walks_.word_end[i] / Walks::kOneStep;
    const u32 crossings = Walks::crossings(walks_.word_trail[i], steps);
    if (crossings % bit(Walks::kTrailSteps - 1) != 0) return;
    const bool whole_trail = steps <= Walks::kTrailSteps && board_.trie_.letters(word) <= 32;
    if (crossings == 0 && whole_trail) return found(word, strip_);
    board_.trie_.spell(word, spelling_);
    const Verdict verdict = tracer_.ends_at(spelling_, walks_.word_end[i] % Walks::kOneStep);
    if (verdict == Verdict::kFound) found(word, strip_);
    if (verdict == Verdict::kUnknown) settle(word);
  }

  void found(u32 word, Spot from) {
    finds_.push_back({word, from});
    missing_.strike(word);
  }

  void settle(u32 word) {
    board_.trie_.spell(word, spelling_);
    effort_.spend(32 + spelling_.size());
    if (tracer_.settle(spelling_)) return found(word, field_.begin());
    // Its extensions are absent too, unless a tile can run on past its end.
    for (u32 next = word;; next = missing_.first_under(word)) {
      absent_.push_back(next);
      missing_.strike(next);
      missing_.prune();
      if (field_.has_long_tiles() || missing_.exhausted(word)) return;
    }
  }

  void settle_near(u32 node) {
    const u64 before = effort_.spent();
    turns_ = std::min(turns_ + 1, kMostTurns);
    while (effort_.spent() - before <= board_.patience_ * turns_ / kEighth) {
      missing_.prune();
      while (node != kRoot && missing_.exhausted(node)) node = board_.trie_.parent(node);
      if (missing_.exhausted(node)) break;
      settle(missing_.first_under(node));
    }
    missing_.prune();
    credit_ = static_cast<i64>(board_.patience_);
  }

  LargeBoard& board_;
  const Field& field_;
  MissingWords& missing_;
  Effort& effort_;
  Tracer tracer_;
  Walks walks_;
  i64 credit_;
  u64 turns_ = 0;
  Spot strip_ = 0;
  Symbols spelling_;
  Finds finds_;
  std::vector<u32> absent_, news_;
  size_t finds_seen_ = 0, absent_seen_ = 0;
};

void LargeBoard::search(MissingWords& missing, Effort& effort) {
  missing.restore();
  Worker(*this, missing, effort).run();
}

}  // namespace bogglekit
