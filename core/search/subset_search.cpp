#include "search/subset_search.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <map>
#include <tuple>

namespace bogglekit {
namespace {

constexpr size_t kMaxSubsetCells = 16;

struct Cell {
  Position position;
  bool is_wild;
  std::vector<u32> ranks;  // of its letters; none for a hole or a wildcard
  u32 neighbours = 0;      // a bit for each cell
  i64 letter_times = 0;    // 0 on a board with no bonuses, where all paths tie
  u32 word_times = 1;

  u32 letters() const { return is_wild ? 1 : static_cast<u32>(ranks.size()); }
};

std::vector<Cell> cells_of(const Alphabet& alphabet, const PaddedBoard& padded_board) {
  const Boards& boards = padded_board.boards();
  const SpecialCells& specials = *boards.specials;
  std::vector<Cell> cells;
  for (u32 at = 0; at < boards.cells(); ++at) {
    const Position position = padded_board.begin() + at + at / boards.columns;
    Cell cell{position, padded_board.tile_number(position) == specials.wildcard, {}};
    if (padded_board.first_symbols()[position] != kWall)
      alphabet.for_each_rank(padded_board.tile(position),
                             [&](u32 rank) { cell.ranks.push_back(rank); });
    if (specials.has_bonuses()) {
      cell.letter_times = specials.letter_times[padded_board.board() * boards.cells() + at];
      cell.word_times = specials.word_times[padded_board.board() * boards.cells() + at];
    }
    cell.neighbours = static_cast<u32>(boards.neighbours(at));
    cells.push_back(cell);
  }
  return cells;
}

// Every set of cells that a path can cover, with each cell that such a path can start on.
struct States {
  struct State {
    u32 letters, cell, times, set;  // `times` is the product of the set's word bonuses
    u32 rests_end;                  // at first, their number
  };

  explicit States(const std::vector<Cell>& cells) {
    std::vector<u32> starts(bit(cells.size()));  // by set: a bit for each cell
    const auto rest_starts = [&](u32 set, u32 cell) {
      return starts[set ^ 1u << cell] & cells[cell].neighbours;
    };
    for (u32 set = 1; set < starts.size(); ++set) {
      u32 letters = 0, times = 1;
      for (u32 left = set; left != 0; left &= left - 1) {
        letters += cells[lowest_bit(left)].letters();
        times *= cells[lowest_bit(left)].word_times;
      }
      for (u32 left = set; left != 0; left &= left - 1) {
        const u32 cell = lowest_bit(left);
        if (cells[cell].letters() == 0 || (set != 1u << cell && rest_starts(set, cell) == 0))
          continue;
        starts[set] |= 1u << cell;
        all.push_back(
            {letters, cell, times, set, static_cast<u32>(count_bits(rest_starts(set, cell)))});
      }
    }
    // The number of rests is in the order only so that the CPU can predict it.
    std::sort(all.begin(), all.end(), [](const State& a, const State& b) {
      return std::tie(a.letters, a.cell, a.times, a.rests_end, a.set) <
             std::tie(b.letters, b.cell, b.times, b.rests_end, b.set);
    });
    std::vector<u32> numbers(starts.size() * kMaxSubsetCells);
    for (u32 number = 0; number < all.size(); ++number) {
      State& state = all[number];
      numbers[state.set * kMaxSubsetCells + state.cell] = number;
      for (u32 left = rest_starts(state.set, state.cell); left != 0; left &= left - 1)
        rests.push_back(
            numbers[(state.set ^ 1u << state.cell) * kMaxSubsetCells + lowest_bit(left)]);
      state.rests_end = static_cast<u32>(rests.size());
    }
  }

  u32 rests_begin(size_t state) const { return state == 0 ? 0 : all[state - 1].rests_end; }

  std::vector<State> all;  // sorted, so that each comes after its rests
  std::vector<u32> rests;  // for each state in turn: those of its paths without their first cell
};

// A Sum holds the letter points of a path. A path that does not spell the word has a negative one.
template <class Sum>
class SubsetSearch {
 public:
  static constexpr size_t kLanes = 64 / sizeof(Sum);
  static constexpr Sum kNoPath = std::numeric_limits<Sum>::min() / 2;

