// The class behind both Vector and LinkedList: a list whose indexes are checked.
#pragma once

#include "collections.h"

namespace stand_in {

template <typename Self, typename Container>
class List : public Sequence<Self, Container> {
  using T = typename Container::value_type;

 public:
  T& operator[](int index) { return *std::next(this->items_.begin(), checked(index)); }
  const T& operator[](int index) const { return get(index); }
  const T& get(int index) const { return *std::next(this->items_.begin(), checked(index)); }
  void set(int index, const T& value) { (*this)[index] = value; }

  void add(const T& value) { this->changing().push_back(value); }
  Self& addAll(const Self& other) {
    for (const T& value : other) add(value);
    return static_cast<Self&>(*this);
  }
  void insert(int index, const T& value) {
    if (index != this->size()) checked(index);
    this->changing().insert(std::next(this->items_.begin(), index), value);
  }
  T remove(int index) {
    T removed = std::move((*this)[index]);
    this->changing().erase(std::next(this->items_.begin(), index));
    return removed;
  }

  Self subList(int start) const { return subList(start, this->size() - start); }
  Self subList(int start, int length) const {
    if (start != this->size()) checked(start);
    if (length < 0 || length > this->size() - start) {
      error("subList() was asked for " + std::to_string(length) + " elements, and has only " +
            std::to_string(this->size() - start) + " to take from");
    }
    Self part;
    auto first = std::next(this->items_.begin(), start);
    part.items_.assign(first, std::next(first, length));
    return part;
  }

  Self& operator+=(const Self& other) { return addAll(other); }
  Self& operator+=(const T& value) {
    add(value);
    return static_cast<Self&>(*this);
  }
  // For `numbers += 1, 2, 3`.
  Self& operator,(const T& value) { return *this += value; }
  Self operator+(const Self& other) const {
    Self sum = this->self();
    sum += other;
    return sum;
  }
  Self operator+(const T& value) const {
    Self sum = this->self();
    sum += value;
    return sum;
  }

  // The rest are from earlier versions of the library.
  T& front() { return (*this)[0]; }
  const T& front() const { return get(0); }
  T& back() { return (*this)[this->size() - 1]; }
  const T& back() const { return get(this->size() - 1); }
  void push_front(const T& value) { insert(0, value); }
  void push_back(const T& value) { add(value); }
  T removeFront() { return remove(0); }
  T removeBack() { return remove(this->size() - 1); }
  T pop_front() { return removeFront(); }
  T pop_back() { return removeBack(); }
  void removeValue(const T& value) {
    if (int index = indexOf(value); index >= 0) remove(index);
  }
  bool contains(const T& value) const { return indexOf(value) >= 0; }
  int indexOf(const T& value) const {
    auto found = std::find(this->items_.begin(), this->items_.end(), value);
    return found == this->items_.end() ? -1 : std::distance(this->items_.begin(), found);
  }
  int lastIndexOf(const T& value) const {
    auto found = std::find(this->items_.rbegin(), this->items_.rend(), value);
    return std::distance(found, this->items_.rend()) - 1;
  }
  void reverse() { std::reverse(this->items_.begin(), this->items_.end()); }
  void shuffle() {
    for (int i = this->size() - 1; i > 0; i--) std::swap((*this)[i], (*this)[randomInteger(0, i)]);
  }

 private:
  int checked(int index) const {
    if (index < 0 || index >= this->size()) badIndex(Self::kName, index, this->size());
    return index;
  }
};

}  // namespace stand_in
