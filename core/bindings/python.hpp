// Values to and from Python, and a search's dealings with the GIL and with its deadline.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <cstring>
#include <limits>
#include <optional>
#include <stdexcept>

#include "runtime/deadline.hpp"

namespace bogglekit {

namespace nb = nanobind;

inline void require(bool condition, const char* argument) {
  if (!condition) throw std::invalid_argument(argument);
}

inline std::string_view view(const nb::bytes& bytes) { return {bytes.c_str(), bytes.size()}; }

template <class T>
std::vector<T> from_bytes(std::string_view bytes) {
  std::vector<T> values(bytes.size() / sizeof(T));
  if (!values.empty()) std::memcpy(values.data(), bytes.data(), values.size() * sizeof(T));
  return values;
}

template <class T>
std::vector<T> from_bytes(const nb::bytes& bytes) {
  return from_bytes<T>(view(bytes));
}

template <class T>
nb::bytes to_bytes(const std::vector<T>& values) {
  return nb::bytes(values.data(), values.size() * sizeof(T));
}

// A caller's words may hold lone surrogates, which went in the same way.
inline nb::str to_str(std::string_view text) {
  PyObject* const decoded =
      PyUnicode_DecodeUTF8(text.data(), static_cast<Py_ssize_t>(text.size()), "surrogatepass");
  if (decoded == nullptr) throw nb::python_error();
  return nb::steal<nb::str>(decoded);
}

// Returns a tuple of item(0), item(1) and so on.
template <class Item>
nb::tuple tuple_of(size_t size, const Item& item) {
  auto tuple = nb::steal<nb::tuple>(PyTuple_New(static_cast<Py_ssize_t>(size)));
  if (!tuple.is_valid()) throw nb::python_error();
  for (size_t i = 0; i < size; ++i)
    PyTuple_SetItem(tuple.ptr(), static_cast<Py_ssize_t>(i), item(i).release().ptr());
  return tuple;
}

// Returns search(deadline), which runs without the GIL. `py_deadline` is a Deadline or None.
//
// Beside a busy thread, taking the GIL back costs a thousand times as much as a small board. So a
// search that `is_short` keeps it, until it turns out to take long.
template <class Search>
auto run_search(nb::handle py_deadline, bool is_short, const Search& search) {
  const auto seconds_left = [py_deadline] {
    if (py_deadline.is_none()) return std::numeric_limits<double>::infinity();
    return nb::cast<double>(py_deadline.attr("check")());
  };
  try {
    std::optional<nb::gil_scoped_release> no_gil;
    // Python gets to handle Ctrl-C, and to say that the deadline has been brought forward.
    Deadline deadline(seconds_left(), [&] {
      if (!no_gil) no_gil.emplace();
      const nb::gil_scoped_acquire gil;
      if (PyErr_CheckSignals() != 0) throw nb::python_error();
      seconds_left();
    });
    if (!is_short) no_gil.emplace();
    return search(deadline);
  } catch (const OutOfTime&) {
    const nb::object error = py_deadline.attr("error")();
    PyErr_SetObject(error.type().ptr(), error.ptr());
    throw nb::python_error();
  }
}

}  // namespace bogglekit
