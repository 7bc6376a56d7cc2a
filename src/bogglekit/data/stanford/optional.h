// Optional, which holds a value or Nothing.
#pragma once

#include <optional>

#include "collections.h"

struct nothing_t {};
inline nothing_t Nothing;

inline std::ostream& operator<<(std::ostream& out, nothing_t) { return out << "Nothing"; }

template <typename T>
class Optional : public stand_in::Operators<Optional<T>> {
 public:
  Optional(nothing_t) {}
  // Makes the value from the arguments. With none, that is T(), and not Nothing.
  template <typename... Arguments,
            typename = std::enable_if_t<std::is_constructible_v<T, Arguments...>>>
  Optional(Arguments&&... arguments)
      : held_(std::in_place, std::forward<Arguments>(arguments)...) {}
  template <typename Element,
            typename = std::enable_if_t<!std::is_convertible_v<Element, std::string>>>
  Optional(std::initializer_list<Element> elements) : held_(T(elements)) {}
  Optional(std::initializer_list<std::string> elements) : held_(T(elements)) {}

  bool hasValue() const { return held_.has_value(); }
  T& value() { return const_cast<T&>(std::as_const(*this).value()); }
  const T& value() const {
    if (!hasValue()) error("value() was called on an Optional that holds Nothing");
    return *held_;
  }

  bool equals(const Optional& other) const { return held_ == other.held_; }
  bool precedes(const Optional& other) const { return held_ < other.held_; }
  void writeTo(std::ostream& out) const { hasValue() ? out << value() : out << Nothing; }

  friend bool operator==(const Optional& a, nothing_t) { return !a.hasValue(); }
  friend bool operator==(nothing_t, const Optional& a) { return !a.hasValue(); }
  friend bool operator!=(const Optional& a, nothing_t) { return a.hasValue(); }
  friend bool operator!=(nothing_t, const Optional& a) { return a.hasValue(); }

 private:
  std::optional<T> held_;
};
