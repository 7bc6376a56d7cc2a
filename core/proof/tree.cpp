#include "proof/tree.hpp"

#include <algorithm>
#include <utility>

namespace bogglekit::proof {
namespace {

constexpr u64 kTailDigits = 0xFFFFFFFF;
constexpr size_t kTermsPerCheck = 1024;  // between checks that there is room for their edges
constexpr size_t kFewTerms = 200;

u32 clamped(u32 bound) { return std::min(bound, kLargestBound); }

// The bound of a node, from its edges in order.
class BoundSum {
 public:
  void add(Edge edge) {
    const u32 row = (edge.key() + kDigits - 1) / kDigits;  // the points have one to themselves
    const u32 same = 0u - (row == row_);
    total_ += most_ & ~same;
    most_ = std::max<u32>(most_ & same, edge.bound());
    row_ = row;
  }
  u32 bound() const { return clamped(total_ + most_); }

 private:
  u32 total_ = 0, most_ = 0, row_ = 0;
};

// The lowest bit of each digit that is not 0.
u64 digits_in_use(u64 key) {
  key |= key >> 2;
  return (key | key >> 1) & 0x1111111111111111;
}

// Sorts by the top bits, a few at a time from the last, and returns the buffer that has the result.
template <u32 kPasses, u32 kBits>
u64* sort_by_top_bits(u64* terms, u64* spare, size_t count) {
  if (count < kFewTerms) {
    std::sort(terms, terms + count);
    return terms;
  }
  static constexpr u32 kBins = 1 << kBits;
  const auto bin = [](u64 term, u32 pass) {
    return term >> (64 - kBits * (pass + 1)) & (kBins - 1);
  };
  u32 starts[kPasses][kBins] = {};
  for (size_t at = 0; at < count; ++at) {
    const u64 term = terms[at];
    BOGGLEKIT_UNROLL
    for (u32 pass = 0; pass < kPasses; ++pass) ++starts[pass][bin(term, pass)];
  }
  BOGGLEKIT_UNROLL
  for (u32 done = 0; done < kPasses; ++done) {
    const u32 pass = kPasses - 1 - done;
    u32* const next = starts[pass];
    for (u32 at = 0, start = 0; at < kBins; ++at) start += std::exchange(next[at], start);
    for (size_t at = 0; at < count; ++at) {
      const u64 term = terms[at];
      spare[next[bin(term, pass)]++] = term;
    }
    std::swap(terms, spare);
  }
  return terms;
}

// For the digits of all the places but the first two.
using Sort = u64* (*)(u64* terms, u64* spare, size_t count);
Sort sort_for(u32 places) {
  if (places <= 9) return sort_by_top_bits<3, 10>;
  if (places <= 12) return sort_by_top_bits<4, 10>;
  return sort_by_top_bits<6, 10>;
}

}  // namespace

// Takes the terms in sorted order, each key once. The nodes that the latest term shares with the
// next are open, and their edges so far wait on a stack.
class Tree::Builder {
 public:
  static constexpr size_t kMaxWaiting = kMaxPlaces * kMaxPlaces * kDigits;

  explicit Builder(Tree& tree) : tree_(tree) {}

  // `next` is the key that follows, or the complement of this one if none does.
  BOGGLEKIT_INLINE void add(u64 key, u32 points, u64 next) {
    Edge* const edges = tree_.edges_.data();
    u32 size = static_cast<u32>(tree_.size_), waiting = waiting_;
    const u32 rows_before = rows_, rows_after = highest_bit(key ^ next) / 4 + 1;  // that differ
    const u64 used = digits_in_use(key);
    const u64 own = ~u64{0} >> (64 - 4 * std::min(rows_before, rows_after));
    // Nodes may open at the rows that differ from the last term's. Those below 0 are never read.
    for (u32 i = 0; i < kMaxPlaces; ++i) starts_[rows_before + i] = static_cast<u16>(waiting);

    // The term's first pair of its own is an edge of an open node. The others hang below it.
    const u32 top = highest_bit((used & own) | 1);
    const u64 below = bit(top) - 1;
    Edge edge = Edge::tail(points, static_cast<u32>(key & below));
    for (u64 left = used & below & ~kTailDigits; left != 0; left &= left - 1) {
      edges[size] = edge.keyed(key_at(key, lowest_bit(left)));
      edge = {points, 1, size++};
    }
    stack_[waiting++] = edge.keyed(key_at(key & own, top));

    for (u64 left = used & ~own & ~u64{0} >> (64 - 4 * rows_after); left != 0; left &= left - 1) {
      const u32 start = starts_[kMaxPlaces + lowest_bit(left) / 4];
      edge = close(edges, size, start, waiting);
      size += edge.count();
      stack_[start] = edge.keyed(key_at(key, lowest_bit(left)));
      waiting = start + 1;
    }
    tree_.size_ = size;
    waiting_ = waiting;
    rows_ = rows_after;
  }

  Edge root() {
    tree_.make_room(waiting_);
    const Edge edge = close(tree_.edges_.data(), static_cast<u32>(tree_.size_), 0, waiting_);
    tree_.size_ += edge.count();
    return edge;
  }

 private:
  static u32 key_at(u64 key, u32 shift) { return 4 * shift + (key >> shift & 15); }

