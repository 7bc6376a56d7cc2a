// Queue, whose first element in is the first out.
#pragma once

#include "deque.h"
#include "vector.h"

template <typename T>
class Queue : public stand_in::Collection<Queue<T>, std::deque<T>> {
 public:
  static constexpr char kName[] = "Queue";

  Queue() = default;
  Queue(std::initializer_list<T> frontToBack) { this->items_ = frontToBack; }

  void enqueue(const T& value) { this->items_.push_back(value); }
  const T& peek() const {
    stand_in::checkNotEmpty("peek", *this);
    return this->items_.front();
  }
  T dequeue() {
    stand_in::checkNotEmpty("dequeue", *this);
    T removed = std::move(this->items_.front());
    this->items_.pop_front();
    return removed;
  }

  // The rest are from earlier versions of the library.
  void add(const T& value) { enqueue(value); }
  T remove() { return dequeue(); }
  const T& front() const { return peek(); }
  const T& back() const {
    stand_in::checkNotEmpty("back", *this);
    return this->items_.back();
  }
};
