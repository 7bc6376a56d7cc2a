// Ends a search early: when its time is up, or when the caller says so.
#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <thread>

#include "runtime/bits.hpp"

namespace bogglekit {

struct OutOfTime {};
struct Stopped {};  // by another thread, which holds the reason

// Shared by all the threads of a search.
class Deadline {
 public:
  // `poll` is called now and then, only on the thread that made the deadline, and may throw.
  Deadline(double seconds, std::function<void()> poll)
      : seconds_(seconds), poll_(std::move(poll)) {}

  void stop() { stopped_ = true; }

  void check() {
    if (stopped_) throw Stopped{};
    const double now = std::chrono::duration<double>(Clock::now() - start_).count();
    if (now > seconds_) throw OutOfTime{};
    if (std::this_thread::get_id() == owner_ && now > next_poll_) {
      next_poll_ = now + kPollSeconds;
      poll_();
    }
  }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr double kFirstPollSeconds = 0.005;  // as long as Python lets a thread run
  static constexpr double kPollSeconds = 0.1;

  const Clock::time_point start_ = Clock::now();
  const std::thread::id owner_ = std::this_thread::get_id();
  const double seconds_;
  const std::function<void()> poll_;
  double next_poll_ = kFirstPollSeconds;
  std::atomic<bool> stopped_{false};
};

// One thread's count of its work, in steps of a few nanoseconds. It checks the deadline as it goes.
class WorkCounter {
 public:
  explicit WorkCounter(Deadline& deadline) : deadline_(deadline) {}

  void add(size_t steps) {
    total_ += steps;
    if (total_ < next_check_) return;
    next_check_ = total_ + kStepsPerCheck;
    deadline_.check();
  }

  u64 total() const { return total_; }

 private:
  static constexpr u64 kStepsPerCheck = 1 << 16;

  Deadline& deadline_;
  u64 total_ = 0, next_check_ = kStepsPerCheck;
};

}  // namespace bogglekit
