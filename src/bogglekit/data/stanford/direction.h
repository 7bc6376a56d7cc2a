// Direction, one of the four points of the compass.
#pragma once

#include "strlib.h"

// With a fixed type, since `for (Direction d = NORTH; d <= WEST; d++)` counts to one past WEST.
enum Direction : int { NORTH, EAST, SOUTH, WEST };

inline Direction rightFrom(Direction direction) { return Direction((direction + 1) % 4); }
inline Direction opposite(Direction direction) { return rightFrom(rightFrom(direction)); }
inline Direction leftFrom(Direction direction) { return rightFrom(opposite(direction)); }

inline Direction operator++(Direction& direction, int) {
  return std::exchange(direction, Direction(direction + 1));
}

inline std::string directionToString(Direction direction) {
  const char* names[] = {"NORTH", "EAST", "SOUTH", "WEST"};
  return names[direction >= NORTH && direction <= WEST ? direction : WEST];
}

inline std::ostream& operator<<(std::ostream& out, const Direction& direction) {
  return out << directionToString(direction);
}

// Takes a name or the start of one, in either case.
inline std::istream& operator>>(std::istream& in, Direction& direction) {
  std::string name;
  for (in >> std::ws; in.good() && std::isalpha(in.peek());) name += std::toupper(in.get());
  for (Direction each = NORTH; each <= WEST && !name.empty(); each++) {
    if (startsWith(directionToString(each), name)) {
      direction = each;
      return in;
    }
  }
  in.setstate(std::ios::failbit);
  return in;
}
