#include "index/trie.hpp"

#include <algorithm>
#include <array>
#include <deque>
#include <stdexcept>

namespace bogglekit {
namespace {

// Hands out node numbers: each family takes the first gaps near the frontier that it fits.
class NodeAllocator {
 public:
  u32 allocate(u64 children) {
    const u32 first = lowest_bit(children);
    const u64 shape = children >> first;
    size_t at = oldest_gap_;
    u64 fits;
    for (;; at += 64) {
      fits = ~u64{0};
      for (u64 rest = shape; rest != 0; rest &= rest - 1) fits &= ~window(at + lowest_bit(rest));
      if (fits != 0) break;
    }
    at += lowest_bit(fits);
    taken_[at / 64] |= shape << at % 64;
    taken_[at / 64 + 1] |= shape >> 1 >> (63 - at % 64);

    frontier_ = std::max(frontier_, at + kSymbols);
    if (taken_.size() < frontier_ / 64 + kSlack) taken_.resize(2 * taken_.size());
    if (oldest_gap_ + kMaxGapAge < frontier_) oldest_gap_ = frontier_ - kMaxGapAge;
    while (window(oldest_gap_) == ~u64{0}) oldest_gap_ += 64;
    oldest_gap_ += lowest_bit(~window(oldest_gap_));
    return static_cast<u32>(at - first);
  }

  size_t frontier() const { return frontier_; }

 private:
  // Older gaps are given up, which keeps the build linear.
  static constexpr size_t kMaxGapAge = 256;
  static constexpr size_t kSlack = 8;

  u64 window(size_t at) const {
    return taken_[at / 64] >> at % 64 | taken_[at / 64 + 1] << 1 << (63 - at % 64);
  }

  std::vector<u64> taken_ = std::vector<u64>(2 * kSlack);
  size_t oldest_gap_ = kRoot + 1;
  size_t frontier_ = kRoot + 1;
};

}  // namespace

// Builds by radix sort: the words under a node are a range, which is split by the next symbol.
// The top levels, which every board visits, go breadth first so that they share the cache. The
// rest go depth first, so that the tail of a word lies in one or two cache lines.
class Trie::Builder {
 public:
  Builder(Trie& trie, std::string_view lines) : trie_(trie), text_(trie.alphabet_.encode(lines)) {
    text_ += static_cast<char>(kWall);
    if (text_.size() >= kEndsWord) throw std::length_error("lexicon");
    for (size_t start = 0; start < text_.size();) {
      const size_t end = text_.find(static_cast<char>(kWall), start);
      if (end > start) starts_.push_back(static_cast<u32>(start));
      start = end + 1;
    }
    trie_.nodes_.low.reserve(text_.size() / 4);
    trie_.parents_.reserve(text_.size() / 4);
    trie_.letters_.reserve(text_.size() / 4);
  }

  void build(WorkCounter& work) {
    make_room();
    if (!starts_.empty()) todo_.push_back({kRoot, 0, 0, static_cast<u32>(starts_.size())});
    while (!todo_.empty()) {
      const bool top = todo_.front().depth < kTopLevels;
      const Range range = top ? todo_.front() : todo_.back();
      top ? todo_.pop_front() : todo_.pop_back();
      work.add(range.end - range.begin);
      range.end - range.begin == 1 ? add_tail(range) : split(range);
    }
  }

 private:
  static constexpr u32 kTopLevels = 6;

  struct Range {
    u32 node, depth, begin, end;
  };

  u8 symbol_at(u32 start, u32 depth) const { return static_cast<u8>(text_[start + depth]); }

