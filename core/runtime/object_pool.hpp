// Keeps workspaces that are slow to set up between searches. Safe to share between threads.
#pragma once

#include <exception>
#include <memory>
#include <mutex>
#include <vector>

namespace bogglekit {

template <class T>
class ObjectPool {
 public:
  // One that goes back afterwards, unless an exception may have left it in disorder.
  class Lease {
   public:
    // The arguments are for making one, if none is idle.
    template <class... Arguments>
    explicit Lease(ObjectPool& pool, const Arguments&... arguments) : pool_(pool) {
      const std::lock_guard<std::mutex> lock(pool.mutex_);
      if (pool.idle_.empty()) pool.idle_.push_back(std::make_unique<T>(arguments...));
      object_ = std::move(pool.idle_.back());
      pool.idle_.pop_back();
    }

    ~Lease() {
      if (std::uncaught_exceptions() > exceptions_) return;
      const std::lock_guard<std::mutex> lock(pool_.mutex_);
      pool_.idle_.push_back(std::move(object_));
    }

    T* operator->() const { return object_.get(); }

   private:
    ObjectPool& pool_;
    const int exceptions_ = std::uncaught_exceptions();
    std::unique_ptr<T> object_;
  };

 private:
  std::mutex mutex_;
  std::vector<std::unique_ptr<T>> idle_;
};

}  // namespace bogglekit
