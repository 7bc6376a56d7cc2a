// Boards of one shape, and the searches that can be made of them.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <memory>

#include "bindings/python.hpp"
#include "dice/annealer.hpp"
#include "dice/survey.hpp"

namespace bogglekit {

// The mark of each bonus, and what it multiplies a letter and a word by.
constexpr std::string_view kBonusMarks = "-DT23";
constexpr u8 kLetterTimes[] = {1, 2, 3, 1, 1}, kWordTimes[] = {1, 1, 1, 2, 3};

constexpr u32 kNoWildcard = ~u32{0};

// A lexicon, some rules and an engine.
struct Setup {
  const Solver& solver;
  const Engine& engine;
  size_t queue_size, min_letters;
  bool diagonals;
  std::vector<u8> is_wild;         // by rank of letter
  std::vector<i64> letter_points;  // likewise
  Points points;

  bool allows_bonuses() const { return !points.by_word.empty(); }
};

// Tiles, given by the letters that they add to a word, with the points of those letters.
struct TileSet {
  TileSet(const Setup& setup, const std::vector<std::string>& letters)
      : tiles(setup.solver.trie().alphabet(), letters),
        count(letters.size()),
        points(tiles.size()) {
    for (u32 tile = 0; tile < count; ++tile) {
      setup.solver.trie().alphabet().for_each_rank(
          tiles.symbols(tile), [&](u32 rank) { points[tile] += setup.letter_points[rank]; });
    }
  }

  Tiles tiles;
  size_t count;
  std::vector<i64> points;
};

// Boards, one after another. A cell indexes the tiles: in 1 byte, or in 4 if there are over 256.
struct FlatBoards {
  std::string cells;
  std::string bonuses;  // if there are any, then for each cell one of kBonusMarks
  u32 rows = 0, columns = 0;
  u32 wildcard = kNoWildcard;  // the tile that is one
};

// It checks all that the searches take on trust.
class Job {
 public:
  Job(const Setup& setup, std::shared_ptr<const TileSet> tiles, FlatBoards flat, size_t threads,
      nb::handle py_deadline)
      : setup_(setup),
        tiles_(std::move(tiles)),
        cells_(std::move(flat.cells)),
        boards_{&tiles_->tiles, reinterpret_cast<const u8*>(cells_.data()),
                nullptr,        0,
                flat.rows,      flat.columns,
                setup.diagonals},
        threads_(threads),
        py_deadline_(nb::borrow(py_deadline)) {
    require(boards_.cells() > 0 && boards_.cells() <= kMaxCells, "rows, columns");
    require(threads > 0, "threads");
    size_t count = cells_.size();
    if (tiles_->count > 256) {
      wide_cells_ = from_bytes<u32>(std::string_view(cells_));
      for (const u32 tile : wide_cells_) require(tile < tiles_->count, "cells");
      boards_.narrow_cells = nullptr;
      boards_.wide_cells = wide_cells_.data();
      count = wide_cells_.size();
    }
    require(count % boards_.cells() == 0, "cells");
    boards_.count = count / boards_.cells();
    if (flat.wildcard != kNoWildcard || !flat.bonuses.empty()) set_specials(flat);
  }

  Job(const Job&) = delete;  // since it points into itself

  std::vector<i64> scores() const {
    std::vector<i64> scores(boards_.count);
    run([&](const SearchOptions& options) {
      setup_.solver.score(boards_, setup_.points, options, scores.data());
    });
    return scores;
  }

  nb::tuple solve() const {
    require(boards_.count == 1, "cells");
    const Solution solution = run([&](const SearchOptions& options) {
      return setup_.solver.solve(boards_, setup_.min_letters, options);
    });
    const auto word = [&](size_t i) { return to_str(solution.words.text(i)); };
    return nb::make_tuple(tuple_of(solution.words.size(), word), to_bytes(solution.cells),
                          to_bytes(solution.ends));
  }

  nb::tuple survey() const {
    require(boards_.count <= Survey::kMaxBoards, "cells");
    std::vector<i64> scores, word_counts;
    const std::vector<u16> board_counts = run([&](const SearchOptions& options) {
      Survey survey(setup_.solver, boards_, setup_.points, setup_.min_letters, options);
      survey.search(0, boards_.count);
      scores = survey.scores;
      word_counts = survey.word_counts;
      return survey.board_counts();
    });
    return nb::make_tuple(to_bytes(scores), to_bytes(word_counts), to_bytes(board_counts));
  }

  nb::tuple anneal(const Tray& tray, const nb::bytes& candidates,
                   const std::vector<std::vector<u32>>& symmetries, u64 seed, u64 number, u64 steps,
                   u64 hot, u64 cold, bool descend, size_t keep) const {
    const AnnealingOptions annealing{
        tray, from_bytes<u8>(candidates), symmetries, seed, number, steps, hot, cold, descend,
        keep};
    require(tray.cells == boards_.cells() && boards_.wide_cells == nullptr, "tray");
    require(candidates.size() > 0 && keep > 0 && hot >= cold, "candidates, keep, hot");
    for (const std::vector<u32>& order : symmetries) {
      require(
          order.size() == tray.cells && *std::max_element(order.begin(), order.end()) < tray.cells,
          "symmetries");
    }
    BestBoards best_boards;
    bool has_begun = false, finished = false;
    try {
      run([&](const SearchOptions& options) {
        has_begun = true;
        bogglekit::anneal(setup_.solver, boards_, setup_.points, options, annealing, best_boards);
      });
      finished = true;
    } catch (const nb::python_error& error) {
      if (!has_begun || !error.matches(PyExc_TimeoutError)) throw;
    }
    nb::list boards;
    for (const auto& [rank, cells] : best_boards)
      boards.append(nb::make_tuple(std::abs(rank), to_bytes(cells)));
    return nb::make_tuple(boards, finished);
  }

 private:
  friend struct Proofs;

  template <class Search>
  auto run(const Search& search) const -> std::invoke_result_t<Search, SearchOptions> {
    const bool is_short = boards_.count == 1 && boards_.cells() <= kMaxSmallCells;
    return run_search(py_deadline_, is_short, [&](Deadline& deadline) {
      return search(SearchOptions{setup_.engine, deadline, threads_, setup_.queue_size});
    });
  }

  void set_specials(const FlatBoards& flat) {
    require(flat.wildcard >= tiles_->count || tiles_->tiles.symbols(flat.wildcard).empty(),
            "wildcard");
    const size_t bonuses = flat.bonuses.size();
    require(bonuses == 0 || (setup_.allows_bonuses() && bonuses == boards_.count * boards_.cells()),
            "bonuses");
    specials_ = {
        flat.wildcard,  setup_.is_wild,      std::vector<u8>(bonuses), std::vector<u8>(bonuses),
        tiles_->points, setup_.letter_points};
    for (size_t cell = 0; cell < bonuses; ++cell) {
      const auto mark = std::find(kBonusMarks.begin(), kBonusMarks.end(), flat.bonuses[cell]);
      require(mark != kBonusMarks.end(), "bonuses");
      specials_.letter_times[cell] = kLetterTimes[mark - kBonusMarks.begin()];
      specials_.word_times[cell] = kWordTimes[mark - kBonusMarks.begin()];
    }
    boards_.specials = &specials_;
  }

  const Setup& setup_;
  const std::shared_ptr<const TileSet> tiles_;
  const std::string cells_;
  std::vector<u32> wide_cells_;
  SpecialCells specials_{};
  Boards boards_;
  const size_t threads_;
  const nb::object py_deadline_;
};

}  // namespace bogglekit
