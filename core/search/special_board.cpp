#include "search/special_board.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>

namespace bogglekit {
namespace {

class SpecialSearch {
 public:
  SpecialSearch(const Trie& trie, RemainingWords& remaining, const Boards& boards,
                const SpecialCells& specials, size_t min_letters, Deadline& deadline)
      : trie_(trie),
        remaining_(remaining),
        boards_(boards),
        specials_(specials),
        min_letters_(min_letters),
        padded_board_(boards, 0),
        work_(deadline),
        blocked_(padded_board_.size(), 1) {
    for (u32 row = 0; row < boards.rows; ++row) {
      std::fill_n(&blocked_[padded_board_.begin() + row * padded_board_.stride()], boards.columns,
                  0);
    }
  }

  Solution run() {
    remaining_.restore();
    for (Position start = padded_board_.begin(); start < padded_board_.end(); ++start) {
      push_moves({0, kRoot, 0, 0, 1}, start);
      while (!todo_.empty()) {
        const Step step = todo_.back();
        todo_.pop_back();
        if (!remaining_.exhausted(step.node)) visit(step);
        if (!counted_ && work_.total() > kStepsBeforeCounting) drop_words_that_lack_letters();
      }
      back_up_to(0);
    }
    return sorted();
  }

 private:
  static constexpr u64 kStepsBeforeCounting = 1 << 22;

  // Points are doubles so as not to overflow. They are exact as far as a word may score.
  struct Step {
    Position position;
    u32 node, cells;  // of the path, with this one
    double sum, times;
  };

  struct Best {
    double points = -1;
    Path path;
  };

  void back_up_to(size_t cells) {
    for (; path_.size() > cells; path_.pop_back()) blocked_[path_.back()] = 0;
  }

  void visit(const Step& step) {
    work_.add(8);
    back_up_to(step.cells - 1);
    path_.push_back(step.position);
    blocked_[step.position] = 1;
    if (remaining_.has(step.node)) record_word(step);
    const std::vector<u32>& steps = padded_board_.steps();
    for (size_t i = steps.size(); i-- > 0;) push_moves(step, step.position + steps[i]);
  }

  void push_moves(const Step& from, Position position) {
    if (blocked_[position] != 0) return;
    const u32 cell = padded_board_.cell(position), tile = boards_.tile(0, cell);
    const auto push = [&](u32 node, i64 points) {
      Step step{position, node, from.cells + 1, from.sum, from.times};
      if (has_bonuses()) {
        step.sum += static_cast<double>(points) * specials_.letter_times[cell];
        step.times = std::min(step.times * specials_.word_times[cell], 1e100);
      }
      todo_.push_back(step);
    };
    if (tile == specials_.wildcard) {
      trie_.for_each_letter(remaining_.nodes(), from.node, [&](u32 rank, u32 child) {
        if (specials_.is_wild[rank] != 0) push(child, specials_.letter_points[rank]);
      });
    } else if (const u32 node =
                   remaining_.nodes().follow(from.node, padded_board_.tile(position))) {
      push(node, specials_.tile_points[tile]);
    }
  }

  bool has_bonuses() const { return !specials_.word_times.empty(); }

  void record_word(const Step& step) {
    const bool counts = trie_.letters(step.node) >= min_letters_;
    if (counts) {
      Best& best = best_[step.node];
      if (step.sum * step.times > best.points) best = {step.sum * step.times, path_};
    }
    if (!counts || !has_bonuses()) {
      remaining_.remove(step.node);
      remaining_.prune();
    }
  }

  void drop_words_that_lack_letters() {
    counted_ = true;
    std::array<i64, kSymbols> available{};
    i64 wild_symbols = 0;
    for (Position position = padded_board_.begin(); position < padded_board_.end(); ++position) {
      for (const char symbol : padded_board_.tile(position)) ++available[static_cast<u8>(symbol)];
    }
    for (size_t cell = 0; cell < boards_.cells(); ++cell) {
      if (boards_.tile(0, cell) == specials_.wildcard)
        wild_symbols += 1 + trie_.alphabet().digits();
    }
    Symbols spelling;
    for (u32 word = 0; word < trie_.size(); ++word) {
      if (!remaining_.has(word)) continue;
      trie_.spell(word, spelling);
      i64 lacking = 0;
      for (const char symbol : spelling) lacking += available[static_cast<u8>(symbol)]-- <= 0;
      for (const char symbol : spelling) ++available[static_cast<u8>(symbol)];
      if (lacking > wild_symbols) remaining_.remove(word);
      work_.add(spelling.size());
    }
    remaining_.prune();
  }

  Solution sorted() {
    std::vector<u32> words;
    for (const auto& entry : best_) words.push_back(entry.first);
    Solution solution{{trie_, words, work_}, {}, {}};
    for (size_t i = 0; i < words.size(); ++i)
      solution.add(best_[words[solution.words.source(i)]].path, padded_board_);
    return solution;
  }

  const Trie& trie_;
  RemainingWords& remaining_;
  const Boards& boards_;
  const SpecialCells& specials_;
  const size_t min_letters_;
  const PaddedBoard padded_board_;
  WorkCounter work_;
  std::vector<u8> blocked_;  // by position: off the board, or on the path
  std::vector<Step> todo_;
  Path path_;
  std::unordered_map<u32, Best> best_;
  bool counted_ = false;
};

}  // namespace

Solution solve_special(const Solver& solver, const Boards& boards, const SpecialCells& specials,
                       size_t min_letters, const SearchOptions& options) {
  const WorkspaceLease workspace = solver.borrow_workspace();
  return SpecialSearch(solver.trie(), workspace->remaining(), boards, specials, min_letters,
                       options.deadline)
      .run();
}

}  // namespace bogglekit
