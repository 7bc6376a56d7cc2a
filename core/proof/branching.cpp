#include "proof/branching.hpp"

#include <algorithm>
#include <cstring>
#include <memory>
#include <utility>

namespace bogglekit::proof {
namespace {

constexpr u32 kKeys = kMaxPlaces * kDigits;
constexpr size_t kMaxReached = (size_t{1} << kMaxPlaces) * 2 * kDigits;

// Bounds summed by key, with the points at key 0.
class alignas(64) Table {
 public:
  u32 operator[](u32 key) const { return static_cast<u32>(sums_[key]); }
  void add(Edge edge) {
    sums_[edge.key()] = static_cast<Entry>((*this)[edge.key()] + edge.bound());
  }
  u32 take_points() { return static_cast<u32>(std::exchange(sums_[0], Entry{0})); }

  // Only the points and these rows are set.
  void set_sum(const Table& a, const Table& b, u32 rows) {
    for (size_t row = 0; row < rows; ++row) {
      Entry sums[kDigits];
      for (size_t i = 0; i < kDigits; ++i)
        sums[i] = static_cast<Entry>(a.sums_[row * kDigits + i] + b.sums_[row * kDigits + i]);
      std::memcpy(sums_ + row * kDigits, sums, sizeof sums);
    }
    sums_[0] = static_cast<Entry>(a.sums_[0] + b.sums_[0]);
  }

  u32 row_max(size_t row) const {
    Entry largest = 0;
    BOGGLEKIT_KEEP_LOOP  // so that it becomes vector instructions
        for (size_t i = 0; i < kDigits; ++i) largest = std::max(largest, sums_[row * kDigits + i]);
    return static_cast<u32>(largest);
  }

  u32 sum_of_row_maxima(u32 rows) const {
    u32 sum = 0;
    for (u32 row = 0; row < rows; ++row) sum += row_max(row);
    return sum;
  }

 private:
  // It is signed, since every x86 has an instruction for the maximum of signed 16-bit lanes.
  using Entry = std::int16_t;

  Entry sums_[kKeys];
};

// The state of a walk when it has come to a place.
struct Frame {
  Table table;
  u32 begin, end;     // of the edges that the last digit reached
  u32 latest[kKeys];  // the last edge reached with each key; 0 for none
  std::bitset<kKeys> has_sum;
  Table sums[kKeys];
};

class Brancher {
 public:
  Brancher(Tree& tree, const Branching& branching, WorkCounter& work)
      : tree_(tree), options_(branching), work_(work) {}

  void branch(Edge root, u32 place) {
    if (!may_reach(root.bound())) return;
    if (place == options_.places) return options_.on_candidate(digits_);
    root = tree_.written(root);
    Edge by_digit[kDigits] = {};
    u32 count = root.count();
    for (; count > 0; --count) {
      const Edge last = tree_.edges()[root.first() + count - 1];
      if (last.key() <= row_of(place) * kDigits) break;
      by_digit[last.key() % kDigits] = last;
    }
    const Edge skipping = tree_.part_of(root, count);
    const size_t size = tree_.size();
    for (u32 left = options_.allowed[place]; left != 0; left &= left - 1) {
      const Edge chosen = by_digit[lowest_bit(left)];
      const u32 bound = skipping.bound() + chosen.bound();
      if (!may_reach(bound) || !fix(place, lowest_bit(left))) continue;
      if (bound < options_.merge_from && place + 1 < options_.places) {
        start_walk(skipping, chosen, place + 1);
        continue;
      }
      const Edge merged = tree_.merge(skipping, chosen);
      work_.add(64 + 2 * (tree_.size() - size));
      branch(merged, place + 1);
      tree_.truncate(size);
    }
  }

 private:
  u32 row_of(u32 place) const { return options_.places - 1 - place; }

  bool may_reach(u32 bound) const {
    if (options_.bounds != nullptr) options_.bounds->push_back(bound);
    return bound >= options_.threshold;
  }

  // Of the boards that a symmetry turns into each other, only the first in order is searched.
  bool fix(u32 place, u32 digit) {
    digits_[place] = static_cast<u8>(digit);
    for (const Places& order : options_.symmetries) {
      u32 at = 0;
      while (at <= place && order[at] <= place && digits_[order[at]] == digits_[at]) ++at;
      if (at <= place && order[at] <= place && digits_[order[at]] < digits_[at]) return false;
    }
    return true;
  }

  // From two nodes, as if they were one.
  void start_walk(Edge first, Edge second, u32 place) {
    Frame& frame = frames_[place];
    frame.table = {};
    frame.begin = 1;
    std::fill_n(frame.latest, kKeys, 0);
    const u32 end = reach(second, reach(first, 1));
    add_edges(frame.table, &reached_[1], end - 1);
    enter(frame, end);
    const u32 points = frame.table.take_points();
    walk(place, points, frame.table.sum_of_row_maxima(row_of(place)));
  }

