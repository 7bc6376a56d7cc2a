// Checks whether a caller's set of words has changed, without reading the words.
//
// For 170,000 words, the ways that the stable ABI offers take four times as long or more, in cache
// misses on reference counts and in wrong guesses at which slots are in use. So this reads the
// set's table, with no branch. Its layout is not part of that ABI, but it is fixed for each version
// of Python, so this is used only on the versions that are known to have the one below.
#pragma once

#include <nanobind/nanobind.h>

namespace bogglekit {

// Whether this Python lays out a set and a list as below, as 3.11 to 3.14 do.
inline bool knows_set_layout() { return Py_Version < 0x030F0000; }

// The first fields of the structs of cpython/setobject.h and cpython/listobject.h.
struct SetSlot {
  PyObject* key;
  Py_hash_t hash;
};
struct SetLayout {
  PyObject head;
  Py_ssize_t fill, used, mask;
  const SetSlot* table;
};
struct ListLayout {
  PyVarObject head;
  PyObject* const* items;
};

// Returns whether the set holds the very objects of the list, in its order.
inline bool holds_in_order(const nanobind::set& set, const nanobind::list& list) {
  if (set.size() != list.size()) return false;
  const SetSlot* slot = reinterpret_cast<const SetLayout*>(set.ptr())->table;
  PyObject* const* next = reinterpret_cast<const ListLayout*>(list.ptr())->items;
  PyObject* const* const end = next + list.size();
  bool same = true;
  for (; next != end; ++slot) {
    const bool in_use = (slot->key != nullptr) & (slot->hash != -1);
    same &= !in_use | (slot->key == *next);
    next += in_use;
  }
  return same;
}

}  // namespace bogglekit
