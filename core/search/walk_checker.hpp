// Checks whether a walk that spells a word is a true path, which uses no cell twice.
#pragma once

#include "search/tracing/tracer.hpp"
#include "search/walk_state.hpp"

namespace bogglekit {

class WalkChecker {
 public:
  WalkChecker(const Trie& trie, const WalkState& state, Tracer& tracer)
      : trie_(trie), state_(state), tracer_(tracer) {}

  // Checks one of the last round's unchecked words. kAbsent rules out only this walk.
  Outcome check(size_t i) {
    const u32 steps = state_.unchecked_end[i] / WalkState::kOneStep;
    const u32 crossed = crossings(state_.unchecked_trail[i], steps);
    if (crossed % bit(WalkState::kTrailSteps - 1) != 0) return Outcome::kAbsent;
    if (crossed == 0 && steps <= WalkState::kTrailSteps) return Outcome::kFound;
    trie_.spell(state_.unchecked_word[i], spelling_);
    return tracer_.ends_at(spelling_, state_.unchecked_end[i] % WalkState::kOneStep);
  }

 private:
  // Returns a bit for each step of a trail that meets a later cell, the latest step lowest. Cells
  // are numbered round a ring of 64, so the first seven bits are exact and the eighth may be false.
  static u32 crossings(u32 trail, u32 steps) {
    constexpr u64 kSteps = 0x09080701FFF9F8F7;  // by direction: -9, -8, -7, -1, 1, 7, 8, 9
    u64 place = 0, seen = 1, again = 0;
    BOGGLEKIT_UNROLL
    for (u32 i = 0; i < WalkState::kTrailSteps; ++i, trail >>= 3) {
      place += kSteps >> 8 * (trail & 7);
      again |= (seen >> place % 64 & 1) << i;
      seen |= bit(place % 64);
    }
    return static_cast<u32>(again & (bit(steps) - 1));
  }

  const Trie& trie_;
  const WalkState& state_;
  Tracer& tracer_;
  Symbols spelling_;
};

}  // namespace bogglekit
