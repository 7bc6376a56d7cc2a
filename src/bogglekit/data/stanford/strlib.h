// Functions that convert, search, trim and split strings.
#pragma once

#include "collections.h"
#include "vector.h"

namespace stand_in {

inline constexpr char kSpaces[] = " \t\n\v\f\r";

// A stream knows the radixes 8, 10 and 16. With any other, it writes in decimal and reads by
// prefix.
inline void setRadix(std::ios& stream, int radix) {
  if (radix <= 0) error("a radix must be more than 0");
  stream.unsetf(std::ios::basefield);
  if (radix == 8) stream.setf(std::ios::oct);
  if (radix == 10) stream.setf(std::ios::dec);
  if (radix == 16) stream.setf(std::ios::hex);
}

template <typename Number>
std::string writeNumber(Number number, int radix) {
  std::ostringstream out;
  setRadix(out, radix);
  if (std::is_floating_point_v<Number>) out << std::uppercase;
  out << number;
  return out.str();
}

// True if the text holds a number and nothing else but spaces.
template <typename Number>
bool readNumber(const std::string& text, int radix, Number& number) {
  std::istringstream in(text);
  setRadix(in, radix);
  char extra;
  return in >> number && !(in >> extra);
}

[[noreturn]] inline void cannotConvert(const char* function, const std::string& text) {
  error(function + ("() cannot convert \"" + text + "\""));
}

template <typename Number>
Number toNumber(const char* function, const std::string& text, int radix) {
  Number number{};
  if (!readNumber(text, radix, number)) cannotConvert(function, text);
  return number;
}

}  // namespace stand_in

inline char toLowerCase(char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; }
inline char toUpperCase(char c) { return c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c; }
inline void toLowerCaseInPlace(std::string& text) {
  for (char& c : text) c = toLowerCase(c);
}
inline void toUpperCaseInPlace(std::string& text) {
  for (char& c : text) c = toUpperCase(c);
}
inline std::string toLowerCase(const std::string& text) {
  std::string lower = text;
  toLowerCaseInPlace(lower);
  return lower;
}
inline std::string toUpperCase(const std::string& text) {
  std::string upper = text;
  toUpperCaseInPlace(upper);
  return upper;
}
inline bool equalsIgnoreCase(const std::string& a, const std::string& b) {
  return toLowerCase(a) == toLowerCase(b);
}

inline std::string trimStart(const std::string& text) {
  return text.substr(std::min(text.find_first_not_of(stand_in::kSpaces), text.size()));
}
inline std::string trimEnd(const std::string& text) {
  return text.substr(0, text.find_last_not_of(stand_in::kSpaces) + 1);
}
inline std::string trim(const std::string& text) { return trimStart(trimEnd(text)); }
inline void trimStartInPlace(std::string& text) { text = trimStart(text); }
inline void trimEndInPlace(std::string& text) { text = trimEnd(text); }
inline void trimInPlace(std::string& text) { text = trim(text); }

inline std::string boolToString(bool value) { return value ? "true" : "false"; }
inline std::string boolToString(int value) { return boolToString(value != 0); }
inline std::string charToString(char c) { return std::string(1, c); }
inline std::string integerToString(int number, int radix = 10) {
  return stand_in::writeNumber(number, radix);
}
inline std::string longToString(long number, int radix = 10) {
  return stand_in::writeNumber(number, radix);
}
inline std::string pointerToString(void* pointer) {
  return pointer ? stand_in::writeNumber(pointer, 16) : "nullptr";
}
inline std::string realToString(double number) { return stand_in::writeNumber(number, 10); }
inline std::string doubleToString(double number) { return realToString(number); }
inline int charToInteger(char digit) {
  if (digit < '0' || digit > '9') stand_in::cannotConvert("charToInteger", charToString(digit));
  return digit - '0';
}
inline char integerToChar(int number) {
  if (number < 0 || number > 9) stand_in::cannotConvert("integerToChar", std::to_string(number));
  return static_cast<char>('0' + number);
}