  SubsetSearch(const Trie& trie, const SpecialCells& specials, const std::vector<Cell>& cells,
               WorkCounter& work)
      : trie_(trie),
        specials_(specials),
        cells_(cells),
        states_(cells),
        sums_(states_.all.size()),
        work_(work) {}

  // The words all have this many letters, and there are at most kLanes of them.
  void search(const u32* words, size_t count, u32 letters, BestPaths& found) {
    if (states_.all.empty() || letters > states_.all.back().letters) return;
    set_gains(words, count, letters);
    const std::vector<Group> groups = add_up(letters);
    for (size_t lane = 0; lane < count; ++lane) {
      i64 best = -1;
      for (const Group& group : groups) best = std::max(best, points(group, lane));
      if (best >= 0)
        found.push_back({words[lane], static_cast<double>(best), first_path(groups, lane, best)});
    }
  }

 private:
  struct alignas(64) Sums {
    Sum lanes[kLanes];

    void raise_to(const Sums& source) {
      const Sums other = source;  // a copy, which the compiler knows not to overlap this
      for (size_t i = 0; i < kLanes; ++i) lanes[i] = std::max(lanes[i], other.lanes[i]);
    }
  };

  // A run of the states that cover a whole word, which share their first cell and word bonuses.
  struct Group {
    size_t begin, end;
    Sums best;
  };

  Sums& gain(u32 letters_left, u32 cell) { return gains_[letters_left * kMaxSubsetCells + cell]; }

  i64 points(const Group& group, size_t lane) const {
    return i64{group.best.lanes[lane]} * states_.all[group.begin].times;
  }

  // Works out what each cell adds to each word, at each place in it.
  void set_gains(const u32* words, size_t count, u32 letters) {
    gains_.assign((letters + 1) * kMaxSubsetCells, {});
    Symbols spelling;
    std::vector<u32> ranks;
    for (size_t lane = 0; lane < count; ++lane) {
      trie_.spell(words[lane], spelling);
      ranks.clear();
      trie_.alphabet().for_each_rank(spelling, [&](u32 rank) { ranks.push_back(rank); });
      for (u32 cell = 0; cell < cells_.size(); ++cell) {
        const Cell& on = cells_[cell];
        for (u32 at = 0; on.letters() != 0 && at + on.letters() <= letters; ++at) {
          const bool fits = on.is_wild ? specials_.is_wild[ranks[at]] != 0
                                       : std::equal(on.ranks.begin(), on.ranks.end(), &ranks[at]);
          i64 sum = 0;
          for (u32 i = 0; i < on.letters(); ++i) sum += specials_.letter_points[ranks[at + i]];
          gain(letters - at, cell).lanes[lane] =
              fits ? static_cast<Sum>(sum * on.letter_times) : kNoPath;
        }
      }
    }
  }

  // Gives each state its best sum, and returns the groups of the last ones.
  std::vector<Group> add_up(u32 letters) {
    std::vector<Group> groups;
    const auto& states = states_.all;
    size_t number = 0;
    for (u32 rest = 0; number < states.size() && states[number].letters <= letters; ++number) {
      const States::State& state = states[number];
      Sums best = rest == state.rests_end ? Sums{} : sums_[states_.rests[rest++]];
      for (; rest < state.rests_end; ++rest) best.raise_to(sums_[states_.rests[rest]]);
      const Sums own = gain(state.letters, state.cell);
      for (size_t i = 0; i < kLanes; ++i)
        best.lanes[i] = std::max(static_cast<Sum>(best.lanes[i] + own.lanes[i]), kNoPath);
      sums_[number] = best;
      if (state.letters != letters) continue;
      if (groups.empty() || states[number - 1].cell != state.cell ||
          states[number - 1].times != state.times)
        groups.push_back({number, number, best});
      groups.back().best.raise_to(best);
      ++groups.back().end;
    }
    work_.add(4 * number);
    return groups;
  }

