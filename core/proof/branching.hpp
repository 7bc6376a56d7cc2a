// Fixes one place after another, and drops each branch whose bound is below the threshold.
//
// While the bound is far above the threshold, the subtree of the digit that is fixed is merged with
// the terms that skip its place. That makes them agree on all their later digits, and so lowers
// the bound most, but it costs as much as the subtree is large.
//
// Nearer the threshold it walks instead. The state is then the edges that the digits so far have
// reached, and a table of the sum of their bounds by key. The bound is the sum of the largest entry
// in each row, so those edges agree on their next digit at least, and at no cost. The table also
// gives a bound for each digit before it is tried, which is the end of most of them.
#pragma once

#include <functional>

#include "proof/tree.hpp"

namespace bogglekit::proof {

using Digits = std::array<u8, kMaxPlaces>;

constexpr u32 kLargestWalk = 0x7FFF;  // of a bound, so that a table's entries fit in 15 bits

struct Branching {
  u32 places;
  Places allowed;                  // a bit for each digit
  std::vector<Places> symmetries;  // that map the class to itself, each as an order of its places
  u32 threshold;
  u32 merge_from;  // the least bound at which to merge, at most kLargestWalk + 1
  std::function<void(const Digits&)> on_candidate;
  std::vector<u32>* bounds;  // if not null, it gets every bound that is compared to the threshold
};

void branch(Tree& tree, Edge root, const Branching& branching, WorkCounter& work);

}  // namespace bogglekit::proof
