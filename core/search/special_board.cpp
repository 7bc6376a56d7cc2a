#include "search/special_board.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>

namespace bogglekit {
namespace {

class SpecialSearch {
 public:
  SpecialSearch(const Trie& trie, MissingWords& missing, const Boards& boards,
                const Specials& specials, size_t min_letters, Watch& watch)
      : trie_(trie),
        missing_(missing),
        boards_(boards),
        specials_(specials),
        min_letters_(min_letters),
        field_(boards, 0),
        effort_(watch),
        blocked_(field_.size(), 1) {
    for (u32 row = 0; row < boards.rows; ++row) {
      std::fill_n(&blocked_[field_.begin() + row * field_.stride()], boards.columns, 0);
    }
  }

  Solution run() {
    missing_.restore();
    for (Spot start = field_.begin(); start < field_.end(); ++start) {
      offer({0, kRoot, 0, 0, 1}, start);
      while (!todo_.empty()) {
        const Step step = todo_.back();
        todo_.pop_back();
        if (!missing_.exhausted(step.node)) take(step);
        if (!counted_ && effort_.spent() > kStepsBeforeCounting) drop_words_that_lack_letters();
      }
      back_up_to(0);
    }
    return sorted();
  }

 private:
  static constexpr u64 kStepsBeforeCounting = 1 << 22;

  // Points are doubles so as not to overflow. They are exact as far as a word may score.
  struct Step {
    Spot spot;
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

  void take(const Step& step) {
    effort_.spend(8);
    back_up_to(step.cells - 1);
    path_.push_back(step.spot);
    blocked_[step.spot] = 1;
    if (missing_.has(step.node)) found(step);
    const std::vector<u32>& steps = field_.steps();
    for (size_t i = steps.size(); i-- > 0;) offer(step, step.spot + steps[i]);
  }

  void offer(const Step& from, Spot spot) {
    if (blocked_[spot] != 0) return;
    const u32 cell = field_.cell(spot), tile = boards_.tile(0, cell);
    const auto push = [&](u32 node, i64 points) {
      Step step{spot, node, from.cells + 1, from.sum, from.times};
      if (has_bonuses()) {
        step.sum += static_cast<double>(points) * specials_.letter_times[cell];
        step.times = std::min(step.times * specials_.word_times[cell], 1e100);
      }
      todo_.push_back(step);
    };
    if (tile == specials_.wildcard) {
      trie_.each_letter(missing_.nodes(), from.node, [&](u32 rank, u32 child) {
        if (specials_.is_wild[rank] != 0) push(child, specials_.letter_points[rank]);
      });
    } else if (const u32 node = missing_.nodes().follow(from.node, field_.tile(spot))) {
      push(node, specials_.tile_points[tile]);
    }
  }

  bool has_bonuses() const { return !specials_.word_times.empty(); }

  void found(const Step& step) {
    const bool counts = trie_.letters(step.node) >= min_letters_;
    if (counts) {
      Best& best = best_[step.node];
      if (step.sum * step.times > best.points) best = {step.sum * step.times, path_};
    }
    if (!counts || !has_bonuses()) {
      missing_.strike(step.node);
      missing_.prune();
    }
  }

  void drop_words_that_lack_letters() {
    counted_ = true;
    std::array<i64, kSymbols> supply{};
    i64 spare = 0;
    for (Spot spot = field_.begin(); spot < field_.end(); ++spot) {
      for (const char symbol : field_.tile(spot)) ++supply[static_cast<u8>(symbol)];
    }
    for (size_t cell = 0; cell < boards_.cells(); ++cell) {
      if (boards_.tile(0, cell) == specials_.wildcard) spare += 1 + trie_.alphabet().digits();
    }
    Symbols spelling;
    for (u32 word = 0; word < trie_.size(); ++word) {
      if (!missing_.has(word)) continue;
      trie_.spell(word, spelling);
      i64 lacking = 0;
      for (const char symbol : spelling) lacking += supply[static_cast<u8>(symbol)]-- <= 0;
      for (const char symbol : spelling) ++supply[static_cast<u8>(symbol)];
      if (lacking > spare) missing_.strike(word);
      effort_.spend(spelling.size());
    }
    missing_.prune();
  }

  Solution sorted() {
    std::vector<std::pair<std::string, const Path*>> words;
    Symbols spelling;
    for (const auto& [word, best] : best_) {
      trie_.spell(word, spelling);
      words.emplace_back(trie_.alphabet().decode(spelling), &best.path);
      effort_.spend(8 * spelling.size());
    }
    std::sort(words.begin(), words.end());
    Solution solution;
    for (auto& [text, path] : words) solution.add(std::move(text), *path, field_);
    return solution;
  }

  const Trie& trie_;
  MissingWords& missing_;
  const Boards& boards_;
  const Specials& specials_;
  const size_t min_letters_;
  const Field field_;
  Effort effort_;
  std::vector<u8> blocked_;  // by spot: off the board, or on the path
  std::vector<Step> todo_;
  Path path_;
  std::unordered_map<u32, Best> best_;
  bool counted_ = false;
};

}  // namespace

Solution solve_special(const Solver& solver, const Boards& boards, const Specials& specials,
                       size_t min_letters, const Search& search) {
  const DeskLoan desk = solver.borrow_desk();
  return SpecialSearch(solver.trie(), desk->missing(), boards, specials, min_letters, search.watch)
      .run();
}

}  // namespace bogglekit