  // Follows all the states that tie for the best, and takes the earliest cell at each step.
  Path first_path(const std::vector<Group>& groups, size_t lane, i64 best) {
    const auto& states = states_.all;
    tied_.clear();
    for (const Group& group : groups) {
      if (points(group, lane) != best) continue;
      if (!tied_.empty() && states[group.begin].cell != states[tied_[0]].cell) break;
      for (size_t number = group.begin; number < group.end; ++number) {
        if (sums_[number].lanes[lane] == group.best.lanes[lane])
          tied_.push_back(static_cast<u32>(number));
      }
    }
    Path path;
    while (!tied_.empty()) {
      const States::State& first = states[tied_[0]];
      path.push_back(cells_[first.cell].position);
      const Sum own = gain(first.letters, first.cell).lanes[lane];
      u32 earliest = kMaxSubsetCells;
      next_.clear();
      for (const u32 number : tied_) {
        for (u32 at = states_.rests_begin(number); at < states[number].rests_end; ++at) {
          const u32 rest = states_.rests[at];
          if (states[rest].cell > earliest) break;
          if (sums_[rest].lanes[lane] + own != sums_[number].lanes[lane]) continue;
          if (states[rest].cell < earliest) next_.clear();
          earliest = states[rest].cell;
          next_.push_back(rest);
          break;
        }
      }
      work_.add(4 * tied_.size());
      tied_.swap(next_);
    }
    return path;
  }

  const Trie& trie_;
  const SpecialCells& specials_;
  const std::vector<Cell>& cells_;
  const States states_;
  HugePageVector<Sums> sums_;  // by state
  std::vector<Sums> gains_;
  std::vector<u32> tied_, next_;
  WorkCounter& work_;
};

// Returns a bound on the letter points of any path.
i64 largest_sum(const PaddedBoard& padded_board) {
  const Boards& boards = padded_board.boards();
  const SpecialCells& specials = *boards.specials;
  if (!specials.has_bonuses()) return 0;
  i64 best_letter = 0, sum = 0;
  for (const i64 points : specials.letter_points) best_letter = std::max(best_letter, points);
  for (size_t cell = 0; cell < boards.cells(); ++cell) {
    const size_t at = padded_board.board() * boards.cells() + cell;
    const u32 tile = boards.tile(0, at);
    sum += (tile == specials.wildcard ? best_letter : specials.tile_points[tile]) *
           specials.letter_times[at];
  }
  return sum;
}

template <class Sum>
bool holds_sums(const PaddedBoard& padded_board) {
  return largest_sum(padded_board) < -SubsetSearch<Sum>::kNoPath;
}

template <class Sum>
void search_all(const Trie& trie, const RemainingWords& remaining, const PaddedBoard& padded_board,
                WorkCounter& work, BestPaths& found) {
  std::map<u32, std::vector<u32>> by_length;
  for (u32 word = 0; word < trie.size(); ++word) {
    if (remaining.has(word)) by_length[trie.letters(word)].push_back(word);
  }
  const std::vector<Cell> cells = cells_of(trie.alphabet(), padded_board);
  SubsetSearch<Sum> search(trie, *padded_board.boards().specials, cells, work);
  for (const auto& [letters, words] : by_length) {
    for (size_t at = 0; at < words.size(); at += search.kLanes)
      search.search(&words[at], std::min(search.kLanes, words.size() - at), letters, found);
  }
}

}  // namespace

bool suits_subset_search(const PaddedBoard& padded_board) {
  return padded_board.boards().cells() <= kMaxSubsetCells && holds_sums<std::int32_t>(padded_board);
}

void search_subsets(const Trie& trie, const RemainingWords& remaining,
                    const PaddedBoard& padded_board, WorkCounter& work, BestPaths& found) {
  const auto search =
      holds_sums<std::int16_t>(padded_board) ? search_all<std::int16_t> : search_all<std::int32_t>;
  search(trie, remaining, padded_board, work, found);
}

}  // namespace bogglekit
