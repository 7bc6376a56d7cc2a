#include "search/tracing/one_end_search.hpp"

#include <algorithm>

namespace bogglekit {
namespace {

// Failed positions are remembered only so far as that takes little memory.
constexpr size_t kMostFailures = 1 << 17;
constexpr size_t kMostKeyBlocks = 8;

}  // namespace

Attempt::Attempt(SymbolsView word, bool backward, Census& census, Flood& flood, const Field& field,
                 Effort& effort)
    : word_(word),
      backward_(backward),
      flood_(flood),
      field_(field),
      effort_(effort),
      spelling_(word, backward, census, field, effort),
      used_(field.size() / 64 + 1),
      starts_(spelling_.starts()),
      directions_(field.steps()) {
  if (spelling_.make_layers(SpotSet(starts_), 0, used_, layers_)) keep_roomy_starts();
}

// Drops whole islands of cells that lack the letters, at the cost of one flood for each.
void Attempt::keep_roomy_starts() {
  const SpotSet usable = united(layers_);
  starts_.clear();
  layers_[0].for_each([&](Spot start) {
    if (flood_.has_reached(start)) return;
    const size_t before = flood_.reached().size();
    SymbolCounts symbols = flood_.from(start, usable).symbols;
    for (const char symbol : field_.tile(start)) ++symbols[static_cast<u8>(symbol)];
    effort_.spend(64 + 16 * (flood_.reached().size() - before));
    if (!covers(symbols, word_)) return;
    for (size_t i = before; i < flood_.reached().size(); ++i) {
      if (layers_[0].has(flood_.reached()[i])) starts_.push_back(flood_.reached()[i]);
    }
  });
  flood_.forget();
}

// Ties keep one order for a whole run, which gives the regular paths that regular boards need. The
// start is the most cornered of a sample, which is sometimes of one and sometimes of hundreds.
void Attempt::shuffle() {
  for (size_t i = directions_.size(); i > 1; --i) {
    std::swap(directions_[i - 1], directions_[random_() % i]);
  }
  const size_t samples = bit(3 * (random_() % 4));
  Spot* best = nullptr;
  u64 fewest = ~u64{0};
  for (size_t i = 0; i < samples; ++i) {
    Spot& start = starts_[random_() % starts_.size()];
    if (const u64 ways = ways_on(start, 0, layers_); ways < fewest) {
      fewest = ways;
      best = &start;
    }
  }
  std::swap(*best, starts_.back());
  effort_.spend(16 * samples);
}

bool Attempt::dash(Path& path) {
  shuffle();
  path.clear();
  std::vector<u64> moves = {starts_.back()};
  size_t done = 0;
  for (size_t swings = 0; done < word_.size(); list_moves(path.back(), done, layers_, moves)) {
    if (!moves.empty()) {
      path.push_back(static_cast<Spot>(moves.back()));
      toggle(path.back());
      done += field_.tile(path.back()).size();
      swings = 0;
    } else if (++swings > 256 || !swing(path)) {
      break;
    }
    effort_.spend(64);
  }
  for (const Spot spot : path) toggle(spot);
  if (backward_) std::reverse(path.begin(), path.end());
  return done == word_.size();
}

// Posa's rotation. The end of a stuck path joins an earlier cell, and the stretch between is walked
// the other way, to give a new end. That spells the same if the stretch is a palindrome.
bool Attempt::swing(Path& path) {
  const auto same_tile = [&](Spot a, Spot b) { return field_.tile(a) == field_.tile(b); };
  const size_t first = random_() % directions_.size();
  for (size_t i = 0; i < directions_.size(); ++i) {
    const Spot earlier = path.back() + directions_[(first + i) % directions_.size()];
    if (!is_used(earlier)) continue;
    const auto stretch = std::find(path.rbegin(), path.rend(), earlier).base();
    effort_.spend(static_cast<size_t>(path.end() - stretch));
    if (stretch + 1 != path.end() && std::equal(stretch, path.end(), path.rbegin(), same_tile)) {
      std::reverse(stretch, path.end());
      return true;
    }
  }
  return false;
}

Verdict Attempt::search(u64 patience, Path& path) {
  shuffle();
  for (; !starts_.empty(); starts_.pop_back()) {
    const Verdict verdict = search_from(starts_.back(), patience);
    path.clear();
    for (const Step& step : steps_) path.push_back(step.spot);
    for (const Spot spot : path) toggle(spot);
    steps_.clear();
    if (backward_) std::reverse(path.begin(), path.end());
    if (verdict != Verdict::kAbsent) return verdict;
  }
  return Verdict::kAbsent;
}

Verdict Attempt::search_from(Spot start, u64& patience) {
  advance(start, 0);
  while (!steps_.empty()) {
    Step& last = steps_.back();
    if (last.done == word_.size()) return Verdict::kFound;
    if (last.moves.empty()) {
      if (!last.position.empty() && failures_.size() < kMostFailures) {
        failures_.insert(std::move(last.position));
      }
      toggle(last.spot);
      steps_.pop_back();
      continue;
    }
    if (patience == 0) return Verdict::kUnknown;
    --patience;
    const Spot next = static_cast<Spot>(last.moves.back());
    last.moves.pop_back();
    advance(next, last.done);
  }
  return Verdict::kAbsent;
}

void Attempt::advance(Spot spot, size_t done) {
  toggle(spot);
  effort_.spend(64);
  steps_.push_back({spot, done + field_.tile(spot).size(), {}, {}});
  Step& step = steps_.back();
  if (step.done == word_.size()) return;
  const bool fresh = !layers_.empty() && spelling_.make_layers(SpotSet({spot}).neighbours(field_),
                                                               step.done, used_, fresh_layers_);
  if (!fresh || has_hope(step))
    list_moves(spot, step.done, fresh ? fresh_layers_ : layers_, step.moves);
}

bool Attempt::has_hope(Step& step) {
  const SpotSet usable = united(fresh_layers_);
  if (usable.empty()) return false;
  if (usable.blocks() <= kMostKeyBlocks) {
    const u64 where = u64{step.done} << 32 | step.spot;
    step.position.assign(reinterpret_cast<const char*>(&where), sizeof where);
    usable.append_to(step.position);
    if (failures_.count(step.position) != 0) return false;
  }
  const Region region = flood_.from(step.spot, usable);
  effort_.spend(16 * flood_.reached().size());
  flood_.forget();
  const SymbolsView rest = spelling_.rest(step.done);
  if (region.longest < rest.size() || !covers(region.symbols, rest)) return false;
  // With long tiles, not every place in the word needs a cell.
  return field_.has_long_tiles() ||
         have_cells_of_their_own(fresh_layers_, step.done, field_, effort_);
}

bool Attempt::is_open(Spot spot, size_t done, const Layers& layers) const {
  if (is_used(spot)) return false;
  return layers.empty() ? field_.match(spot, word_, done, backward_) != 0 : layers[done].has(spot);
}

// The moves that there would be after a move to this spot. The end of the word counts as one.
u64 Attempt::ways_on(Spot spot, size_t done, const Layers& layers) const {
  const size_t then = done + field_.tile(spot).size();
  if (then == word_.size()) return 1;
  u64 ways = 0;
  for (const u32 direction : directions_) ways += is_open(spot + direction, then, layers);
  return ways;
}

void Attempt::list_moves(Spot from, size_t done, const Layers& layers,
                         std::vector<u64>& moves) const {
  moves.clear();
  for (u64 i = 0; i < directions_.size() && done < word_.size(); ++i) {
    const Spot next = from + directions_[i];
    const u64 ways = is_open(next, done, layers) ? ways_on(next, done, layers) : 0;
    if (ways != 0) moves.push_back(ways << 40 | i << 32 | next);
  }
  std::sort(moves.rbegin(), moves.rend());
}

}  // namespace bogglekit
