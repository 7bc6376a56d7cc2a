// What the collections share: checks, operators and the standard headers.
#pragma once

// Students' files lean on many of these without including them.
#include <algorithm>
#include <array>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <fstream>
#include <functional>
#include <initializer_list>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include "error.h"
#include "gmath.h"
#include "hashcode.h"
#include "random.h"
#include "stand_in_iterator.h"
#include "stand_in_text.h"

namespace stand_in {

// std::vector<bool> packs its bits, so it cannot hand out a bool&.
template <typename T>
using Array = std::conditional_t<std::is_same_v<T, bool>, std::deque<T>, std::vector<T>>;

// These two format with snprintf(), which compiles much faster than a sum of strings.
[[noreturn]] inline void badIndex(const char* name, int index, int size) {
  char message[100];
  std::snprintf(message, sizeof message,
                size == 0 ? "index %d is outside the %s, which is empty"
                          : "index %d is outside the %s, whose indexes are 0 to %d",
                index, name, size - 1);
  error(message);
}

[[noreturn]] inline void calledOnEmpty(const char* function, const char* name) {
  char message[100];
  std::snprintf(message, sizeof message, "%s() was called on an empty %s", function, name);
  error(message);
}

template <typename Collection>
void checkNotEmpty(const char* function, const Collection& collection) {
  if (collection.isEmpty()) calledOnEmpty(function, Collection::kName);
}

// Gives the operators, toString() and hashCode() to a class that has equals(), precedes(),
// writeTo(), readFrom() and hash(). The operators are templates, so a student's own wins over them.
template <typename Self>
struct Operators {
  const Self& self() const { return static_cast<const Self&>(*this); }
  std::string toString() const {
    std::ostringstream out;
    self().writeTo(out);
    return out.str();
  }
};

template <typename Self>
bool operator==(const Operators<Self>& a, const Operators<Self>& b) {
  return a.self().equals(b.self());
}
template <typename Self>
bool operator!=(const Operators<Self>& a, const Operators<Self>& b) {
  return !a.self().equals(b.self());
}
template <typename Self>
bool operator<(const Operators<Self>& a, const Operators<Self>& b) {
  return a.self().precedes(b.self());
}
template <typename Self>
bool operator>(const Operators<Self>& a, const Operators<Self>& b) {
  return b < a;
}
template <typename Self>
bool operator<=(const Operators<Self>& a, const Operators<Self>& b) {
  return !(b < a);
}
template <typename Self>
bool operator>=(const Operators<Self>& a, const Operators<Self>& b) {
  return !(a < b);
}
template <typename Self>
std::ostream& operator<<(std::ostream& out, const Operators<Self>& collection) {
  collection.self().writeTo(out);
  return out;
}
template <typename Self>
std::istream& operator>>(std::istream& in, Operators<Self>& collection) {
  static_cast<Self&>(collection).readFrom(in);
  return in;
}

// The members that are the same for every collection that wraps a standard container.
template <typename Self, typename Container>
class Collection : public Operators<Self> {
 public:
  int size() const { return static_cast<int>(items_.size()); }
  bool isEmpty() const { return items_.empty(); }
  void clear() { changing().clear(); }

  bool equals(const Self& other) const { return items_ == other.items_; }
  bool precedes(const Self& other) const { return items_ < other.items_; }
  int hash() const { return hashOfSequence(items_); }
  void writeTo(std::ostream& out) const { printInBraces(out, items_.begin(), items_.end()); }
  void readFrom(std::istream& in) {
    using T = typename Container::value_type;
    readInBraces<T>(in, *this, [&](const T& value) { items_.insert(items_.end(), value); });
  }

 protected:
  Collection() = default;
  explicit Collection(Container items) : items_(std::move(items)) {}
  // Declared so that a move copies: the real collections keep their elements after std::move().
  Collection(const Collection&) = default;
  Collection& operator=(const Collection&) = default;

  // The items, for a change after which no loop over them may go on.
  Container& changing() {
    changes_.count++;
    return items_;
  }

  Container items_;
  Changes changes_;
};

// A collection whose elements a loop may both read and set.
template <typename Self, typename Container>
class Sequence : public Collection<Self, Container> {
 public:
  using value_type = typename Container::value_type;
  using iterator = Iterator<typename Container::iterator>;
  using const_iterator = Iterator<typename Container::const_iterator>;

  iterator begin() { return {this->items_.begin(), this->items_.end(), this->changes_}; }
  iterator end() { return {this->items_.end(), this->items_.end(), this->changes_}; }
  const_iterator begin() const {
    return {this->items_.begin(), this->items_.end(), this->changes_};
  }
  const_iterator end() const { return {this->items_.end(), this->items_.end(), this->changes_}; }

  template <typename Function>
  void mapAll(Function function) const {
    for (const value_type& value : *this) function(value);
  }
};

}  // namespace stand_in

template <typename Self>
auto randomElement(const stand_in::Operators<Self>& collection) {
  stand_in::checkNotEmpty("randomElement", collection.self());
  return *std::next(collection.self().begin(), randomInteger(0, collection.self().size() - 1));
}
