// Vector, a list that is stored as an array.
#pragma once

#include "stand_in_list.h"

template <typename T>
class Vector : public stand_in::List<Vector<T>, stand_in::Array<T>> {
 public:
  static constexpr char kName[] = "Vector";

  Vector() = default;
  Vector(std::initializer_list<T> values) { this->items_ = stand_in::Array<T>(values); }
  explicit Vector(int count, const T& value = T()) {
    if (count < 0) error("a Vector cannot have " + std::to_string(count) + " elements");
    this->items_ = stand_in::Array<T>(count, value);
  }

  void sort() { std::sort(this->items_.begin(), this->items_.end()); }
  void ensureCapacity(int) {}
};

// Last, since strlib.h needs Vector.
#include "strlib.h"
