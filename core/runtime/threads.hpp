// Runs one task on several threads.
#pragma once

#include <exception>
#include <future>
#include <mutex>
#include <system_error>
#include <vector>

#include "runtime/deadline.hpp"

namespace bogglekit {

// Calls task(number) on each thread, where the calling thread is number 0. The first exception
// stops the others and is rethrown here. Fewer threads may start than were asked for, so the task
// must take its work from a shared queue.
template <class Task>
void run_on_threads(size_t threads, Deadline& deadline, const Task& task) {
  if (threads <= 1) return task(size_t{0});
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
    for (size_t number = 1; number < threads; ++number) {
      workers.push_back(
          std::async(std::launch::async, [&, number] { guarded([&] { task(number); }); }));
    }
  } catch (const std::system_error&) {  // the system has no more threads to give
  }
  guarded([&] { task(size_t{0}); });
  for (const auto& worker : workers) {
    while (worker.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
      guarded([&] { deadline.check(); });
    }
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace bogglekit
