#include "hard_words.hpp"

#include <deque>
#include <random>
#include <unordered_set>

namespace bogglekit {
namespace {

// Bounds on memory. Past them, a search goes on without layers, or remembers no more failures.
constexpr size_t kMostSetWords = 8 << 20;
constexpr size_t kMostFailures = 1 << 17;
constexpr size_t kMostKeyWords = 8;

}  // namespace

// The search for one word from one of its ends. `done` counts symbols from that end.
class HardWords::Attempt {
 public:
  Attempt(HardWords& board, SymbolsView word, bool backward)
      : board_(board), field_(board.field_), word_(word), backward_(backward) {}

  // A careful run checks the layers and the room again after every step.
  Verdict run(u64 patience, bool careful, Path& path) {
    board_.flood_.follow(word_);
    if (pieces_.empty()) prepare();
    if (careful && !starts_.empty()) {
      std::swap(starts_.back(), starts_[random_() % starts_.size()]);
    }
    for (; !starts_.empty(); starts_.pop_back()) {
      const Verdict verdict = search(starts_.back(), patience, careful);
      path.clear();
      for (; !steps_.empty(); retreat()) path.push_back(steps_.back().spot);
      if (!backward_) std::reverse(path.begin(), path.end());
      if (verdict != Verdict::kAbsent) return verdict;
    }
    return Verdict::kAbsent;
  }

 private:
  struct Piece {
    size_t length;
    Kind* kind;
  };

  struct Step {
    Spot spot;
    size_t done;
    std::vector<u64> moves;  // a rank and a spot in each; the best is last
    std::string position;    // all that the rest of the search depends on, or empty
  };

  using Layers = std::vector<SpotSet>;  // by `done`

  SymbolsView part(size_t done, size_t length) const {
    return word_.substr(backward_ ? word_.size() - done - length : done, length);
  }
  SymbolsView rest(size_t done) const { return part(done, word_.size() - done); }

  void prepare() {
    pieces_.resize(word_.size());
    for (size_t done = 0; done < word_.size(); ++done) {
      for (const size_t length : board_.tile_lengths_) {
        if (done + length > word_.size()) break;
        if (Kind* kind = board_.kind(part(done, length))) pieces_[done].push_back({length, kind});
      }
      board_.effort_.spend(8 * board_.tile_lengths_.size());
    }
    for (const Piece& piece : pieces_[0]) {
      starts_.insert(starts_.end(), piece.kind->spots.begin(), piece.kind->spots.end());
    }
    if (pieces_[0].size() > 1) std::sort(starts_.begin(), starts_.end());
    if (make_layers(SpotSet(starts_), 0, layers_)) keep_roomy_starts();
    std::reverse(starts_.begin(), starts_.end());
  }

  // False, with no layers, if they would take too much memory.
  bool make_layers(SpotSet first, size_t from, Layers& layers) {
    const size_t size = word_.size();
    layers.assign(size + 1, {});
    layers[from] = std::move(first);
    size_t words = 0;
    for (size_t done = from; done < size; ++done) {
      const SpotSet reached = std::move(layers[done]);
      layers[done] = {};
      for (const Piece& piece : pieces_[done]) {
        if (piece.kind->set.empty() && board_.words_in_kinds_ < kMostSetWords) {
          piece.kind->set = SpotSet(piece.kind->spots);
          board_.words_in_kinds_ += piece.kind->set.words();
        }
        SpotSet here = reached.common(piece.kind->set, board_.used_);
        words += here.words();
        if (piece.kind->set.empty() || words > kMostSetWords) {
          layers.clear();
          return false;
        }
        layers[done + piece.length].add(here.neighbours(field_));
        layers[done].add(std::move(here));
      }
      board_.effort_.spend(64 + 4 * reached.words());
    }
    for (size_t done = size; done-- > from;) {
      SpotSet kept;
      for (const Piece& piece : pieces_[done]) {
        SpotSet here = layers[done].common(piece.kind->set, board_.used_);
        const size_t then = done + piece.length;
        if (then < size) here = here.common(layers[then].neighbours(field_), board_.used_);
        kept.add(std::move(here));
      }
      board_.effort_.spend(64 + 4 * layers[done].words());
      layers[done] = std::move(kept);
    }
    layers.pop_back();
    return true;
  }

  static SpotSet united(const Layers& layers) {
    SpotSet all;
    for (const SpotSet& layer : layers) all.add(layer);
    return all;
  }

  // Drops whole islands of cells that lack the letters, at the cost of one flood for each.
  void keep_roomy_starts() {
    const SpotSet usable = united(layers_);
    Flood& flood = board_.flood_;
    starts_.clear();
    layers_[0].for_each([&](Spot start) {
      if (flood.has_reached(start)) return;
      const size_t before = flood.reached().size();
      SymbolCounts symbols = flood.from(start, usable).symbols;
      for (const char symbol : field_.tile(start)) ++symbols[static_cast<u8>(symbol)];
      board_.effort_.spend(64 + 16 * (flood.reached().size() - before));
      if (!covers(symbols, word_)) return;
      for (size_t i = before; i < flood.reached().size(); ++i) {
        if (layers_[0].has(flood.reached()[i])) starts_.push_back(flood.reached()[i]);
      }
    });
    flood.forget();
  }

  Verdict search(Spot start, u64& patience, bool careful) {
    advance(start, 0, careful);
    while (!steps_.empty()) {
      Step& last = steps_.back();
      if (last.done == word_.size()) return Verdict::kFound;
      if (last.moves.empty()) {
        if (!last.position.empty() && failures_.size() < kMostFailures) {
          failures_.insert(std::move(last.position));
        }
        retreat();
        continue;
      }
      if (patience == 0) return Verdict::kUnknown;
      --patience;
      const Spot next = static_cast<Spot>(last.moves.back());
      last.moves.pop_back();
      advance(next, last.done, careful);
    }
    return Verdict::kAbsent;
  }

