// Deque, a queue that grows and shrinks at both ends.
#pragma once

#include "vector.h"

template <typename T>
class Deque : public stand_in::Sequence<Deque<T>, std::deque<T>> {
 public:
  static constexpr char kName[] = "Deque";

  Deque() = default;
  Deque(std::initializer_list<T> frontToBack) { this->items_ = frontToBack; }

  void enqueueFront(const T& value) { this->changing().push_front(value); }
  void enqueueBack(const T& value) { this->changing().push_back(value); }
  const T& peekFront() const {
    stand_in::checkNotEmpty("peekFront", *this);
    return this->items_.front();
  }
  const T& peekBack() const {
    stand_in::checkNotEmpty("peekBack", *this);
    return this->items_.back();
  }
  T dequeueFront() {
    stand_in::checkNotEmpty("dequeueFront", *this);
    T removed = std::move(this->items_.front());
    this->changing().pop_front();
    return removed;
  }
  T dequeueBack() {
    stand_in::checkNotEmpty("dequeueBack", *this);
    T removed = std::move(this->items_.back());
    this->changing().pop_back();
    return removed;
  }

  // The rest are from earlier versions of the library.
  void add(const T& value) { enqueueBack(value); }
  void addBack(const T& value) { enqueueBack(value); }
  void addFront(const T& value) { enqueueFront(value); }
  void enqueue(const T& value) { enqueueBack(value); }
  const T& peek() const { return peekFront(); }
  const T& front() const { return peekFront(); }
  const T& back() const { return peekBack(); }
  T dequeue() { return dequeueFront(); }
  T remove() { return dequeueFront(); }
  T removeFront() { return dequeueFront(); }
  T removeBack() { return dequeueBack(); }
};
