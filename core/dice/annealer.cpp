#include "dice/annealer.hpp"

#include "search/batch_search.hpp"

namespace bogglekit {
namespace {

constexpr size_t kTogether = 6;  // the same for every engine, or their runs would differ
constexpr size_t kRemembered = 1 << 13;

class Run {
 public:
  Run(const Solver& solver, Boards shape, const Points& points, const Search& search,
      const Annealing& annealing, Leaders& leaders)
      : annealing_(annealing),
        leaders_(leaders),
        cells_(shape.cells()),
        random_(annealing.seed, ~annealing.run),
        board_(first_roll(annealing)),
        matching_(annealing.tray, board_),
        trials_(kTogether * cells_),
        boards_(with_cells(shape, trials_)),
        scoring_(solver, boards_, points, search, scores_) {}

  void run() {
    std::copy(board_.begin(), board_.end(), trials_.begin());
    scoring_.search(0, 1);
    score_ = scores_[0];
    record(0);
    while (step_ < annealing_.steps && !(annealing_.descend && leaders_.begin()->first == 0)) {
      Trial trials[kTogether];
      for (size_t i = 0; i < kTogether; ++i) trials[i] = worth_scoring(&trials_[i * cells_]);
      scoring_.search(0, kTogether);
      size_t taken = kTogether;
      for (size_t i = 0; i < kTogether; ++i) {
        record(i);
        memory_[trials[i].hash % kRemembered] = {trials[i].hash, scores_[i]};
        const bool passed = passes(scores_[i], trials[i].allowance);
        if (passed && (taken == kTogether || rank(i) < rank(taken))) taken = i;
      }
      if (taken == kTogether) continue;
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
  Trial worth_scoring(u8* cells) {
    for (;;) {
      Trial trial{propose(cells), 0, allowance()};
      for (size_t i = 0; i < cells_; ++i)
        trial.hash = (trial.hash + cells[i] + 1) * 0x9E3779B97F4A7C15;
      trial.hash ^= trial.hash >> 32;
      const auto [hash, score] = memory_[trial.hash % kRemembered];
      if (step_ == annealing_.steps) return trial;
      ++step_;
      if (hash != trial.hash || passes(score, trial.allowance)) return trial;
    }
  }

  static std::vector<u8> first_roll(const Annealing& annealing) {
    std::vector<u8> board(annealing.tray.cells);
    annealing.tray.roll(annealing.seed, annealing.run, 1, board.data());
    return board;
  }

  static Boards with_cells(Boards boards, const std::vector<u8>& cells) {
    boards.narrow_cells = cells.data();
    boards.count = kTogether;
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
    const u64 luck = (heads * 1024 + random_.below(1024)) * 2 / 3;
    const u64 heat = annealing_.hot - (annealing_.hot - annealing_.cold) * step_ / annealing_.steps;
    return heat * luck / 1024;
  }

  bool passes(i64 score, u64 allowance) const {
    if (annealing_.descend) return score - score_ <= static_cast<i64>(allowance / Annealing::kUnit);
    return static_cast<double>(score) * static_cast<double>(Annealing::kUnit + allowance) >=
           static_cast<double>(score_) * Annealing::kUnit;
  }

  i64 rank(size_t i) const { return annealing_.descend ? scores_[i] : -scores_[i]; }

  void record(size_t i) {
    if (leaders_.size() == annealing_.keep && rank(i) > leaders_.rbegin()->first) return;
    const u8* const trial = &trials_[i * cells_];
    std::vector<u8> least(trial, trial + cells_), turned(cells_);
    for (const std::vector<u32>& order : annealing_.symmetries) {
      for (size_t cell = 0; cell < cells_; ++cell) turned[cell] = trial[order[cell]];
      if (turned < least) least = turned;
    }
    leaders_.emplace(rank(i), std::move(least));
    if (leaders_.size() > annealing_.keep) leaders_.erase(std::prev(leaders_.end()));
  }

  const Annealing& annealing_;
  Leaders& leaders_;
  const size_t cells_;
  Random random_;
  std::vector<u8> board_;
  i64 score_ = 0;
  u64 step_ = 0;
  std::vector<std::pair<u64, i64>> memory_{kRemembered};  // hashes of boards, and their scores
  DiceMatching matching_;
  std::vector<u8> trials_;
  i64 scores_[kTogether] = {};
  const Boards boards_;
  Scoring scoring_;
};

}  // namespace

void anneal(const Solver& solver, Boards shape, const Points& points, const Search& search,
            const Annealing& annealing, Leaders& leaders) {
  Run(solver, shape, points, search, annealing, leaders).run();
}

}  // namespace bogglekit
