// Stack, whose last element in is the first out.
#pragma once

#include "vector.h"

template <typename T>
class Stack : public stand_in::Collection<Stack<T>, stand_in::Array<T>> {
 public:
  static constexpr char kName[] = "Stack";

  Stack() = default;
  Stack(std::initializer_list<T> bottomToTop) { this->items_ = bottomToTop; }

  void push(const T& value) { this->items_.push_back(value); }
  const T& peek() const {
    stand_in::checkNotEmpty("peek", *this);
    return this->items_.back();
  }
  T pop() {
    stand_in::checkNotEmpty("pop", *this);
    T removed = std::move(this->items_.back());
    this->items_.pop_back();
    return removed;
  }

  // The rest are from earlier versions of the library.
  void add(const T& value) { push(value); }
  T remove() { return pop(); }
  T& top() {
    stand_in::checkNotEmpty("top", *this);
    return this->items_.back();
  }
};
