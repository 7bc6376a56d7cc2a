// What one thread writes while it searches.
#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "missing_words.hpp"
#include "small_boards.hpp"
#include "tally.hpp"

namespace bogglekit {

// Each part is as large as the trie and slow to set up, so it is made only when needed.
class Desk {
 public:
  explicit Desk(const Trie& trie) : trie_(trie) {}

  WordQueues queues;
  Tally& tally() { return tally_ ? *tally_ : tally_.emplace(trie_); }
  MissingWords& missing() { return missing_ ? *missing_ : missing_.emplace(trie_); }

 private:
  const Trie& trie_;
  std::optional<Tally> tally_;
  std::optional<MissingWords> missing_;
};

// Keeps desks between searches. Safe to share between threads.
class Desks {
 public:
  explicit Desks(const Trie& trie) : trie_(trie) {}

  // A desk that goes back afterwards, unless an exception may have left it in disorder.
  class Loan {
   public:
    explicit Loan(Desks& desks) : desks_(desks) {
      const std::lock_guard<std::mutex> lock(desks.mutex_);
      if (desks.idle_.empty()) desks.idle_.push_back(std::make_unique<Desk>(desks.trie_));
      desk_ = std::move(desks.idle_.back());
      desks.idle_.pop_back();
    }

    ~Loan() {
      if (std::uncaught_exceptions() > exceptions_) return;
      const std::lock_guard<std::mutex> lock(desks_.mutex_);
      desks_.idle_.push_back(std::move(desk_));
    }

    Desk* operator->() const { return desk_.get(); }

   private:
    Desks& desks_;
    const int exceptions_ = std::uncaught_exceptions();
    std::unique_ptr<Desk> desk_;
  };

  Loan borrow() { return Loan(*this); }

 private:
  const Trie& trie_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Desk>> idle_;
};

}  // namespace bogglekit
