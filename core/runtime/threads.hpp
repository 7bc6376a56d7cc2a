// Runs one task on several threads.
#pragma once

#include <exception>
#include <future>
#include <mutex>
#include <system_error>
#include <thread>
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
  // Not std::async: in libc++, it waits for ever for a thread that could not start.
  struct Worker {
    std::thread thread;
    std::future<void> done;
  };
  std::vector<Worker> workers;
  workers.reserve(threads - 1);
  guarded([&] {
    try {
      for (size_t number = 1; number < threads; ++number) {
        std::packaged_task<void()> work([&, number] { guarded([&] { task(number); }); });
        std::future<void> done = work.get_future();
        workers.push_back({std::thread(std::move(work)), std::move(done)});
      }
    } catch (const std::system_error&) {  // the system has no more threads to give
    }
    task(size_t{0});
  });
  for (Worker& worker : workers) {
    while (worker.done.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
      guarded([&] { deadline.check(); });
    }
    worker.thread.join();
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace bogglekit
