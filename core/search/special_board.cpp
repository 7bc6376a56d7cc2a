#include "search/special_board.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>

#include "search/subset_search.hpp"

namespace bogglekit {
namespace {

class SpecialSearch {
 public:
  SpecialSearch(const Trie& trie, RemainingWords& remaining, const PaddedBoard& padded_board,
                WorkCounter& work)
      : trie_(trie),
        remaining_(remaining),
        boards_(padded_board.boards()),
        specials_(*boards_.specials),
        padded_board_(padded_board),
        first_cell_(padded_board.board() * boards_.cells()),
        work_(work),
        blocked_(padded_board.size(), 1),
        start_(padded_board.begin()) {
    for (u32 row = 0; row < boards_.rows; ++row) {
      std::fill_n(&blocked_[padded_board.begin() + row * padded_board.stride()], boards_.columns,
                  0);
    }
  }

  // Goes on for about this many steps, and returns whether the search is over.
  bool run(u64 steps) {
    for (; steps != 0; --steps) {
      if (!todo_.empty()) {
        const Step step = todo_.back();
        todo_.pop_back();
        if (!remaining_.exhausted(step.node)) visit(step);
      } else if (start_ < padded_board_.end()) {
        back_up_to(0);
        push_moves({0, kRoot, 0, 0, 1}, start_++);
      } else {
        return true;
      }
    }
    return false;
  }

  void drop_words_that_lack_letters() {
    std::array<i64, kSymbols> available{};
    i64 wild_symbols = 0;
    for (Position position = padded_board_.begin(); position < padded_board_.end(); ++position) {
      for (const char symbol : padded_board_.tile(position)) ++available[static_cast<u8>(symbol)];
    }
    for (size_t cell = 0; cell < boards_.cells(); ++cell) {
      if (boards_.tile(padded_board_.board(), cell) == specials_.wildcard)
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

  BestPaths found;

 private:
  struct Step {
    Position position;
    u32 node, cells;  // of the path, with this one
    double sum, times;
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
    const size_t cell = first_cell_ + padded_board_.cell(position);
    const u32 tile = boards_.tile(0, cell);
    const auto push = [&](u32 node, i64 points) {
      Step step{position, node, from.cells + 1, from.sum, from.times};
      if (specials_.has_bonuses()) {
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

  void record_word(const Step& step) {
    const double points = step.sum * step.times;
    if (!specials_.has_bonuses()) {
      found.push_back({step.node, 0, path_});
      remaining_.remove(step.node);
      remaining_.prune();
    } else if (const auto [at, is_new] = indexes_.try_emplace(step.node, found.size()); is_new) {
      found.push_back({step.node, points, path_});
    } else if (BestPath& best = found[at->second]; points > best.points) {
      best.points = points;
      best.path = path_;
    }
  }

  const Trie& trie_;
  RemainingWords& remaining_;
  const Boards& boards_;
  const SpecialCells& specials_;
  const PaddedBoard& padded_board_;
  const size_t first_cell_;  // of this board, among those of all the boards
  WorkCounter& work_;
  std::vector<u8> blocked_;  // by position: off the board, or on the path
  Position start_;           // the next cell to start from
  std::vector<Step> todo_;
  Path path_;
  std::unordered_map<u32, size_t> indexes_;  // by word: its place in `found`
};

}  // namespace

BestPaths search_special_board(const Trie& trie, RemainingWords& remaining,
                               const PaddedBoard& padded_board, size_t queue_size,
                               WorkCounter& work) {
  remaining.restore();
  SpecialSearch search(trie, remaining, padded_board, work);
  if (search.run(4 * queue_size)) return std::move(search.found);
  search.drop_words_that_lack_letters();
  if (search.run(128 * queue_size)) return std::move(search.found);
  if (suits_subset_search(padded_board)) {
    // With bonuses no word is settled yet. Without, those that are have left `remaining`.
    if (padded_board.boards().has_bonuses()) search.found.clear();
    search_subsets(trie, remaining, padded_board, work, search.found);
  } else {
    search.run(~u64{0});
  }
  return std::move(search.found);
}

}  // namespace bogglekit
