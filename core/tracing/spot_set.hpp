// A set of a field's spots, as bits. It stores only the stretch between its first and last spot,
// so a small patch of a huge board is cheap.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "../field.hpp"

namespace bogglekit {

class SpotSet {
 public:
  SpotSet() = default;

  // The spots must be in order.
  explicit SpotSet(const std::vector<Spot>& spots) {
    if (spots.empty()) return;
    first_ = spots.front() / 64;
    words_.resize(spots.back() / 64 + 1 - first_);
    for (const Spot spot : spots) words_[spot / 64 - first_] |= bit(spot % 64);
  }

  bool empty() const { return words_.empty(); }
  size_t words() const { return words_.size(); }
  bool has(Spot spot) const { return (word(spot / 64) >> spot % 64 & 1) != 0; }

  // The first spot that is not among these bits, or 0, which is a wall.
  Spot first_not_in(const std::vector<u64>& bits) const {
    for (size_t i = first_; i < last(); ++i) {
      if (const u64 rest = word(i) & ~bits[i]) return static_cast<Spot>(64 * i + lowest_bit(rest));
    }
    return 0;
  }

  template <class Visit>
  void for_each(const Visit& visit) const {
    for (size_t i = 0; i < words_.size(); ++i) {
      for (u64 rest = words_[i]; rest != 0; rest &= rest - 1) {
        visit(static_cast<Spot>(64 * (first_ + i) + lowest_bit(rest)));
      }
    }
  }

  // The spots of both sets that are not among the bits of `used`, which covers the whole field.
  SpotSet common(const SpotSet& other, const std::vector<u64>& used) const {
    return make(std::max(first_, other.first_), std::min(last(), other.last()),
                [&](size_t i) { return word(i) & other.word(i) & ~used[i]; });
  }

  void add(SpotSet other) {
    if (other.empty()) return;
    if (empty()) return void(*this = std::move(other));
    *this = make(std::min(first_, other.first_), std::max(last(), other.last()),
                 [&](size_t i) { return word(i) | other.word(i); });
  }

  // Every spot next to one of these, walls too.
  SpotSet neighbours(const Field& field) const {
    if (empty()) return {};
    const size_t stride = field.stride(), reach = stride / 64 + 2;
    const auto beside = [&](size_t i) { return window(64 * i - 1) | window(64 * i + 1); };
    const SpotSet wide = !field.diagonals() ? *this
                                            : make(first_ - (first_ > 0), last() + 1,
                                                   [&](size_t i) { return beside(i) | word(i); });
    return make(first_ - std::min(first_, reach), last() + reach, [&](size_t i) {
      return beside(i) | wide.window(64 * i - stride) | wide.window(64 * i + stride);
    });
  }

  void append_to(std::string& key) const {
    key.append(reinterpret_cast<const char*>(&first_), sizeof first_);
    key.append(reinterpret_cast<const char*>(words_.data()), words_.size() * sizeof(u64));
  }

 private:
  template <class Word>
  static SpotSet make(size_t first, size_t last, const Word& word) {
    while (first < last && word(first) == 0) ++first;
    while (first < last && word(last - 1) == 0) --last;
    SpotSet set;
    if (first >= last) return set;
    set.first_ = first;
    set.words_.resize(last - first);
    for (size_t i = first; i < last; ++i) set.words_[i - first] = word(i);
    return set;
  }

  size_t last() const { return first_ + words_.size(); }
  u64 word(size_t i) const { return i - first_ < words_.size() ? words_[i - first_] : 0; }

  // The 64 bits from this position on. It may have wrapped below zero.
  u64 window(size_t at) const {
    return word(at / 64) >> at % 64 | word((at + 64) / 64) << 1 << (63 - at % 64);
  }

  size_t first_ = 0;
  std::vector<u64> words_;
};

}  // namespace bogglekit
