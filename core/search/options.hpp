// How to run a search: on which engine, on how many threads, and until when.
#pragma once

#include <atomic>

#include "runtime/deadline.hpp"
#include "search/engine.hpp"

namespace bogglekit {

constexpr size_t kQueueSize = 1 << 17;

// How many times the hard-word search has run, by its answer. Tests use it to see that they reach
// that search.
struct HardWordCounts {
  std::atomic<size_t> found{0}, absent{0};
};

struct SearchOptions {
  const Engine& engine;
  Deadline& deadline;
  size_t threads = 1;
  size_t queue_size = kQueueSize;  // steps that a search may take before one that prunes more does
  HardWordCounts* hard_word_counts = nullptr;  // updated, if not null
};

}  // namespace bogglekit
