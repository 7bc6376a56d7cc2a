// The iterator of every collection. As in the real library, it is an error to use one after its
// collection has gained or lost elements, where a standard iterator would read freed memory.
#pragma once

#include <iterator>
#include <type_traits>

#include "error.h"

namespace stand_in {

// Counts the changes to a collection. Assigning to the collection is one of them.
struct Changes {
  Changes() = default;
  Changes(const Changes&) {}
  Changes& operator=(const Changes&) {
    count++;
    return *this;
  }

  unsigned count = 0;
};

[[noreturn]] inline void changedInLoop() {
  error("a collection was changed inside a loop over it: loop over a copy, or change it later");
}

[[noreturn]] inline void pastTheEnd() { error("an iterator went past the end of its collection"); }

template <typename Plain>
class Iterator {
  using Traits = std::iterator_traits<Plain>;

 public:
  using iterator_category = typename Traits::iterator_category;
  using value_type = typename Traits::value_type;
  using difference_type = typename Traits::difference_type;
  using pointer = typename Traits::pointer;
  using reference = typename Traits::reference;

  Iterator() = default;
  Iterator(Plain at, Plain end, const Changes& changes)
      : at_(at), end_(end), changes_(&changes), seen_(changes.count) {}
  template <typename Other, typename = std::enable_if_t<std::is_convertible_v<Other, Plain>>>
  Iterator(const Iterator<Other>& other)
      : at_(other.at_), end_(other.end_), changes_(other.changes_), seen_(other.seen_) {}

  reference operator*() const { return *checked(); }
  pointer operator->() const { return &*checked(); }
  reference operator[](difference_type steps) const { return *(*this + steps); }

  Iterator& operator++() {
    checked();
    ++at_;
    return *this;
  }
  Iterator& operator--() {
    checkUnchanged();
    --at_;
    return *this;
  }
  Iterator operator++(int) {
    Iterator before = *this;
    ++*this;
    return before;
  }
  Iterator operator--(int) {
    Iterator before = *this;
    --*this;
    return before;
  }
  Iterator& operator+=(difference_type steps) {
    checkUnchanged();
    at_ += steps;
    return *this;
  }
  Iterator& operator-=(difference_type steps) { return *this += -steps; }
  Iterator operator+(difference_type steps) const { return Iterator(*this) += steps; }
  Iterator operator-(difference_type steps) const { return Iterator(*this) -= steps; }

  friend difference_type operator-(const Iterator& a, const Iterator& b) { return a.at_ - b.at_; }
  friend bool operator==(const Iterator& a, const Iterator& b) { return a.at_ == b.at_; }
  friend bool operator!=(const Iterator& a, const Iterator& b) { return a.at_ != b.at_; }
  friend bool operator<(const Iterator& a, const Iterator& b) { return a.at_ < b.at_; }
  friend bool operator>(const Iterator& a, const Iterator& b) { return a.at_ > b.at_; }
  friend bool operator<=(const Iterator& a, const Iterator& b) { return a.at_ <= b.at_; }
  friend bool operator>=(const Iterator& a, const Iterator& b) { return a.at_ >= b.at_; }

 private:
  template <typename>
  friend class Iterator;

  void checkUnchanged() const {
    if (changes_->count != seen_) changedInLoop();
  }
  Plain checked() const {
    checkUnchanged();
    if (at_ == end_) pastTheEnd();
    return at_;
  }

  Plain at_{};
  Plain end_{};
  const Changes* changes_ = nullptr;
  unsigned seen_ = 0;
};

}  // namespace stand_in