  // `later` is the sum of the largest entries for the places after this one.
  void walk(u32 place, u32 points, u32 later) {
    const Frame& frame = frames_[place];
    const u32 row = row_of(place);
    u32 viable = 0;
    for (u32 left = options_.allowed[place]; left != 0; left &= left - 1) {
      const u32 digit = lowest_bit(left);
      viable |= u32{may_reach(points + frame.table[row * kDigits + digit] + later)} << digit;
    }
    for (; viable != 0; viable &= viable - 1) {
      if (!fix(place, lowest_bit(viable))) continue;
      if (row == 0)
        options_.on_candidate(digits_);
      else
        try_key(place, row * kDigits + lowest_bit(viable), points);
    }
  }

  BOGGLEKIT_INLINE void try_key(u32 place, u32 key, u32 points) {
    const Frame& frame = frames_[place];
    Frame& next = frames_[place + 1];
    const u32 row = row_of(place);
    u32 at = frame.latest[key], newest = 0;
    for (; at >= frame.begin; at = earlier_[at]) newest += reached_[at].bound();
    next.table.set_sum(frame.table, sum_of_nodes(place, at), row);
    points += next.table.take_points();
    work_.add(64);
    if (!may_reach(points + newest + next.table.sum_of_row_maxima(row))) return;

    u32 end = frame.end;
    for (at = frame.latest[key]; at >= frame.begin; at = earlier_[at])
      end = reach(reached_[at], end);
    add_edges(next.table, &reached_[frame.end], end - frame.end);
    points += next.table.take_points();
    const u32 later = next.table.sum_of_row_maxima(row - 1);
    if (!may_reach(points + next.table.row_max(row - 1) + later)) return;

    if (row - 1 != 0) {
      for (; at != 0; at = earlier_[at]) end = reach(reached_[at], end);
      std::copy(frame.latest, frame.latest + row * kDigits, next.latest);
      next.begin = frame.end;
      enter(next, end);
    }
    walk(place + 1, points, later);
  }

  // The table for the nodes of an edge and of all the earlier edges with its key. They were reached
  // before this place, so it serves every branch since then, and is kept with their frame.
  const Table& sum_of_nodes(u32 place, u32 at) {
    if (at == 0) return empty_table_;
    while (at < frames_[place].begin) --place;
    Frame& frame = frames_[place];
    const u32 key = reached_[at].key();
    Table& sum = frame.sums[key];
    if (frame.has_sum[key]) return sum;
    frame.has_sum[key] = true;
    u32 older = at;
    while (older >= frame.begin) older = earlier_[older];
    sum.set_sum(empty_table_, sum_of_nodes(place, older), key / kDigits);
    for (; at != older; at = earlier_[at]) add_node(sum, reached_[at]);
    return sum;
  }

  void add_node(Table& table, Edge node) const {
    if (node.is_tail()) return table.add(node.along_tail());
    add_edges(table, tree_.edges() + node.first(), node.count());
  }

  static void add_edges(Table& table, const Edge* edges, size_t count) {
    for (size_t at = 0; at < count; ++at) table.add(edges[at]);
  }

  // Links each of a frame's own edges to the one before it with the same key.
  void enter(Frame& frame, u32 end) {
    frame.end = end;
    frame.has_sum.reset();
    const Edge* const edges = reached_.get();
    u32* const earlier = earlier_.get();
    for (u32 at = frame.begin; at < end; ++at)
      earlier[at] = std::exchange(frame.latest[edges[at].key()], at);
  }

  // Puts a node's edges after those reached so far. Most nodes take one copy of a fixed size.
  BOGGLEKIT_INLINE u32 reach(Edge node, u32 end) {
    if (node.is_tail()) {
      reached_[end] = node.along_tail();
      return end + 1;
    }
    const Edge* const edges = tree_.edges() + node.first();
    u32 done = 0;
    do {
      std::memcpy(&reached_[end + done], edges + done, Tree::kSlack * sizeof(Edge));
    } while ((done += Tree::kSlack) < node.count());
    return end + node.count();
  }

  Tree& tree_;
  const Branching& options_;
  WorkCounter& work_;
  Digits digits_{};
  const Table empty_table_{};
  const std::unique_ptr<Frame[]> frames_{new Frame[kMaxPlaces + 1]};  // by place
  // A node is reached for each set of the places that are fixed, so they have under 2^16 times
  // 30 edges in all. The memory is untouched until it is used.
  const std::unique_ptr<Edge[]> reached_{new Edge[kMaxReached]};
  const std::unique_ptr<u32[]> earlier_{new u32[kMaxReached]};  // the edge before with its key
};

}  // namespace

void branch(Tree& tree, Edge root, const Branching& branching, WorkCounter& work) {
  std::make_unique<Brancher>(tree, branching, work)->branch(root, 0);
}

}  // namespace bogglekit::proof
