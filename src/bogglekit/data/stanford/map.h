// Map, which keeps its keys in order, and the class behind both Map and HashMap.
#pragma once

#include "stack.h"
#include "vector.h"

namespace stand_in {

// The order of a Map or a Set: by <, unless the student gives a function. Only the first
// constructor needs the type to have a <.
template <typename T>
class Order {
 public:
  using Function = std::function<bool(const T&, const T&)>;

  Order() : plain_([](const T& a, const T& b) { return std::less<T>()(a, b); }) {}
  explicit Order(Function given) : given_(std::move(given)) {}

  bool operator()(const T& a, const T& b) const { return plain_ ? plain_(a, b) : given_(a, b); }

 private:
  bool (*plain_)(const T&, const T&) = nullptr;
  Function given_;
};

template <typename Container, typename = void>
inline constexpr bool kSorted = false;
template <typename Container>
inline constexpr bool kSorted<Container, std::void_t<typename Container::key_compare>> = true;

template <typename Container>
const auto& lastItem(const Container& items) {
  if constexpr (kSorted<Container>) {
    return *items.rbegin();
  } else {
    return *std::next(items.begin(), items.size() - 1);
  }
}

template <typename Container>
class BasicMap : public Collection<BasicMap<Container>, Container> {
  using Base = Collection<BasicMap, Container>;
  using Key = typename Container::key_type;
  using Value = typename Container::mapped_type;
  using Entries = std::initializer_list<std::pair<const Key, Value>>;
  using Less = typename Order<Key>::Function;

 public:
  static constexpr const char* kName = kSorted<Container> ? "Map" : "HashMap";

  // A loop over a map visits its keys.
  struct iterator {
    using iterator_category =
        std::conditional_t<kSorted<Container>, std::bidirectional_iterator_tag,
                           std::forward_iterator_tag>;
    using value_type = Key;
    using difference_type = std::ptrdiff_t;
    using pointer = const Key*;
    using reference = const Key&;

    const Key& operator*() const { return entry->first; }
    const Key* operator->() const { return &entry->first; }
    iterator& operator++() {
      ++entry;
      return *this;
    }
    iterator& operator--() {
      --entry;
      return *this;
    }
    iterator operator++(int) { return {entry++}; }
    iterator operator--(int) { return {entry--}; }
    bool operator==(const iterator& other) const { return entry == other.entry; }
    bool operator!=(const iterator& other) const { return entry != other.entry; }

    Iterator<typename Container::const_iterator> entry;
  };
  using const_iterator = iterator;

  BasicMap() {}
  // Of two entries with one key, the first is kept.
  BasicMap(Entries entries) { this->items_.insert(entries); }
  BasicMap(Less less) : Base(Container(Order<Key>(less))) {}
  BasicMap(Entries entries, Less less) : BasicMap(less) { this->items_.insert(entries); }

  bool containsKey(const Key& key) const { return this->items_.count(key) > 0; }
  Value get(const Key& key) const {
    auto found = this->items_.find(key);
    return found == this->items_.end() ? Value() : found->second;
  }
  Value& operator[](const Key& key) {
    auto [entry, isNew] = this->items_.try_emplace(key);
    this->changes_.count += isNew;
    return entry->second;
  }
  const Value& operator[](const Key& key) const {
    static const Value absent{};
    auto found = this->items_.find(key);
    return found == this->items_.end() ? absent : found->second;
  }
  void put(const Key& key, const Value& value) {
    this->changes_.count += this->items_.insert_or_assign(key, value).second;
  }
  void remove(const Key& key) { this->changing().erase(key); }

  Key firstKey() const {
    checkNotEmpty("firstKey", *this);
    return *begin();
  }
  Key lastKey() const {
    checkNotEmpty("lastKey", *this);
    return lastItem(this->items_).first;
  }
  Vector<Key> keys() const {
    Vector<Key> all;
    for (const auto& entry : this->items_) all.add(entry.first);
    return all;
  }
  Vector<Value> values() const {
    Vector<Value> all;
    for (const auto& entry : this->items_) all.add(entry.second);
    return all;
  }
  template <typename Function>
  void mapAll(Function function) const {
    for (const auto& [key, value] : this->items_) function(key, value);
  }

  BasicMap& putAll(const BasicMap& other) {
    for (const auto& [key, value] : other.items_) put(key, value);
    return *this;
  }
  // These two take an entry to be shared only if both its key and its value match.
  BasicMap& removeAll(const BasicMap& other) {
    for (const Key& key : other.keys()) {
      if (shares(key, other)) remove(key);
    }
    return *this;
  }
  BasicMap& retainAll(const BasicMap& other) {
    for (const Key& key : keys()) {
      if (!shares(key, other)) remove(key);
    }
    return *this;
  }

  BasicMap& operator+=(const BasicMap& other) { return putAll(other); }
  BasicMap& operator-=(const BasicMap& other) { return removeAll(other); }
  BasicMap& operator*=(const BasicMap& other) { return retainAll(other); }
  BasicMap operator+(const BasicMap& other) const { return BasicMap(*this) += other; }
  BasicMap operator-(const BasicMap& other) const { return BasicMap(*this) -= other; }
  BasicMap operator*(const BasicMap& other) const { return BasicMap(*this) *= other; }

  iterator begin() const { return {{this->items_.begin(), this->items_.end(), this->changes_}}; }
  iterator end() const { return {{this->items_.end(), this->items_.end(), this->changes_}}; }

  // By looking keys up, since they need not have ==.
  bool equals(const BasicMap& other) const {
    return this->size() == other.size() &&
           std::all_of(begin(), end(), [&](const Key& key) { return shares(key, other); });
  }
  int hash() const {
    int code = hashSeed();
    for (const auto& [key, value] : this->items_) {
      code = mixEntry(code, hashCode(key), hashCode(value), kSorted<Container>);
    }
    return code;
  }
  void readFrom(std::istream& in) {
    readInBraces<std::pair<Key, Value>>(in, *this,
                                        [&](const auto& entry) { put(entry.first, entry.second); });
  }

  // These four are from earlier versions of the library.
  void add(const Key& key, const Value& value) { put(key, value); }
  BasicMap& addAll(const BasicMap& other) { return putAll(other); }
  Key front() const { return firstKey(); }
  Key back() const { return lastKey(); }

 private:
  bool shares(const Key& key, const BasicMap& other) const {
    return containsKey(key) && other.containsKey(key) && get(key) == other.get(key);
  }
};

}  // namespace stand_in

template <typename Key, typename Value>
using Map = stand_in::BasicMap<std::map<Key, Value, stand_in::Order<Key>>>;

template <typename Container>
auto randomKey(const stand_in::BasicMap<Container>& map) {
  return randomElement(map);
}
