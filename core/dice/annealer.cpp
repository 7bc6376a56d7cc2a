#include "dice/annealer.hpp"

#include "search/batch_search.hpp"

namespace bogglekit {
namespace {

constexpr size_t kTrialsPerBatch = 6;  // the same for every engine, or their runs would differ
constexpr size_t kCacheSize = 1 << 13;

class Annealer {
 public:
  Annealer(const Solver& solver, Boards shape, const Points& points, const SearchOptions& options,
           const AnnealingOptions& annealing, BestBoards& best_boards)
      : annealing_(annealing),
        best_boards_(best_boards),
        cells_(shape.cells()),
        random_(annealing.seed, ~annealing.run),
        board_(first_roll(annealing)),
        matching_(annealing.tray, board_),
        trials_(kTrialsPerBatch * cells_),
        boards_(with_cells(shape, trials_)),
        scorer_(solver, boards_, points, options, scores_) {}

  void run() {
    std::copy(board_.begin(), board_.end(), trials_.begin());
    scorer_.search(0, 1);
    score_ = scores_[0];
    record(0);
    while (step_ < annealing_.steps && !(annealing_.descend && best_boards_.begin()->first == 0)) {
      Trial trials[kTrialsPerBatch];
      for (size_t i = 0; i < kTrialsPerBatch; ++i) trials[i] = next_trial(&trials_[i * cells_]);
      scorer_.search(0, kTrialsPerBatch);
      size_t taken = kTrialsPerBatch;
      for (size_t i = 0; i < kTrialsPerBatch; ++i) {
        record(i);
        cache_[trials[i].hash % kCacheSize] = {trials[i].hash, scores_[i]};
        const bool passed = passes(scores_[i], trials[i].allowance);
        if (passed && (taken == kTrialsPerBatch || rank(i) < rank(taken))) taken = i;
      }
      if (taken == kTrialsPerBatch) continue;
      const Change change = trials[taken].change;
      if (change.from != change.to) matching_.change(change.from, change.to);
      std::copy_n(&trials_[taken * cells_], cells_, board_.begin());
      score_ = scores_[taken];
    }
  }

 private:
  struct Change {
    u8 from = 0, to = 0;  // equal for a swap
  };

  struct Trial {
    Change change;
    u64 hash, allowance;
  };

  // A cool run proposes the same boards again and again. One that is known to fail costs a step
  // and no search. A clash of hashes could only skip a step.
  Trial next_trial(u8* cells) {
    for (;;) {
      Trial trial{propose(cells), 0, allowance()};
      for (size_t i = 0; i < cells_; ++i)
        trial.hash = (trial.hash + cells[i] + 1) * 0x9E3779B97F4A7C15;
      trial.hash ^= trial.hash >> 32;
      const auto [hash, score] = cache_[trial.hash % kCacheSize];
      if (step_ == annealing_.steps) return trial;
      ++step_;
      if (hash != trial.hash || passes(score, trial.allowance)) return trial;
    }
  }

  static std::vector<u8> first_roll(const AnnealingOptions& annealing) {
    std::vector<u8> board(annealing.tray.cells);
    annealing.tray.roll(annealing.seed, annealing.run, 1, board.data());
    return board;
  }

  static Boards with_cells(Boards boards, const std::vector<u8>& cells) {
    boards.narrow_cells = cells.data();
    boards.count = kTrialsPerBatch;
    return boards;
  }

  // Dice can leave no move at all, so after some tries it proposes the board as it is.
  Change propose(u8* trial) {
    std::copy(board_.begin(), board_.end(), trial);
    for (int tries = 0; tries < 64; ++tries) {
      u8& tile = trial[random_.below(cells_)];
      if (random_.below(2) == 0) {
        u8& other = trial[random_.below(cells_)];
        if (other == tile) continue;
        std::swap(tile, other);
        break;
      }
      const u8 next = annealing_.candidates[random_.below(annealing_.candidates.size())];
      if (next != tile && matching_.allows(tile, next)) return {std::exchange(tile, next), next};
    }
    return {};
  }

  u64 allowance() {
    // Roughly exponential with mean 1, in 1024ths: ln 2 times a coin's run of heads and a fraction.
    const u64 heads = lowest_bit(random_.next() | bit(32));
    const u64 exponential = (heads * 1024 + random_.below(1024)) * 2 / 3;
    const u64 temperature =
        annealing_.hot - (annealing_.hot - annealing_.cold) * step_ / annealing_.steps;
    return temperature * exponential / 1024;
  }

  bool passes(i64 score, u64 allowance) const {
    if (annealing_.descend)
      return score - score_ <= static_cast<i64>(allowance / AnnealingOptions::kUnit);
    return static_cast<double>(score) * static_cast<double>(AnnealingOptions::kUnit + allowance) >=
           static_cast<double>(score_) * AnnealingOptions::kUnit;
  }

  i64 rank(size_t i) const { return annealing_.descend ? scores_[i] : -scores_[i]; }

  void record(size_t i) {
    if (best_boards_.size() == annealing_.keep && rank(i) > best_boards_.rbegin()->first) return;
    const u8* const trial = &trials_[i * cells_];
    std::vector<u8> canonical(trial, trial + cells_), transformed(cells_);
    for (const std::vector<u32>& order : annealing_.symmetries) {
      for (size_t cell = 0; cell < cells_; ++cell) transformed[cell] = trial[order[cell]];
      if (transformed < canonical) canonical = transformed;
    }
    best_boards_.emplace(rank(i), std::move(canonical));
    if (best_boards_.size() > annealing_.keep) best_boards_.erase(std::prev(best_boards_.end()));
  }

  const AnnealingOptions& annealing_;
  BestBoards& best_boards_;
  const size_t cells_;
  Random random_;
  std::vector<u8> board_;
  i64 score_ = 0;
  u64 step_ = 0;
  std::vector<std::pair<u64, i64>> cache_{kCacheSize};  // hashes of boards, and their scores
  DiceMatching matching_;
  std::vector<u8> trials_;
  i64 scores_[kTrialsPerBatch] = {};
  const Boards boards_;
  BatchScorer scorer_;
};

}  // namespace

void anneal(const Solver& solver, Boards shape, const Points& points, const SearchOptions& options,
            const AnnealingOptions& annealing, BestBoards& best_boards) {
  Annealer(solver, shape, points, options, annealing, best_boards).run();
}

}  // namespace bogglekit
