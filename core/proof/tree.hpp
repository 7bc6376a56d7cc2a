// The terms of a class as a tree, whose root bounds the score of every board in the class.
//
// A term is filed under its pairs of place and digit, in order. A node is a run of edges, one for
// each pair that comes next in some term. A board takes at most one digit at a place, so a node's
// bound is the sum, over places, of the largest bound among that place's edges.
//
// An edge's key is the row of its place, counted from the last, and then its digit. The points of
// the terms that end at a node are one more edge, with key 0. A node's keys ascend.
//
// Most nodes have only one term below them. If that needs only the last 8 places, its digits are
// kept in the edge as a tail, and those nodes are never written.
#pragma once

#include <new>

#include "proof/terms.hpp"

namespace bogglekit::proof {

// Bounds saturate here. That is safe, since such a bound only has to be above the threshold.
constexpr u32 kLargestBound = 0xFFFF;

// One 64-bit word, since a CPU stalls on reading whole what it has just written in parts.
class Edge {
 public:
  Edge() = default;
  Edge(u32 bound, u32 count, u32 first) : bits_(u64{first} << 32 | bound << 16 | count << 8) {}
  static Edge tail(u32 points, u32 digits) { return {points, 0, digits}; }

  u32 key() const { return bits_ & 0xFF; }
  u32 bound() const { return static_cast<u32>(bits_) >> 16; }
  u32 count() const { return bits_ >> 8 & 0xFF; }  // of the edges of its node; 0 for a tail
  u32 first() const { return static_cast<u32>(bits_ >> 32); }
  bool is_tail() const { return count() == 0; }

  // The one edge of the node that a tail stands for.
  Edge along_tail() const {
    const u32 digits = first(), shift = highest_bit(digits | 1) & ~3u;
    return tail(bound(), digits & ((1u << shift) - 1)).keyed(4 * shift + (digits >> shift));
  }

  // For an edge that has no key yet.
  Edge keyed(u32 key) const {
    Edge edge = *this;
    edge.bits_ |= key;
    return edge;
  }

 private:
  u64 bits_;
};

using Values = std::array<u16, kValues>;

class Tree {
 public:
  static constexpr size_t kSlack = 8;  // edges past the last that may be read

  // Returns the root. The terms are used up.
  Edge build(Terms& terms, u32 places, const Values& values, WorkCounter& work);

  // The node that has the terms of both. It shares all that it can with them.
  Edge merge(Edge first, Edge second);

  // The same node, with its edges written out if it was a tail.
  Edge written(Edge node);

  // A node of only the first few edges of one that is written.
  Edge part_of(Edge node, u32 count) const;

  const Edge* edges() const { return edges_.data(); }

  // Nodes are dropped in the reverse of the order that they were made in.
  size_t size() const { return size_; }
  void truncate(size_t size) { size_ = size; }

 private:
  class Builder;
  class Merger;

  static constexpr size_t kMaxEdges = 0xFFFF0000;

  void make_room(size_t edges) {
    if (size_ + edges > kMaxEdges) throw std::bad_alloc();
    edges_.make_room(size_ + edges + kSlack, size_);
  }

  GrowingBuffer<Edge> edges_;
  GrowingBuffer<u64> sorted_;
  size_t size_ = 0;
};

}  // namespace bogglekit::proof
