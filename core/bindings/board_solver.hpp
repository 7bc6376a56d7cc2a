// Searches boards for one lexicon's words under one set of rules, singly or in bulk.
#pragma once

#include <map>
#include <tuple>

#include "bindings/strict_form.hpp"
#include "lanes/cpu.hpp"

namespace bogglekit {

inline const Engine& engine_named(const std::string& name) {
  for (const Engine* engine : engines()) {
    if (name == engine->name) return *engine;
  }
  throw std::invalid_argument("engine");
}

class BoardSolver {
 public:
  BoardSolver(const Solver& solver, const std::string& engine, size_t queue_size,
              size_t min_letters, bool diagonals, bool wildcards, const nb::bytes& is_wild,
              const nb::bytes& by_length, const std::optional<std::vector<i64>>& by_letter,
              nb::callable letters_of, nb::callable strict_line, nb::object board_type)
      : setup_{solver,
               engine_named(engine),
               queue_size,
               min_letters,
               diagonals,
               from_bytes<u8>(is_wild),
               by_letter.value_or(std::vector<i64>()),
               {from_bytes<i64>(by_length), {}}},
        codes_(std::move(letters_of), wildcards),
        strict_line_(std::move(strict_line)),
        board_type_(std::move(board_type)) {
    const Trie& trie = solver.trie();
    require(queue_size > 0 && queue_size <= kMaxCells, "queue_size");
    require(setup_.points.by_length.size() > trie.max_letters(), "by_length");
    const size_t letters = trie.alphabet().size();
    require(!by_letter || by_letter->size() == letters, "by_letter");
    setup_.is_wild.resize(letters);
    setup_.letter_points.resize(letters);
    if (by_letter) setup_.points.add_letters(trie, *by_letter, min_letters);
  }

  nb::object score(nb::handle board, size_t threads, nb::handle deadline) {
    StrictReader reader = new_reader();
    if (!read(board, reader)) return nb::none();
    const i64 score = job(std::move(reader.board), threads, deadline).scores()[0];
    return is_exact(score) ? nb::object(nb::int_(score)) : nb::none();
  }

  nb::object solve(nb::handle board, size_t threads, nb::handle deadline) {
    StrictReader reader = new_reader();
    if (!read(board, reader)) return nb::none();
    const FlatBoards& flat = reader.board;
    const nb::tuple rows = tuple_of(flat.rows, [&](size_t row) {
      return tuple_of(flat.columns, [&](size_t column) {
        return codes_.text(flat.cells[row * flat.columns + column]);
      });
    });
    return nb::make_tuple(rows, flat.wildcard != kNoWildcard, flat.bonuses,
                          job(flat, threads, deadline).solve());
  }

  nb::tuple score_all(const nb::list& boards, size_t threads, nb::handle deadline) {
    struct Group {
      FlatBoards boards;
      std::vector<size_t> indexes;
    };
    std::map<std::tuple<u32, u32, u32, bool>, Group> groups;  // of the boards that are alike
    std::vector<i64> scores;
    std::vector<size_t> others;
    StrictReader reader = new_reader();
    const FlatBoards& last = reader.board;
    for (size_t index = 0; index < boards.size(); ++index) {
      scores.push_back(0);
      if (!read(nb::object(boards[index]), reader)) {
        others.push_back(index);
        continue;
      }
      Group& group = groups[{last.rows, last.columns, last.wildcard, last.bonuses.empty()}];
      if (group.indexes.empty()) {
        group.boards = last;
      } else {
        group.boards.cells += last.cells;
        group.boards.bonuses += last.bonuses;
      }
      group.indexes.push_back(index);
    }
    for (auto& [kind, group] : groups) {
      const std::vector<i64> found = job(std::move(group.boards), threads, deadline).scores();
      for (size_t at = 0; at < found.size(); ++at) {
        scores[group.indexes[at]] = found[at];
        if (!is_exact(found[at])) others.push_back(group.indexes[at]);
      }
    }
    return nb::make_tuple(to_bytes(scores), others);
  }

  Job* flat_job(const std::vector<std::string>& tiles, const nb::bytes& cells, u32 rows,
                u32 columns, std::optional<u32> wildcard, const std::string& bonuses,
                size_t threads, nb::handle deadline) const {
    return new Job(
        setup_, std::make_shared<TileSet>(setup_, tiles),
        {std::string(view(cells)), bonuses, rows, columns, wildcard.value_or(kNoWildcard)}, threads,
        deadline);
  }

 private:
  StrictReader new_reader() { return {codes_, board_type_, setup_.allows_bonuses()}; }

  // Reads a board in the strict form, or text that Python can put in that form.
  bool read(nb::handle board, StrictReader& reader) const {
    return reader.read(board) ||
           (PyUnicode_CheckExact(board.ptr()) && reader.read(strict_line_(board)));
  }

  Job job(FlatBoards boards, size_t threads, nb::handle deadline) {
    return {setup_, codes_.tiles(setup_), std::move(boards), threads, deadline};
  }

  static bool is_exact(i64 score) { return static_cast<double>(score) < kMaxBonusPoints; }

  Setup setup_;
  TileCodes codes_;
  const nb::callable strict_line_;
  const nb::object board_type_;
};

}  // namespace bogglekit
