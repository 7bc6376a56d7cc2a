// Functions that open and read files.
#pragma once

#include "vector.h"

inline bool fileExists(const std::string& filename) { return std::ifstream(filename).is_open(); }

template <typename Stream>
bool openFile(Stream& stream, const std::string& filename) {
  stream.clear();
  stream.open(filename);
  return !stream.fail();
}

inline void rewindStream(std::istream& input) {
  input.clear();
  input.seekg(0);
}

inline Vector<std::string> readLines(std::istream& input) {
  Vector<std::string> lines;
  for (std::string line; std::getline(input, line);) lines.add(line);
  return lines;
}

inline void readEntireFile(std::istream& input, Vector<std::string>& lines) {
  lines = readLines(input);
}

inline std::string readEntire(std::istream& input) {
  std::ostringstream text;
  text << input.rdbuf();
  return text.str();
}

inline std::string readEntireFile(const std::string& filename) {
  std::ifstream input(filename);
  if (!input) error("readEntireFile: cannot open " + filename);
  return readEntire(input);
}