  void split(const Range& range) {
    // In a sorted list, words with the same next symbol are together already.
    u64 present = 0;
    bool grouped = true;
    u8 last = kSymbols;
    for (u32 i = range.begin; i < range.end; ++i) {
      const u8 symbol = symbol_at(starts_[i], range.depth);
      if (symbol != last) {
        if ((present & bit(symbol)) != 0) {
          grouped = false;
        } else {
          present |= bit(symbol);
          begins_[symbol] = i;
          sizes_[symbol] = 0;
        }
        last = symbol;
      }
      ++sizes_[symbol];
    }
    if (!grouped) group_by_symbol(range, present);

    if ((present & bit(kWall)) != 0) end_word(range.node, starts_[begins_[kWall]], range.depth);
    const u64 children = present & ~bit(kWall);
    if (children == 0) return;
    const u32 base = add_children(range.node, children);
    for (u64 rest = children; rest != 0; rest &= rest - 1) {
      const u32 s = lowest_bit(rest);
      todo_.push_back({base + s, range.depth + 1, begins_[s], begins_[s] + sizes_[s]});
    }
  }

  void group_by_symbol(const Range& range, u64 present) {
    std::array<u32, kSymbols> places;
    u32 place = range.begin;
    for (u64 rest = present; rest != 0; rest &= rest - 1) {
      const u32 symbol = lowest_bit(rest);
      places[symbol] = begins_[symbol] = place;
      place += sizes_[symbol];
    }
    unsorted_.assign(starts_.begin() + range.begin, starts_.begin() + range.end);
    for (const u32 start : unsorted_) starts_[places[symbol_at(start, range.depth)]++] = start;
  }

  void add_tail(Range range) {
    const u32 start = starts_[range.begin];
    for (u8 symbol; (symbol = symbol_at(start, range.depth)) != kWall; ++range.depth) {
      range.node = add_children(range.node, bit(symbol)) + symbol;
    }
    end_word(range.node, start, range.depth);
  }

  u32 add_children(u32 node, u64 children) {
    const u32 base = allocator_.allocate(children);
    if (trie_.size() < allocator_.frontier()) make_room();
    trie_.nodes_.low[node].next = static_cast<u32>(children);
    trie_.nodes_.low[node].link |= base;
    if (children >> 32 != 0) trie_.nodes_.high[node] = static_cast<u32>(children >> 32);
    for (; children != 0; children &= children - 1)
      trie_.parents_[base + lowest_bit(children)] = node;
    return base;
  }

  void end_word(u32 node, u32 start, u32 symbols) {
    const size_t letters = trie_.alphabet_.count_letters({&text_[start], symbols});
    if (letters > 0xFFFF) throw std::length_error("word");
    trie_.nodes_.low[node].link |= kEndsWord;
    trie_.letters_[node] = static_cast<u16>(letters);
    trie_.max_letters_ = std::max(trie_.max_letters_, letters);
    trie_.max_symbols_ = std::max<size_t>(trie_.max_symbols_, symbols);
  }

  void make_room() {
    const size_t size = allocator_.frontier() + 1024;
    if (size >= kEndsWord) throw std::length_error("lexicon");
    trie_.nodes_.low.resize(size);
    if (trie_.alphabet_.needs_high_symbols()) trie_.nodes_.high.resize(size);
    trie_.parents_.resize(size);
    trie_.letters_.resize(size);
  }

  Trie& trie_;
  Symbols text_;
  std::vector<u32> starts_, unsorted_;
  std::deque<Range> todo_;
  std::array<u32, kSymbols> begins_{}, sizes_{};
  NodeAllocator allocator_;
};

Trie::Trie(std::string_view lines, WorkCounter& work) : alphabet_(lines) {
  Builder(*this, lines).build(work);
}

std::vector<std::string> Trie::words() const {
  std::vector<std::string> words;
  Symbols spelling;
  for (u32 node = 0; node < size(); ++node) {
    if (!nodes_.ends_word(node)) continue;
    spell(node, spelling);
    alphabet_.decode(spelling, words.emplace_back());
  }
  return words;
}

void Trie::spell(u32 node, Symbols& symbols) const {
  symbols.clear();
  append_spelling(node, symbols);
}

void Trie::append_spelling(u32 node, Symbols& symbols) const {
  const auto start = static_cast<std::ptrdiff_t>(symbols.size());
  for (; node != kRoot; node = parent(node)) symbols += static_cast<char>(last_symbol(node));
  std::reverse(symbols.begin() + start, symbols.end());
}

}  // namespace bogglekit
