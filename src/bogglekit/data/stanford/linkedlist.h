// LinkedList, a list whose elements never move in memory.
#pragma once

#include <list>

#include "vector.h"

template <typename T>
class LinkedList : public stand_in::List<LinkedList<T>, std::list<T>> {
 public:
  static constexpr char kName[] = "LinkedList";

  LinkedList() = default;
  LinkedList(std::initializer_list<T> values) { this->items_ = values; }
  LinkedList(const std::list<T>& values) { this->items_ = values; }

  void sort() { this->changing().sort(); }
};
