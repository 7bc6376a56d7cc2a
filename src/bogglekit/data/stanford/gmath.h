// Angles in degrees, and the comparison of real numbers. Every collection's header brings these in.
#pragma once

#include <cmath>
#include <limits>

#include "gtypes.h"

inline constexpr double PI = 3.141592653589793;
inline constexpr double E = 2.718281828459045;

namespace stand_in {

template <typename Real>
bool nearlyEqual(Real a, Real b) {
  if (std::isinf(a) || std::isinf(b)) return a == b;
  return std::abs(a - b) <=
         std::numeric_limits<Real>::epsilon() * std::fmax(std::abs(a), std::abs(b));
}

}  // namespace stand_in

inline bool floatingPointEqual(double a, double b) { return stand_in::nearlyEqual(a, b); }
inline bool floatingPointEqual(float a, float b) { return stand_in::nearlyEqual(a, b); }

inline double toDegrees(double radians) { return radians * 180 / PI; }
inline double toRadians(double degrees) { return degrees * PI / 180; }
inline double sinDegrees(double degrees) { return std::sin(toRadians(degrees)); }
inline double cosDegrees(double degrees) { return std::cos(toRadians(degrees)); }
inline double tanDegrees(double degrees) { return std::tan(toRadians(degrees)); }

inline double vectorDistance(double x, double y) { return std::sqrt(x * x + y * y); }
inline double vectorDistance(const GPoint& point) { return vectorDistance(point.x, point.y); }
// As on a screen, y grows downwards.
inline double vectorAngle(double x, double y) { return toDegrees(std::atan2(-y, x)); }
inline double vectorAngle(const GPoint& point) { return vectorAngle(point.x, point.y); }
