// Timer, a stopwatch that counts milliseconds.
#pragma once

#include <chrono>

class Timer {
 public:
  Timer(bool startNow = false) {
    if (startNow) start();
  }

  void start() {
    started_ = currentTimeMS();
    running_ = true;
  }
  long stop() {
    elapsed_ = running_ ? elapsed() : 0;
    running_ = false;
    return elapsed_;
  }
  long elapsed() const { return running_ ? currentTimeMS() - started_ : elapsed_; }
  bool isStarted() const { return running_; }

  static long currentTimeMS() {
    auto now = std::chrono::system_clock::now().time_since_epoch();
    return static_cast<long>(std::chrono::duration_cast<std::chrono::milliseconds>(now).count());
  }

 private:
  long started_ = 0;
  long elapsed_ = 0;
  bool running_ = false;
};
