// Makes Python values of the flat paths that `Job.solve` gives.
#pragma once

#include "bindings/python.hpp"

namespace bogglekit {

class FlatPaths {
 public:
  FlatPaths(const nb::bytes& cells, const nb::bytes& ends, u32 columns)
      : cells_(view(cells)), ends_(view(ends)), columns_(columns) {
    require(columns > 0, "columns");
  }

  // Returns a word's path as a tuple of (row, column).
  nb::tuple path(size_t word) const {
    const u32 begin = word == 0 ? 0 : number(ends_, word - 1), end = number(ends_, word);
    require(begin <= end && end <= cells_.size() / sizeof(u32), "cells, ends");
    return tuple_of(end - begin, [&](size_t step) {
      const u32 index = number(cells_, begin + step);
      if (index >= std::size(first_cells_)) return cell(index);
      if (!first_cells_[index].is_valid()) first_cells_[index] = cell(index);
      return first_cells_[index];
    });
  }

 private:
  static u32 number(std::string_view numbers, size_t at) {
    u32 value;
    require(at < numbers.size() / sizeof value, "cells, ends");
    std::memcpy(&value, &numbers[at * sizeof value], sizeof value);
    return value;
  }

  // All paths share the cells of the usual boards, since making them would be most of the work.
  nb::object cell(u32 index) const {
    constexpr u32 kSide = 16;
    static PyObject* shared[kSide][kSide];  // kept for as long as the process
    const u32 row = index / columns_, column = index % columns_;
    if (row >= kSide || column >= kSide) return nb::make_tuple(row, column);
    PyObject*& kept = shared[row][column];
    if (kept == nullptr) kept = nb::make_tuple(row, column).release().ptr();
    return nb::borrow(kept);
  }

  const std::string_view cells_, ends_;
  const u32 columns_;
  mutable nb::object first_cells_[64];  // by index, which saves a division
};

// Returns a `Find` for each of some words, which score by their length and use no wildcard.
inline nb::tuple finds_of(const nb::bytes& cells, const nb::bytes& ends, u32 columns,
                          const nb::tuple& words, size_t first, nb::type_object find_type,
                          const nb::callable& points_for, const nb::dict& spellings) {
  const FlatPaths paths(cells, ends, columns);
  PyTypeObject* const type = reinterpret_cast<PyTypeObject*>(find_type.ptr());
  require(PyType_IsSubtype(type, &PyTuple_Type) != 0, "find_type");
  const auto new_tuple = reinterpret_cast<newfunc>(PyType_GetSlot(&PyTuple_Type, Py_tp_new));
  const bool has_spellings = spellings.size() != 0;
  std::vector<nb::object> points;  // by length
  // The same as tuple.__new__(Find, fields), with one tuple of fields that is filled again each
  // time.
  const nb::tuple arguments = nb::make_tuple(tuple_of(5, [](size_t) { return nb::none(); }));
  PyObject* const fields = PyTuple_GetItem(arguments.ptr(), 0);
  const auto set_field = [fields](Py_ssize_t at, nb::object value) {
    if (PyTuple_SetItem(fields, at, value.release().ptr()) != 0) throw nb::python_error();
  };
  return tuple_of(words.size(), [&](size_t i) {
    const nb::handle word = PyTuple_GetItem(words.ptr(), static_cast<Py_ssize_t>(i));
    const size_t length = nb::len(word);
    if (length >= points.size()) points.resize(2 * length + 1);
    if (!points[length].is_valid()) points[length] = points_for(length);
    nb::object spelled = has_spellings ? spellings.get(word, nb::handle()) : nb::object();
    set_field(0, nb::borrow(word));
    set_field(1, points[length]);
    set_field(2, paths.path(first + i));
    set_field(3,
              spelled.is_valid() ? spelled : tuple_of(1, [&](size_t) { return nb::borrow(word); }));
    set_field(4, nb::dict());
    nb::object find = nb::steal(new_tuple(type, arguments.ptr(), nullptr));
    if (!find.is_valid()) throw nb::python_error();
    return find;
  });
}

}  // namespace bogglekit
