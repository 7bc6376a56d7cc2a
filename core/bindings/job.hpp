// Some boards and a deadline from Python, and the searches that can be made of them.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <optional>
#include <stdexcept>

#include "dice/annealer.hpp"
#include "dice/survey.hpp"
#include "lanes/cpu.hpp"

namespace bogglekit {

namespace nb = nanobind;

// Lets Python handle its signals, so that Ctrl-C ends a search, and asks the deadline whether it
// has been brought forward. Called without the GIL.
inline void poll(nb::handle py_deadline) {
  const nb::gil_scoped_acquire gil;
  if (PyErr_CheckSignals() != 0) throw nb::python_error();
  py_deadline.attr("check")();
}

inline Deadline deadline_from(nb::handle py_deadline) {
  return {nb::cast<double>(py_deadline.attr("check")()), [py_deadline] { poll(py_deadline); }};
}

inline void require(bool condition, const char* argument) {
  if (!condition) throw std::invalid_argument(argument);
}

inline std::string_view view(const nb::bytes& bytes) { return {bytes.c_str(), bytes.size()}; }

template <class T>
std::vector<T> from_bytes(const nb::bytes& bytes) {
  std::vector<T> values(bytes.size() / sizeof(T));
  if (!values.empty()) std::memcpy(values.data(), bytes.data(), values.size() * sizeof(T));
  return values;
}

template <class T>
nb::bytes to_bytes(const std::vector<T>& values) {
  return nb::bytes(values.data(), values.size() * sizeof(T));
}

inline void check_points(const Points& points, const Trie& trie) {
  require(points.by_length.size() > trie.max_letters(), "points");
  require(points.by_word.empty() || points.by_word.size() == trie.size(), "points");
}

// A caller's words may hold lone surrogates, which went in the same way.
inline nb::str to_str(std::string_view text) {
  PyObject* const decoded =
      PyUnicode_DecodeUTF8(text.data(), static_cast<Py_ssize_t>(text.size()), "surrogatepass");
  if (decoded == nullptr) throw nb::python_error();
  return nb::steal<nb::str>(decoded);
}

inline nb::tuple to_tuple(const SortedWords& words) {
  const auto tuple = nb::steal<nb::tuple>(PyTuple_New(static_cast<Py_ssize_t>(words.size())));
  if (!tuple.is_valid()) throw nb::python_error();
  for (size_t i = 0; i < words.size(); ++i) {
    nb::str word = to_str(words.text(i));
    PyTuple_SetItem(tuple.ptr(), static_cast<Py_ssize_t>(i), word.release().ptr());
  }
  return tuple;
}

inline nb::tuple to_tuple(const Solution& solution) {
  return nb::make_tuple(to_tuple(solution.words), to_bytes(solution.cells),
                        to_bytes(solution.ends));
}

inline const Engine& engine_named(const std::string& name) {
  for (const Engine* engine : engines()) {
    if (name == engine->name) return *engine;
  }
  throw std::invalid_argument("engine");
}

// Boards, and how to search them. It checks all that the searches take on trust.
class Job {
 public:
  Job(const Solver& solver, const std::vector<std::string>& tiles, nb::bytes cells, u32 rows,
      u32 columns, bool diagonals, const std::string& engine, size_t threads,
      nb::object py_deadline, size_t queue_size)
      : solver_(solver),
        tiles_(solver.trie().alphabet(), tiles),
        tile_count_(tiles.size()),
        cells_(std::move(cells)),
        boards_{&tiles_,  static_cast<const u8*>(cells_.data()), nullptr, 0, rows, columns,
                diagonals},
        py_deadline_(std::move(py_deadline)),
        deadline_(deadline_from(py_deadline_)),
        options_{engine_named(engine), deadline_, threads, queue_size} {
    require(boards_.cells() > 0 && boards_.cells() <= kMaxCells, "rows, columns");
    require(threads > 0 && queue_size > 0 && queue_size <= kMaxCells, "threads, queue_size");
    size_t count = cells_.size();
    if (tiles.size() > 256) {
      wide_cells_ = from_bytes<u32>(cells_);
      for (const u32 tile : wide_cells_) require(tile < tiles.size(), "cells");
      boards_.narrow_cells = nullptr;
      boards_.wide_cells = wide_cells_.data();
      count = wide_cells_.size();
    }
    require(count % boards_.cells() == 0, "cells");
    boards_.count = count / boards_.cells();
  }