inline bool stringIsBool(const std::string& text) { return text == "true" || text == "false"; }
inline bool stringIsInteger(const std::string& text, int radix = 10) {
  int number;
  return stand_in::readNumber(text, radix, number);
}
inline bool stringIsLong(const std::string& text, int radix = 10) {
  long number;
  return stand_in::readNumber(text, radix, number);
}
inline bool stringIsReal(const std::string& text) {
  double number;
  return stand_in::readNumber(text, 10, number);
}
inline bool stringIsDouble(const std::string& text) { return stringIsReal(text); }
inline bool stringToBool(const std::string& text) {
  if (text == "0" || text == "1") return text == "1";
  if (!stringIsBool(text)) stand_in::cannotConvert("stringToBool", text);
  return text == "true";
}
inline char stringToChar(const std::string& text) {
  if (text.size() != 1) stand_in::cannotConvert("stringToChar", text);
  return text[0];
}
inline int stringToInteger(const std::string& text, int radix = 10) {
  return stand_in::toNumber<int>("stringToInteger", text, radix);
}
inline long stringToLong(const std::string& text, int radix = 10) {
  return stand_in::toNumber<long>("stringToLong", text, radix);
}
inline double stringToReal(const std::string& text) {
  return stand_in::toNumber<double>("stringToReal", text, 10);
}
inline double stringToDouble(const std::string& text) { return stringToReal(text); }

inline bool startsWith(const std::string& text, const std::string& prefix) {
  return text.compare(0, prefix.size(), prefix) == 0;
}
inline bool startsWith(const std::string& text, char c) { return !text.empty() && text[0] == c; }
inline bool endsWith(const std::string& text, const std::string& suffix) {
  return text.size() >= suffix.size() && text.substr(text.size() - suffix.size()) == suffix;
}
inline bool endsWith(const std::string& text, char c) { return !text.empty() && text.back() == c; }

// In these three, the part is a string or a character. An index of -1 means that it is absent.
template <typename Part>
int stringIndexOf(const std::string& text, const Part& part, int start = 0) {
  return static_cast<int>(text.find(part, start));
}
template <typename Part>
int stringLastIndexOf(const std::string& text, const Part& part, int start = -1) {
  return static_cast<int>(text.rfind(part, start));
}
template <typename Part>
bool stringContains(const std::string& text, const Part& part) {
  return text.find(part) != text.npos;
}

// Returns the number of replacements. A limit under 1 is no limit.
inline int stringReplaceInPlace(std::string& text, const std::string& from, const std::string& to,
                                int limit = -1) {
  if (from.empty()) error("stringReplace() cannot look for an empty string");
  int count = 0;
  for (auto at = text.find(from); at != text.npos && (limit < 1 || count < limit); count++) {
    text.replace(at, from.size(), to);
    at = text.find(from, at + to.size());
  }
  return count;
}
inline int stringReplaceInPlace(std::string& text, char from, char to, int limit = -1) {
  return stringReplaceInPlace(text, charToString(from), charToString(to), limit);
}
template <typename From, typename To>
std::string stringReplace(std::string text, const From& from, const To& to, int limit = -1) {
  stringReplaceInPlace(text, from, to, limit);
  return text;
}

// Empty parts are left out. The limit counts delimiters, and a negative one is no limit.
inline Vector<std::string> stringSplit(const std::string& text, const std::string& delimiter,
                                       int limit = -1) {
  if (delimiter.empty()) error("stringSplit() cannot split at an empty string");
  Vector<std::string> parts;
  std::size_t start = 0;
  for (int count = 0; count != limit; count++) {
    auto at = text.find(delimiter, start);
    if (at == text.npos) break;
    if (at > start) parts.add(text.substr(start, at - start));
    start = at + delimiter.size();
  }
  if (start < text.size()) parts.add(text.substr(start));
  return parts;
}
inline Vector<std::string> stringSplit(const std::string& text, char delimiter, int limit = -1) {
  return stringSplit(text, charToString(delimiter), limit);
}
inline std::string stringJoin(const Vector<std::string>& parts,
                              const std::string& delimiter = "\n") {
  std::string text;
  for (int i = 0; i < parts.size(); i++) text += i == 0 ? parts[i] : delimiter + parts[i];
  return text;
}
inline std::string stringJoin(const Vector<std::string>& parts, char delimiter) {
  return stringJoin(parts, charToString(delimiter));
}

// The real library adds these to std, so to_string('A') is "A" and not "65".
namespace std {

inline string to_string(char c) { return charToString(c); }
inline string to_string(bool value) { return boolToString(value); }
inline string to_string(void* pointer) { return pointerToString(pointer); }
template <typename T>
string to_string(const T& value) {
  ostringstream out;
  out << value;
  return out.str();
}

inline bool stob(const string& text) { return stringToBool(text); }
inline char stoc(const string& text) { return stringToChar(text); }

}  // namespace std
