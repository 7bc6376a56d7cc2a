// Searches one small board a call, with all else set up beforehand.
//
// Releasing the GIL and taking it back can cost more than such a search. So it keeps the GIL, and
// gives up on a board that takes long. The caller then makes a Job for it.
#pragma once

#include <array>

#include "bindings/job.hpp"

namespace bogglekit {

class Prepared {
 public:
  Prepared(const Solver& solver, const Points& points, const nb::dict& codes,
           const std::vector<std::string>& tiles, bool diagonals, size_t min_letters,
           const std::string& engine, size_t queue_size)
      : solver_(solver),
        points_(points),
        codes_(codes),
        tiles_(solver.trie().alphabet(), tiles),
        diagonals_(diagonals),
        min_letters_(min_letters),
        engine_(engine_named(engine)),
        queue_size_(queue_size) {
    check_points(points, solver.trie());
    require(queue_size > 0 && queue_size <= kMaxCells, "queue_size");
  }

  nb::object score(nb::handle rows) const {
    Cells cells;
    return read_rows(rows, cells) ? score_cells(cells) : nb::none();
  }

  nb::object score_tiles(nb::handle tiles, size_t columns) const {
    Cells cells;
    cells.columns = columns;
    return read_row(tiles, cells) ? score_cells(cells) : nb::none();
  }

  nb::object words(nb::handle rows) const {
    Cells cells;
    if (!read_rows(rows, cells)) return nb::none();
    return search(cells, [&](const Boards& board, const SearchOptions& options) {
      return to_tuple(solver_.words(board, min_letters_, options));
    });
  }

 private:
  static constexpr double kMaxSeconds = 0.005;  // as long as Python lets a thread keep the GIL

  struct Cells {
    std::array<u8, 1024> codes;
    size_t size = 0, columns = 0;
  };

  // Returns whether this is a list or a tuple, and `read` returns true for all its items.
  template <class Read>
  static bool read_items(nb::handle sequence, const Read& read) {
    PyObject* const items = sequence.ptr();
    const bool is_list = PyList_CheckExact(items);
    if (!is_list && !PyTuple_CheckExact(items)) return false;
    for (Py_ssize_t i = 0; i < Py_SIZE(items); ++i) {
      if (!read(is_list ? PyList_GetItem(items, i) : PyTuple_GetItem(items, i))) return false;
    }
    return true;
  }

  bool read_row(nb::handle row, Cells& cells) const {
    return read_items(row, [&](PyObject* tile) {
      PyObject* const code =
          PyUnicode_CheckExact(tile) ? PyDict_GetItem(codes_.ptr(), tile) : nullptr;
      if (code == nullptr || cells.size == cells.codes.size()) return false;
      cells.codes[cells.size++] = static_cast<u8>(PyLong_AsLong(code));
      return true;
    });
  }

  bool read_rows(nb::handle rows, Cells& cells) const {
    return read_items(rows, [&](PyObject* row) {
      const size_t start = cells.size;
      if (!read_row(row, cells)) return false;
      if (start == 0) cells.columns = cells.size;
      return cells.columns != 0 && cells.size - start == cells.columns;
    });
  }

  nb::object score_cells(const Cells& cells) const {
    return search(cells, [&](const Boards& board, const SearchOptions& options) {
      i64 score = 0;
      solver_.score(board, points_, options, &score);
      return nb::int_(score);
    });
  }

  template <class Search>
  nb::object search(const Cells& cells, const Search& run) const {
    if (cells.size == 0 || cells.columns == 0 || cells.size % cells.columns != 0) return nb::none();
    const u32 rows = static_cast<u32>(cells.size / cells.columns);
    const u32 columns = static_cast<u32>(cells.columns);
    Deadline deadline(kMaxSeconds, [] {});
    try {
      return run(Boards{&tiles_, cells.codes.data(), nullptr, 1, rows, columns, diagonals_},
                 SearchOptions{engine_, deadline, 1, queue_size_});
    } catch (const OutOfTime&) {
      return nb::none();
    }
  }

  const Solver& solver_;
  const Points& points_;
  const nb::dict codes_;
  const Tiles tiles_;
  const bool diagonals_;
  const size_t min_letters_;
  const Engine& engine_;
  const size_t queue_size_;
};

}  // namespace bogglekit
