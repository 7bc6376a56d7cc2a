// PriorityQueue, which hands out the lowest priority number first, and ties in arrival order.
#pragma once

#include <queue>

#include "vector.h"

template <typename T>
class PriorityQueue : public stand_in::Collection<PriorityQueue<T>, std::multimap<double, T>> {
 public:
  static constexpr char kName[] = "PriorityQueue";

  PriorityQueue() = default;
  PriorityQueue(std::initializer_list<std::pair<double, T>> entries) {
    for (const auto& [priority, value] : entries) enqueue(value, priority);
  }

  void enqueue(const T& value, double priority) {
    if (std::isnan(priority)) error("a PriorityQueue was given a priority that is not a number");
    this->items_.emplace(priority, value);
  }
  const T& peek() const { return firstEntry("peek").second; }
  double peekPriority() const { return firstEntry("peekPriority").first; }
  T dequeue() {
    T value = firstEntry("dequeue").second;
    this->items_.erase(this->items_.begin());
    return value;
  }

  void changePriority(T value, double priority) {
    auto entry = std::find_if(this->items_.begin(), this->items_.end(),
                              [&](const auto& other) { return other.second == value; });
    if (entry == this->items_.end()) error("changePriority() did not find the value");
    if (priority > entry->first) error("changePriority() may only make the number smaller");
    enqueue(value, priority);
    this->items_.erase(entry);
  }

  int hash() const {
    int code = hashSeed();
    for (const auto& [priority, value] : this->items_) {
      code = stand_in::mixEntry(code, hashCode(value), hashCode(priority), true);
    }
    return code;
  }
  void readFrom(std::istream& in) {
    stand_in::readInBraces<std::pair<double, T>>(
        in, *this, [&](const auto& entry) { enqueue(entry.second, entry.first); });
  }

  // These three are from earlier versions of the library.
  void add(const T& value, double priority) { enqueue(value, priority); }
  const T& front() const { return peek(); }
  T remove() { return dequeue(); }

 private:
  const std::pair<const double, T>& firstEntry(const char* function) const {
    stand_in::checkNotEmpty(function, *this);
    return *this->items_.begin();
  }
};
