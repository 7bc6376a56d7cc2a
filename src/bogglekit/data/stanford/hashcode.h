// hashCode(), which a student overloads to put a type in a HashSet or a HashMap.
//
// The codes are the real library's, Bernstein's hash, so that the same things collide.
#pragma once

#include <climits>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

inline int hashSeed() { return 5381; }
inline int hashMultiplier() { return 33; }
inline int hashMask() { return INT_MAX; }

namespace stand_in {

template <typename Self>
struct Operators;

inline int mix(unsigned code, unsigned next) { return (code * hashMultiplier() + next) & INT_MAX; }

inline int hashOfBytes(std::string_view bytes) {
  int code = hashSeed();
  for (char byte : bytes) code = mix(code, byte);
  return code;
}

}  // namespace stand_in

template <typename T, std::enable_if_t<std::is_scalar_v<T>, int> = 0>
int hashCode(T value) {
  if constexpr (std::is_floating_point_v<T>) {
    // A long double has padding, whose bytes may be anything.
    std::conditional_t<std::is_same_v<T, float>, float, double> real = value;
    return stand_in::hashOfBytes({reinterpret_cast<const char*>(&real), sizeof real});
  } else if constexpr (std::is_pointer_v<T>) {
    return reinterpret_cast<std::uintptr_t>(value) & INT_MAX;
  } else {
    return static_cast<unsigned>(value) & INT_MAX;
  }
}

inline int hashCode(const std::string& text) { return stand_in::hashOfBytes(text); }
inline int hashCode(const char* text) { return stand_in::hashOfBytes(text); }

template <typename Self>
int hashCode(const stand_in::Operators<Self>& collection) {
  return collection.self().hash();
}

template <typename First, typename Second, typename... Rest>
int hashCode(const First& first, const Second& second, const Rest&... rest) {
  unsigned others = hashCode(second, rest...);
  return stand_in::mix(others + hashSeed(), hashCode(first));
}

namespace stand_in {

struct Hasher {
  template <typename T>
  std::size_t operator()(const T& value) const {
    return hashCode(value);
  }
};

template <typename Collection>
int hashOfSequence(const Collection& collection) {
  int code = hashSeed();
  for (const auto& element : collection) code = mix(code, hashCode(element));
  return code;
}

// Adds an entry of a map to its code. Equal hash maps may list their entries in different orders,
// so there the order does not count.
inline int mixEntry(unsigned code, unsigned key, unsigned value, bool sorted) {
  return sorted ? mix(mix(code, key), value) : (code + key + value) & INT_MAX;
}

}  // namespace stand_in