  void advance(Spot spot, size_t done, bool careful) {
    board_.used_[spot / 64] |= bit(spot % 64);
    board_.effort_.spend(64);
    steps_.push_back({spot, done + field_.tile(spot).size(), {}, {}});
    Step& step = steps_.back();
    if (step.done == word_.size()) return;
    const bool checked = careful && !layers_.empty() &&
                         make_layers(SpotSet({spot}).neighbours(field_), step.done, fresh_layers_);
    if (!checked) return list_moves(step, layers_, careful);
    if (has_hope(step)) list_moves(step, fresh_layers_, careful);
  }

  void retreat() {
    board_.used_[steps_.back().spot / 64] &= ~bit(steps_.back().spot % 64);
    steps_.pop_back();
  }

  bool has_hope(Step& step) {
    const SpotSet usable = united(fresh_layers_);
    if (usable.empty()) return false;
    if (usable.words() <= kMostKeyWords) {
      const u64 where = u64{step.done} << 32 | step.spot;
      step.position.assign(reinterpret_cast<const char*>(&where), sizeof where);
      usable.append_to(step.position);
      if (failures_.count(step.position) != 0) return false;
    }
    const Region region = board_.flood_.from(step.spot, usable);
    board_.effort_.spend(16 * board_.flood_.reached().size());
    board_.flood_.forget();
    return region.longest >= rest(step.done).size() && covers(region.symbols, rest(step.done));
  }

  bool is_open(Spot spot, size_t done, const Layers& layers) const {
    if ((board_.used_[spot / 64] >> spot % 64 & 1) != 0) return false;
    return layers.empty() ? field_.match(spot, word_, done, backward_) != 0
                          : layers[done].has(spot);
  }

  void list_moves(Step& step, const Layers& layers, bool shuffle) {
    for (const u32 move : field_.steps()) {
      const Spot next = step.spot + move;
      if (!is_open(next, step.done, layers)) continue;
      const size_t then = step.done + field_.tile(next).size();
      u64 ways_on = 0;
      if (then < word_.size()) {
        for (const u32 onward : field_.steps()) ways_on += is_open(next + onward, then, layers);
        if (ways_on == 0) continue;
      }
      step.moves.push_back(ways_on << 40 | (shuffle ? u64{random_() % 256} << 32 : 0) | next);
    }
    std::sort(step.moves.rbegin(), step.moves.rend());
  }

  HardWords& board_;
  const Field& field_;
  const SymbolsView word_;
  const bool backward_;
  std::vector<std::vector<Piece>> pieces_;  // by `done`: the tiles that can come next
  std::vector<Spot> starts_;                // those not yet ruled out
  Layers layers_, fresh_layers_;
  std::vector<Step> steps_;
  std::unordered_set<std::string> failures_;
  std::minstd_rand random_;  // the standard fixes its numbers, so paths are the same everywhere
};

HardWords::HardWords(const Field& field, Effort& effort)
    : field_(field), effort_(effort), flood_(field), used_(field.size() / 64 + 1) {
  std::array<Kind*, kSymbols> short_kinds{};
  for (Spot spot = field.begin(); spot < field.end(); ++spot) {
    const u8 head = field.heads()[spot];
    if (head == kWall) continue;
    const SymbolsView tile = field.tile(spot);
    Kind* kind = tile.size() == 1 ? short_kinds[head] : nullptr;
    if (kind == nullptr) {
      kind = &kinds_[tile];
      tile_lengths_.insert(tile.size());
      if (tile.size() == 1) short_kinds[head] = kind;
    }
    kind->spots.push_back(spot);
    for (const char symbol : tile) ++symbols_[static_cast<u8>(symbol)];
    effort_.spend(tile.size());
  }
}

HardWords::Kind* HardWords::kind(SymbolsView tile) {
  const auto found = kinds_.find(tile);
  return found == kinds_.end() ? nullptr : &found->second;
}

size_t HardWords::rarest_place(SymbolsView word) const {
  const auto rarer = [&](char a, char b) {
    return symbols_[static_cast<u8>(a)] < symbols_[static_cast<u8>(b)];
  };
  return static_cast<size_t>(std::min_element(word.begin(), word.end(), rarer) - word.begin());
}

bool HardWords::trace(SymbolsView word, Path& path) {
  const bool backward = symbols_[static_cast<u8>(word.back())] < symbols_[static_cast<u8>(word[0])];
  std::deque<Attempt> wholes, parts;
  wholes.emplace_back(*this, word, backward);
  wholes.emplace_back(*this, word, !backward);
  // A word is absent if a part of it is. That holds only where a part cannot begin inside a tile.
  const size_t rarest = rarest_place(word);
  if (!field_.has_long_tiles() && rarest > 0) parts.emplace_back(*this, word.substr(rarest), false);
  if (!field_.has_long_tiles() && rarest + 1 < word.size()) {
    parts.emplace_back(*this, word.substr(0, rarest + 1), true);
  }
  bool careful = false;
  for (u64 patience = 2 * word.size() + 64;; patience += careful ? patience : 0, careful = true) {
    for (Attempt& whole : wholes) {
      const Verdict verdict = whole.run(patience, careful, path);
      if (verdict != Verdict::kUnknown) return verdict == Verdict::kFound;
    }
    for (size_t left = parts.size(); left > 0; --left, parts.pop_front()) {
      const Verdict verdict = parts.front().run(patience, careful, path);
      if (verdict == Verdict::kAbsent) return false;
      if (verdict == Verdict::kUnknown) parts.push_back(std::move(parts.front()));
    }
  }
}

}  // namespace bogglekit
