#include "search/tracing/one_end_search.hpp"

#include <algorithm>

namespace bogglekit {
namespace {

// Failed positions are remembered only so far as that takes little memory.
constexpr size_t kMaxFailures = 1 << 17;
constexpr size_t kMaxKeyBlocks = 8;

}  // namespace

OneEndSearch::OneEndSearch(DirectedWord word, TileIndex& tile_index, FloodFill& flood_fill,
                           const PaddedBoard& padded_board, WorkCounter& work)
    : word_(word),
      flood_fill_(flood_fill),
      padded_board_(padded_board),
      work_(work),
      layer_builder_(word, tile_index, padded_board, work),
      used_(padded_board.size() / 64 + 1),
      starts_(layer_builder_.starts()),
      directions_(padded_board.steps()) {
  if (layer_builder_.make_layers(PositionSet(starts_), 0, used_, layers_))
    drop_starts_that_lack_letters();
}

// Drops whole islands of cells that lack the letters, at the cost of one flood for each.
void OneEndSearch::drop_starts_that_lack_letters() {
  const PositionSet usable = union_of(layers_);
  starts_.clear();
  layers_[0].for_each([&](Position start) {
    if (flood_fill_.has_reached(start)) return;
    const size_t before = flood_fill_.reached().size();
    SymbolCounts symbols = flood_fill_.from(start, usable).symbols;
    for (const char symbol : padded_board_.tile(start)) ++symbols[static_cast<u8>(symbol)];
    work_.add(64 + 16 * (flood_fill_.reached().size() - before));
    if (!has_symbols_for(symbols, word_.symbols)) return;
    for (size_t i = before; i < flood_fill_.reached().size(); ++i) {
      if (layers_[0].has(flood_fill_.reached()[i])) starts_.push_back(flood_fill_.reached()[i]);
    }
  });
  flood_fill_.reset();
}

// Ties keep one order for a whole run, which gives the regular paths that regular boards need. The
// start is the most cornered of a sample, which is sometimes of one and sometimes of hundreds.
void OneEndSearch::shuffle() {
  for (size_t i = directions_.size(); i > 1; --i) {
    std::swap(directions_[i - 1], directions_[random_() % i]);
  }
  const size_t samples = bit(3 * (random_() % 4));
  Position* best = nullptr;
  u64 fewest = ~u64{0};
  for (size_t i = 0; i < samples; ++i) {
    Position& start = starts_[random_() % starts_.size()];
    if (const u64 onward_moves = count_onward_moves(start, 0, layers_); onward_moves < fewest) {
      fewest = onward_moves;
      best = &start;
    }
  }
  std::swap(*best, starts_.back());
  work_.add(16 * samples);
}

bool OneEndSearch::try_greedy_path(Path& path) {
  shuffle();
  path.clear();
  std::vector<u64> moves = {starts_.back()};
  size_t done = 0;
  for (size_t rotations = 0; done < word_.size(); list_moves(path.back(), done, layers_, moves)) {
    if (!moves.empty()) {
      path.push_back(static_cast<Position>(moves.back()));
      toggle(path.back());
      done += padded_board_.tile(path.back()).size();
      rotations = 0;
    } else if (++rotations > 256 || !rotate_path(path)) {
      break;
    }
    work_.add(64);
  }
  for (const Position position : path) toggle(position);
  if (word_.backward) std::reverse(path.begin(), path.end());
  return done == word_.size();
}

// Posa's rotation. The end of a stuck path joins an earlier cell, and the stretch between is walked
// the other way, to give a new end. That spells the same if the stretch is a palindrome.
bool OneEndSearch::rotate_path(Path& path) {
  const auto same_tile = [&](Position a, Position b) {
    return padded_board_.tile(a) == padded_board_.tile(b);
  };
  const size_t first = random_() % directions_.size();
  for (size_t i = 0; i < directions_.size(); ++i) {
    const Position earlier = path.back() + directions_[(first + i) % directions_.size()];
    if (!is_used(earlier)) continue;
    const auto segment = std::find(path.rbegin(), path.rend(), earlier).base();
    work_.add(static_cast<size_t>(path.end() - segment));
    if (segment + 1 != path.end() && std::equal(segment, path.end(), path.rbegin(), same_tile)) {
      std::reverse(segment, path.end());
      return true;
    }
  }
  return false;
}

Outcome OneEndSearch::search(u64 step_limit, Path& path) {
  shuffle();
  for (; !starts_.empty(); starts_.pop_back()) {
    const Outcome outcome = search_from(starts_.back(), step_limit);
    path.clear();
    for (const Step& step : steps_) path.push_back(step.position);
    for (const Position position : path) toggle(position);
    steps_.clear();
    if (word_.backward) std::reverse(path.begin(), path.end());
    if (outcome != Outcome::kAbsent) return outcome;
  }
  return Outcome::kAbsent;
}

Outcome OneEndSearch::search_from(Position start, u64& steps_left) {
  advance(start, 0);
  while (!steps_.empty()) {
    Step& last = steps_.back();
    if (last.done == word_.size()) return Outcome::kFound;
    if (last.moves.empty()) {
      if (!last.state_key.empty() && failures_.size() < kMaxFailures) {
        failures_.insert(std::move(last.state_key));
      }
      toggle(last.position);
      steps_.pop_back();
      continue;
    }
    if (steps_left == 0) return Outcome::kUnknown;
    --steps_left;
    const Position next = static_cast<Position>(last.moves.back());
    last.moves.pop_back();
    advance(next, last.done);
  }
  return Outcome::kAbsent;
}

void OneEndSearch::advance(Position position, size_t done) {
  toggle(position);
  work_.add(64);
  steps_.push_back({position, done + padded_board_.tile(position).size(), {}, {}});
  Step& step = steps_.back();
  if (step.done == word_.size()) return;
  const bool fresh = !layers_.empty() &&
                     layer_builder_.make_layers(PositionSet({position}).neighbours(padded_board_),
                                                step.done, used_, fresh_layers_);
  if (!fresh || may_complete(step))
    list_moves(position, step.done, fresh ? fresh_layers_ : layers_, step.moves);
}

bool OneEndSearch::may_complete(Step& step) {
  const PositionSet usable = union_of(fresh_layers_);
  if (usable.empty()) return false;
  if (usable.blocks() <= kMaxKeyBlocks) {
    const u64 where = u64{step.done} << 32 | step.position;
    step.state_key.assign(reinterpret_cast<const char*>(&where), sizeof where);
    usable.append_to(step.state_key);
    if (failures_.count(step.state_key) != 0) return false;
  }
  const Region region = flood_fill_.from(step.position, usable);
  work_.add(16 * flood_fill_.reached().size());
  flood_fill_.reset();
  const SymbolsView rest = word_.rest(step.done);
  if (region.longest < rest.size() || !has_symbols_for(region.symbols, rest)) return false;
  // With long tiles, not every place in the word needs a cell.
  return padded_board_.has_long_tiles() ||
         have_distinct_cells(fresh_layers_, step.done, padded_board_, work_);
}

bool OneEndSearch::is_open(Position position, size_t done, const Layers& layers) const {
  if (is_used(position)) return false;
  return layers.empty() ? word_.match(padded_board_, position, done) != 0
                        : layers[done].has(position);
}

// The moves that there would be after a move to this position. The end of the word counts as one.
u64 OneEndSearch::count_onward_moves(Position position, size_t done, const Layers& layers) const {
  const size_t then = done + padded_board_.tile(position).size();
  if (then == word_.size()) return 1;
  u64 onward_moves = 0;
  for (const u32 direction : directions_)
    onward_moves += is_open(position + direction, then, layers);
  return onward_moves;
}

void OneEndSearch::list_moves(Position from, size_t done, const Layers& layers,
                              std::vector<u64>& moves) const {
  moves.clear();
  for (u64 i = 0; i < directions_.size() && done < word_.size(); ++i) {
    const Position next = from + directions_[i];
    const u64 onward_moves =
        is_open(next, done, layers) ? count_onward_moves(next, done, layers) : 0;
    if (onward_moves != 0) moves.push_back(onward_moves << 40 | i << 32 | next);
  }
  std::sort(moves.rbegin(), moves.rend());
}

}  // namespace bogglekit
