// Random numbers, the same on every run so that a grade can be repeated.
#pragma once

#include <cmath>
#include <cstdlib>
#include <string>

inline void setRandomSeed(int seed) { std::srand(seed); }

inline double randomReal(double low, double high) {
  return low + (high - low) * (std::rand() / (RAND_MAX + 1.0));
}

inline int randomInteger(int low, int high) {
  return static_cast<int>(std::floor(randomReal(low, high + 1.0)));
}

inline bool randomChance(double probability) { return randomReal(0, 1) < probability; }
inline bool randomBool() { return randomChance(0.5); }
