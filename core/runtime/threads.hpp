// Runs one task on several threads.
#pragma once

#include <exception>
#include <future>
#include <mutex>
#include <system_error>
#include <vector>

#include "runtime/deadline.hpp"

namespace bogglekit {

// The calling thread is one of them. The first exception stops the others and is thrown again
// here. The task must draw its work from a common pile, since fewer threads may start than asked.
template <class Task>
void run_on_threads(size_t threads, Deadline& deadline, const Task& task) {
  if (threads <= 1) return task();
  std::exception_ptr failure;
  std::once_flag first;
  const auto guarded = [&](const auto& action) {
    try {
      action();
    } catch (...) {
      std::call_once(first, [&] { failure = std::current_exception(); });
      deadline.stop();
    }
  };
  std::vector<std::future<void>> workers;
  workers.reserve(threads - 1);
  try {
    while (workers.size() + 1 < threads) {
      workers.push_back(std::async(std::launch::async, [&] { guarded(task); }));
    }
  } catch (const std::system_error&) {  // the system has no more threads to give
  }
  guarded(task);
  for (const auto& worker : workers) {
    while (worker.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
      guarded([&] { deadline.check(); });
    }
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace bogglekit
