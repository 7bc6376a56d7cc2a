// Checks whether a caller's set of words has changed, without reading the words.
#pragma once

#include <nanobind/nanobind.h>

namespace bogglekit {

// Returns whether the set holds the very objects of the list, in its order. Python's own
// comparisons write each word's reference count, which is a cache miss for each. The garbage
// collector's way of visiting a set's members does not.
inline bool holds_in_order(const nanobind::set& set, const nanobind::list& list) {
  struct Place {
    PyObject* list;
    Py_ssize_t at, size;
  } place{list.ptr(), 0, static_cast<Py_ssize_t>(list.size())};
  const visitproc differs = [](PyObject* member, void* state) -> int {
    Place& next = *static_cast<Place*>(state);
    return next.at == next.size || member != PyList_GetItem(next.list, next.at++);
  };
  const auto traverse = reinterpret_cast<traverseproc>(PyType_GetSlot(&PySet_Type, Py_tp_traverse));
  return traverse(set.ptr(), differs, &place) == 0 && place.at == place.size;
}

}  // namespace bogglekit
