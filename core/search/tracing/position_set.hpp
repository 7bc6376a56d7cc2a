// A set of a padded board's positions, as blocks of 64 bits. It stores only the stretch between its
// first and last position, so a small patch of a huge board is cheap.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "search/padded_board.hpp"

namespace bogglekit {

class PositionSet {
 public:
  PositionSet() = default;

  // The positions must be in order.
  explicit PositionSet(const std::vector<Position>& positions) {
    if (positions.empty()) return;
    first_ = positions.front() / 64;
    blocks_.resize(positions.back() / 64 + 1 - first_);
    for (const Position position : positions) blocks_[position / 64 - first_] |= bit(position % 64);
  }

  bool empty() const { return blocks_.empty(); }
  size_t blocks() const { return blocks_.size(); }
  bool has(Position position) const { return (block(position / 64) >> position % 64 & 1) != 0; }

  // The first position that is not among these bits, or 0, which is a wall.
  Position first_not_in(const std::vector<u64>& bits) const {
    for (size_t i = first_; i < end(); ++i) {
      if (const u64 rest = block(i) & ~bits[i])
        return static_cast<Position>(64 * i + lowest_bit(rest));
    }
    return 0;
  }

  template <class Visit>
  void for_each(const Visit& visit) const {
    for (size_t i = 0; i < blocks_.size(); ++i) {
      for (u64 rest = blocks_[i]; rest != 0; rest &= rest - 1) {
        visit(static_cast<Position>(64 * (first_ + i) + lowest_bit(rest)));
      }
    }
  }

  // The positions of both sets that are not among the bits of `used`, which covers the whole padded
  // board.
  PositionSet common(const PositionSet& other, const std::vector<u64>& used) const {
    return make(std::max(first_, other.first_), std::min(end(), other.end()),
                [&](size_t i) { return block(i) & other.block(i) & ~used[i]; });
  }

  PositionSet without(const std::vector<u64>& used) const { return common(*this, used); }

  void add(PositionSet other) {
    if (other.empty()) return;
    if (empty()) return void(*this = std::move(other));
    *this = make(std::min(first_, other.first_), std::max(end(), other.end()),
                 [&](size_t i) { return block(i) | other.block(i); });
  }

  // Every position next to one of these, walls too.
  PositionSet neighbours(const PaddedBoard& padded_board) const {
    if (empty()) return {};
    const size_t stride = padded_board.stride(), reach = stride / 64 + 2;
    const auto beside = [&](size_t i) { return window(64 * i - 1) | window(64 * i + 1); };
    const PositionSet wide =
        !padded_board.diagonals() ? *this : make(first_ - (first_ > 0), end() + 1, [&](size_t i) {
          return beside(i) | block(i);
        });
    return make(first_ - std::min(first_, reach), end() + reach, [&](size_t i) {
      return beside(i) | wide.window(64 * i - stride) | wide.window(64 * i + stride);
    });
  }

  void append_to(std::string& key) const {
    key.append(reinterpret_cast<const char*>(&first_), sizeof first_);
    key.append(reinterpret_cast<const char*>(blocks_.data()), blocks_.size() * sizeof(u64));
  }

 private:
  template <class Block>
  static PositionSet make(size_t first, size_t end, const Block& block) {
    while (first < end && block(first) == 0) ++first;
    while (first < end && block(end - 1) == 0) --end;
    PositionSet set;
    if (first >= end) return set;
    set.first_ = first;
    set.blocks_.resize(end - first);
    for (size_t i = first; i < end; ++i) set.blocks_[i - first] = block(i);
    return set;
  }

  size_t end() const { return first_ + blocks_.size(); }
  u64 block(size_t i) const { return i - first_ < blocks_.size() ? blocks_[i - first_] : 0; }

  // The 64 bits from this position on. It may have wrapped below zero.
  u64 window(size_t at) const {
    return block(at / 64) >> at % 64 | block((at + 64) / 64) << 1 << (63 - at % 64);
  }

  size_t first_ = 0;
  std::vector<u64> blocks_;
};

}  // namespace bogglekit