  BOGGLEKIT_INLINE Edge close(Edge* edges, u32 at, u32 start, u32 end) const {
    BoundSum sum;
    for (u32 i = start; i < end; ++i) sum.add(edges[at + i - start] = stack_[i]);
    return {sum.bound(), end - start, at};
  }

  Tree& tree_;
  Edge stack_[kMaxWaiting];
  u16 starts_[2 * kMaxPlaces] = {};  // on the stack, of the node that is open at each row, plus 16
  u32 waiting_ = 0, rows_ = kMaxPlaces;
};

Edge Tree::build(Terms& terms, u32 places, const Values& values, WorkCounter& work) {
  size_ = 0;
  make_room(terms.size);
  sorted_.make_room(terms.size + 1, 0);

  // The first two places part the terms into piles that fit in a cache, and make room for the tag.
  size_t ends[256] = {};
  u64* const keys = terms.keys.data();
  for (size_t at = 0; at < terms.size; ++at) ++ends[keys[at] >> 56];
  for (size_t bin = 0, start = 0; bin < 256; ++bin) start += std::exchange(ends[bin], start);
  u64* const sorted = sorted_.data();
  const u8* const tags = terms.tags.data();
  for (size_t at = 0, size = terms.size; at < size; ++at)
    sorted[ends[keys[at] >> 56]++] = keys[at] << 8 | tags[at];

  Builder builder(*this);
  u64 key = 0;
  u64 points = 0;
  u32 ranks = 0;
  for (size_t bin = 0, start = 0; bin < 256; start = ends[bin++]) {
    const size_t count = ends[bin] - start;
    const u64* const run = sort_for(places)(sorted + start, keys, count);
    for (size_t at = 0; at < count; ++at) {
      if (at % kTermsPerCheck == 0)
        make_room(kTermsPerCheck * kMaxPlaces + 2 * Builder::kMaxWaiting);
      const u64 next = (u64{bin} << 56 | run[at] >> 8) >> shift_of(places - 1);
      if (next != key) {
        if (key != 0)
          builder.add(key, static_cast<u32>(std::min<u64>(points, kLargestBound)), next);
        key = next;
        points = ranks = 0;
      }
      const u32 rank = 1u << (run[at] & 255) / kValues;
      points += ((ranks & rank) == 0) * u64{values[run[at] % kValues]};
      ranks |= rank & ~(1u << kUnranked);
    }
    work.add(8 * count);
  }
  if (key != 0) builder.add(key, static_cast<u32>(std::min<u64>(points, kLargestBound)), ~key);
  return builder.root();
}

Edge Tree::part_of(Edge node, u32 count) const {
  BoundSum sum;
  for (u32 at = 0; at < count; ++at) sum.add(edges_[node.first() + at]);
  return {sum.bound(), count, count == 0 ? 0 : node.first()};  // no edges make an empty tail
}

Edge Tree::written(Edge node) {
  if (!node.is_tail()) return node;
  make_room(1);
  edges_[size_] = node.along_tail();
  return {node.bound(), 1, static_cast<u32>(size_++)};
}

// The edges stay where they are while it works, so it gives up if they have too little room.
class Tree::Merger {
 public:
  struct Full {};

  explicit Merger(Tree& tree)
      : edges_(tree.edges_.data()),
        free_(edges_ + tree.size_),
        end_(edges_ + std::min(tree.edges_.capacity() - kSlack, kMaxEdges)) {}

  size_t size() const { return static_cast<size_t>(free_ - edges_); }

  BOGGLEKIT_INLINE Edge merge(Edge first, Edge second) {
    if ((first.count() | second.count() | (first.first() ^ second.first())) == 0)
      return Edge::tail(clamped(first.bound() + second.bound()), first.first());
    return merge_nodes(first, second);
  }

 private:
  Edge merge_nodes(Edge first, Edge second) {
    const Edge tails[2] = {first.along_tail(), second.along_tail()};
    const Edge* a = first.is_tail() ? tails : edges_ + first.first();
    const Edge* b = second.is_tail() ? tails + 1 : edges_ + second.first();
    const u32 a_count = std::max(first.count(), 1u), b_count = std::max(second.count(), 1u);
    const Edge *const a_end = a + a_count, *const b_end = b + b_count;
    Edge* const start = free_;
    Edge* out = start;
    if (static_cast<size_t>(end_ - free_) < a_count + b_count) throw Full{};
    free_ += a_count + b_count;
    BoundSum sum;
    do {
      const Edge x = *a, y = *b;
      Edge edge = x.key() < y.key() ? x : y;
      if (x.key() == y.key()) edge = merge(x, y).keyed(x.key());
      a += x.key() <= y.key();
      b += y.key() <= x.key();
      sum.add(*out++ = edge);
    } while (a != a_end && b != b_end);
    for (const Edge *at = a != a_end ? a : b, *end = a != a_end ? a_end : b_end; at != end; ++at)
      sum.add(*out++ = *at);
    return {sum.bound(), static_cast<u32>(out - start), static_cast<u32>(start - edges_)};
  }

  Edge* const edges_;
  Edge* free_;
  const Edge* const end_;
};

Edge Tree::merge(Edge first, Edge second) {
  for (;;) {
    Merger merger(*this);
    try {
      const Edge merged = merger.merge(first, second);
      size_ = merger.size();
      return merged;
    } catch (const Merger::Full&) {
      make_room(edges_.capacity() - size_);
    }
  }
}

}  // namespace bogglekit::proof
