// Lexicon, a word list that ignores case and answers for prefixes. Its words are of a to z alone.
#pragma once

#include <memory>

#include "set.h"
#include "strlib.h"

class Lexicon : public stand_in::Operators<Lexicon> {
  using Words = std::set<std::string>;

 public:
  static constexpr char kName[] = "Lexicon";

  using value_type = std::string;
  using iterator = stand_in::Iterator<Words::const_iterator>;
  using const_iterator = iterator;

  Lexicon() = default;
  Lexicon(const std::string& filename) { addWordsFromFile(filename); }
  Lexicon(std::istream& input) { addWordsFromFile(input); }
  Lexicon(std::initializer_list<std::string> words) {
    for (const std::string& word : words) add(word);
  }
  // Declared so that a move copies too, and leaves no lexicon without its words.
  Lexicon(const Lexicon&) = default;
  Lexicon& operator=(const Lexicon&) = default;

  int size() const { return static_cast<int>(words_->size()); }
  bool isEmpty() const { return words_->empty(); }
  bool contains(const std::string& word) const { return words_->count(toLowerCase(word)) > 0; }
  bool containsPrefix(const std::string& prefix) const {
    std::string lower = toLowerCase(prefix);
    auto next = words_->lower_bound(lower);
    return lower.empty() || (next != words_->end() && startsWith(*next, lower));
  }
  bool isSubsetOf(const Lexicon& other) const {
    for (const std::string& word : *words_) {
      if (!other.contains(word)) return false;
    }
    return true;
  }
  bool isSupersetOf(const Lexicon& other) const { return other.isSubsetOf(*this); }
  bool containsAll(const Lexicon& other) const { return isSupersetOf(other); }
  std::string first() const {
    stand_in::checkNotEmpty("first", *this);
    return *begin();
  }
  std::string last() const {
    stand_in::checkNotEmpty("last", *this);
    return *words_->rbegin();
  }
  std::string front() const { return first(); }
  std::string back() const { return last(); }

  // These three return whether the lexicon changed.
  bool add(const std::string& word) {
    std::string lower = toLowerCase(word);
    return isWord(lower) && !contains(lower) && ownWords().insert(lower).second;
  }
  bool remove(const std::string& word) {
    return contains(word) && ownWords().erase(toLowerCase(word)) > 0;
  }
  bool removePrefix(const std::string& prefix) {
    if (isEmpty() || !containsPrefix(prefix)) return false;
    std::string lower = toLowerCase(prefix);
    Words& words = ownWords();
    auto at = words.lower_bound(lower);
    while (at != words.end() && startsWith(*at, lower)) at = words.erase(at);
    return true;
  }
  void insert(const std::string& word) { add(word); }
  void clear() { *this = Lexicon(); }

  void addWordsFromFile(const std::string& filename) {
    std::ifstream input(filename);
    if (!input) error("a Lexicon cannot open the file " + filename);
    addWordsFromFile(input);
  }
  void addWordsFromFile(std::istream& input) {
    Words& words = ownWords();
    for (std::string line; std::getline(input, line);) {
      std::string word = toLowerCase(trim(line));
      // The hint spares a search when the file is sorted.
      if (isWord(word)) words.insert(words.end(), std::move(word));
    }
  }

  Lexicon& addAll(Lexicon other) {
    for (const std::string& word : other) add(word);
    return *this;
  }
  Lexicon& removeAll(Lexicon other) {
    for (const std::string& word : other) remove(word);
    return *this;
  }
  Lexicon& retainAll(const Lexicon& other) { return removeAll(Lexicon(*this).removeAll(other)); }

  Lexicon& operator+=(const Lexicon& other) { return addAll(other); }
  Lexicon& operator-=(const Lexicon& other) { return removeAll(other); }
  Lexicon& operator*=(const Lexicon& other) { return retainAll(other); }
  // Without these, two literals in braces could also be the two ends of a string.
  Lexicon& operator+=(std::initializer_list<std::string> words) { return addAll(words); }
  Lexicon& operator-=(std::initializer_list<std::string> words) { return removeAll(words); }
  Lexicon& operator+=(const std::string& word) {
    add(word);
    commaRemoves_ = false;
    return *this;
  }
  Lexicon& operator-=(const std::string& word) {
    remove(word);
    commaRemoves_ = true;
    return *this;
  }
  // For `lexicon += "ant", "bee"`, and the same with -=.
  Lexicon& operator,(const std::string& word) {
    return commaRemoves_ ? *this -= word : *this += word;
  }

  template <typename Other>
  Lexicon operator+(const Other& other) const {
    return Lexicon(*this) += other;
  }
  template <typename Other>
  Lexicon operator-(const Other& other) const {
    return Lexicon(*this) -= other;
  }
  Lexicon operator*(const Lexicon& other) const { return Lexicon(*this) *= other; }

  template <typename Function>
  void mapAll(Function function) const {
    for (std::string word : *this) function(word);
  }
  iterator begin() const { return {words_->begin(), words_->end(), changes_}; }
  iterator end() const { return {words_->end(), words_->end(), changes_}; }

  bool equals(const Lexicon& other) const { return *words_ == *other.words_; }
  bool precedes(const Lexicon& other) const { return *words_ < *other.words_; }
  int hash() const { return stand_in::hashOfSequence(*words_); }
  void writeTo(std::ostream& out) const { stand_in::printInBraces(out, begin(), end()); }
  void readFrom(std::istream& in) {
    stand_in::readInBraces<std::string>(in, *this, [&](const std::string& word) { add(word); });
  }

 private:
  static bool isWord(const std::string& lower) {
    for (char c : lower) {
      if (c < 'a' || c > 'z') return false;
    }
    return !lower.empty();
  }
  // The words, for a change. Copies share their words until one of them changes.
  Words& ownWords() {
    changes_.count++;
    if (words_.use_count() > 1) words_ = std::make_shared<Words>(*words_);
    return *words_;
  }

  std::shared_ptr<Words> words_ = std::make_shared<Words>();
  stand_in::Changes changes_;
  bool commaRemoves_ = false;
};

using TrieLexicon = Lexicon;
