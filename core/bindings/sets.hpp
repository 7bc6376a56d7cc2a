// Checks whether a caller's set of words has changed, without reading the words.
#pragma once

#include <nanobind/nanobind.h>

namespace bogglekit {

// Returns whether the set holds the very objects of the list, in its order.
//
// For 170,000 words, Python's own comparisons take 3 to 5 ms, in cache misses on reference counts
// and in wrong guesses at which slots are in use. This reads the set's table as cpython/setobject.h
// lays it out, with no branch. That layout is not part of the stable ABI.
inline bool holds_in_order(const nanobind::set& set, const nanobind::list& list) {
  const auto& table = *reinterpret_cast<const PySetObject*>(set.ptr());
  if (set.size() != list.size()) return false;
  PyObject* const* next = PySequence_Fast_ITEMS(list.ptr());
  PyObject* const* const end = next + list.size();
  bool same = true;
  for (const setentry* slot = table.table; next != end; ++slot) {
    const bool in_use = (slot->key != nullptr) & (slot->hash != -1);
    same &= !in_use | (slot->key == *next);
    next += in_use;
  }
  return same;
}

}  // namespace bogglekit