  nb::bytes score(const Points& points) const {
    check(points);
    std::vector<i64> scores(boards_.count);
    {
      const nb::gil_scoped_release no_gil;
      solver_.score(boards_, points, options_, scores.data());
    }
    return to_bytes(scores);
  }

  nb::tuple solve(size_t min_letters) const {
    require(boards_.count == 1, "cells");
    Solution solution;
    {
      const nb::gil_scoped_release no_gil;
      solution = solver_.solve(boards_, min_letters, options_);
    }
    return to_tuple(solution);
  }

  void set_specials(u32 wildcard, const nb::bytes& is_wild, const nb::bytes& letter_times,
                    const nb::bytes& word_times, std::vector<i64> tile_points,
                    std::vector<i64> letter_points) {
    const size_t letters = solver_.trie().alphabet().size(), bonuses = word_times.size();
    require(boards_.specials == nullptr, "specials");
    require(wildcard >= tile_count_ || tiles_.symbols(wildcard).empty(), "wildcard");
    require(is_wild.size() == letters && letter_points.size() == letters, "letters");
    require(letter_times.size() == bonuses &&
                (bonuses == 0 || bonuses == boards_.count * boards_.cells()),
            "times");
    tile_points.resize(tiles_.size());
    specials_ = {wildcard,
                 from_bytes<u8>(is_wild),
                 from_bytes<u8>(letter_times),
                 from_bytes<u8>(word_times),
                 std::move(tile_points),
                 std::move(letter_points)};
    boards_.specials = &specials_;
  }

  nb::tuple survey(const Points& points, size_t min_letters) const {
    check(points);
    require(boards_.count <= Survey::kMaxBoards, "cells");
    std::optional<Survey> survey;
    std::vector<u16> board_counts;
    {
      const nb::gil_scoped_release no_gil;
      survey.emplace(solver_, boards_, points, min_letters, options_).search(0, boards_.count);
      board_counts = survey->board_counts();
    }
    return nb::make_tuple(to_bytes(survey->scores), to_bytes(survey->word_counts),
                          to_bytes(board_counts));
  }

  nb::tuple anneal(const Points& points, const Tray& tray, const nb::bytes& candidates,
                   const std::vector<std::vector<u32>>& symmetries, u64 seed, u64 run, u64 steps,
                   u64 hot, u64 cold, bool descend, size_t keep) const {
    check(points);
    const AnnealingOptions annealing{
        tray, from_bytes<u8>(candidates), symmetries, seed, run, steps, hot, cold, descend, keep};
    require(tray.cells == boards_.cells() && boards_.wide_cells == nullptr, "tray");
    require(candidates.size() > 0 && keep > 0 && hot >= cold, "candidates, keep, hot");
    for (const std::vector<u32>& order : symmetries) {
      require(
          order.size() == tray.cells && *std::max_element(order.begin(), order.end()) < tray.cells,
          "symmetries");
    }
    BestBoards best_boards;
    bool finished = false;
    try {
      const nb::gil_scoped_release no_gil;
      bogglekit::anneal(solver_, boards_, points, options_, annealing, best_boards);
      finished = true;
    } catch (const OutOfTime&) {
    } catch (const nb::python_error& error) {
      if (!error.matches(PyExc_TimeoutError)) throw;
    }
    nb::list boards;
    for (const auto& [rank, cells] : best_boards)
      boards.append(nb::make_tuple(std::abs(rank), to_bytes(cells)));
    return nb::make_tuple(boards, finished);
  }

 private:
  friend struct Proofs;

  void check(const Points& points) const {
    check_points(points, solver_.trie());
    require(!boards_.has_bonuses() || !points.by_word.empty(), "points");
  }

  const Solver& solver_;
  const Tiles tiles_;
  const size_t tile_count_;
  const nb::bytes cells_;
  std::vector<u32> wide_cells_;
  SpecialCells specials_{};
  Boards boards_;
  const nb::object py_deadline_;
  Deadline deadline_;
  const SearchOptions options_;
};

}  // namespace bogglekit
