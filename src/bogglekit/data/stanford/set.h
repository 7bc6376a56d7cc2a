// Set, which keeps its elements in order, and the class behind both Set and HashSet.
#pragma once

#include "map.h"
#include "vector.h"

namespace stand_in {

template <typename Container>
class BasicSet : public Collection<BasicSet<Container>, Container> {
  using Base = Collection<BasicSet, Container>;
  using T = typename Container::value_type;
  using Less = typename Order<T>::Function;

 public:
  static constexpr const char* kName = kSorted<Container> ? "Set" : "HashSet";

  using value_type = T;
  using iterator = Iterator<typename Container::const_iterator>;
  using const_iterator = iterator;

  BasicSet() {}
  BasicSet(std::initializer_list<T> values) { this->items_.insert(values); }
  explicit BasicSet(Less less) : Base(Container(Order<T>(less))) {}
  BasicSet(std::initializer_list<T> values, Less less) : BasicSet(less) {
    this->items_.insert(values);
  }

  bool contains(const T& value) const { return this->items_.count(value) > 0; }
  void add(const T& value) { this->changes_.count += this->items_.insert(value).second; }
  void remove(const T& value) { this->changing().erase(value); }

  T first() const {
    checkNotEmpty("first", *this);
    return *begin();
  }
  T last() const {
    checkNotEmpty("last", *this);
    return lastItem(this->items_);
  }
  template <typename Function>
  void mapAll(Function function) const {
    for (const T& value : *this) function(value);
  }

  bool isSubsetOf(const BasicSet& other) const {
    return std::all_of(begin(), end(), [&](const T& value) { return other.contains(value); });
  }
  bool isSupersetOf(const BasicSet& other) const { return other.isSubsetOf(*this); }

  BasicSet& unionWith(const BasicSet& other) {
    for (const T& value : other) add(value);
    return *this;
  }
  BasicSet& difference(const BasicSet& other) {
    for (const T& value : other) remove(value);
    return *this;
  }
  BasicSet& intersect(const BasicSet& other) {
    for (auto at = this->items_.begin(); at != this->items_.end();) {
      at = other.contains(*at) ? std::next(at) : this->changing().erase(at);
    }
    return *this;
  }

  BasicSet& operator+=(const BasicSet& other) {
    commaRemoves_ = false;
    return unionWith(other);
  }
  BasicSet& operator-=(const BasicSet& other) {
    commaRemoves_ = true;
    return difference(other);
  }
  BasicSet& operator*=(const BasicSet& other) { return intersect(other); }
  BasicSet& operator+=(const T& value) {
    add(value);
    commaRemoves_ = false;
    return *this;
  }
  BasicSet& operator-=(const T& value) {
    remove(value);
    commaRemoves_ = true;
    return *this;
  }
  // For `numbers += 1, 2, 3` and `numbers -= 1, 2`.
  BasicSet& operator,(const T& value) { return commaRemoves_ ? *this -= value : *this += value; }

  BasicSet operator+(const BasicSet& other) const { return BasicSet(*this) += other; }
  BasicSet operator-(const BasicSet& other) const { return BasicSet(*this) -= other; }
  BasicSet operator*(const BasicSet& other) const { return BasicSet(*this) *= other; }
  // A search calls these two at every step, so they make only one copy.
  BasicSet operator+(const T& value) const {
    BasicSet larger = *this;
    larger.add(value);
    return larger;
  }
  BasicSet operator-(const T& value) const {
    BasicSet smaller = *this;
    smaller.remove(value);
    return smaller;
  }

  iterator begin() const { return {this->items_.begin(), this->items_.end(), this->changes_}; }
  iterator end() const { return {this->items_.end(), this->items_.end(), this->changes_}; }

  // By looking elements up, since they need not have ==.
  bool equals(const BasicSet& other) const {
    return this->size() == other.size() && isSubsetOf(other);
  }
  // The real Set is a map from its elements to true.
  int hash() const {
    int code = hashSeed();
    for (const T& value : *this) code = mixEntry(code, hashCode(value), true, kSorted<Container>);
    return code;
  }

  // The rest are from earlier versions of the library.
  void insert(const T& value) { add(value); }
  T front() const { return first(); }
  T back() const { return last(); }
  bool containsAll(const BasicSet& other) const { return isSupersetOf(other); }
  BasicSet& addAll(const BasicSet& other) { return unionWith(other); }
  BasicSet& removeAll(const BasicSet& other) { return difference(other); }
  BasicSet& retainAll(const BasicSet& other) { return intersect(other); }

 private:
  bool commaRemoves_ = false;
};

}  // namespace stand_in

template <typename T>
using Set = stand_in::BasicSet<std::set<T, stand_in::Order<T>>>;
