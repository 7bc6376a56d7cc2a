// How to run a search: on which engine, on how many threads, and until when.
#pragma once

#include "runtime/deadline.hpp"
#include "search/engine.hpp"

namespace bogglekit {

constexpr size_t kQueueSize = 1 << 17;

struct SearchOptions {
  const Engine& engine;
  Deadline& deadline;
  size_t threads = 1;
  size_t queue_size = kQueueSize;  // steps that a search may take before one that prunes more does
};

}  // namespace bogglekit
