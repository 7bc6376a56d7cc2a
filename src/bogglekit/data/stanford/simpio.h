// Prompts that read a line of standard input, and fail once it has ended.
#pragma once

#include "strlib.h"

inline std::string getLine(const std::string& prompt = "") {
  std::cout << prompt;
  std::string line;
  if (!std::getline(std::cin, line)) error("getLine: there is no more input");
  return line;
}

inline void getLine(const std::string& prompt, std::string& line) { line = getLine(prompt); }
inline void getLine(std::istream& input, std::string& line) { std::getline(input, line); }

inline char getChar(const std::string& prompt = "", const std::string& reprompt = "") {
  for (;; std::cout << reprompt) {
    if (std::string line = getLine(prompt); line.size() == 1) return line[0];
  }
}

inline int getInteger(const std::string& prompt = "", const std::string& reprompt = "") {
  for (;; std::cout << reprompt) {
    if (std::string line = getLine(prompt); stringIsInteger(line)) return stringToInteger(line);
  }
}

inline int getIntegerBetween(const std::string& prompt, int low, int high) {
  while (true) {
    if (int number = getInteger(prompt); low <= number && number <= high) return number;
  }
}

inline double getReal(const std::string& prompt = "", const std::string& reprompt = "") {
  for (;; std::cout << reprompt) {
    if (std::string line = getLine(prompt); stringIsReal(line)) return stringToReal(line);
  }
}

inline double getDouble(const std::string& prompt = "", const std::string& reprompt = "") {
  return getReal(prompt, reprompt);
}

inline double getRealBetween(const std::string& prompt, double low, double high) {
  while (true) {
    if (double number = getReal(prompt); low <= number && number <= high) return number;
  }
}

inline double getDoubleBetween(const std::string& prompt, double low, double high) {
  return getRealBetween(prompt, low, high);
}

inline bool getYesOrNo(const std::string& prompt = "", const std::string& reprompt = "",
                       const std::string& ifEmpty = "") {
  for (;; std::cout << reprompt) {
    std::string line = getLine(prompt);
    char answer = toLowerCase((line.empty() ? ifEmpty : line)[0]);
    if (answer == 'y' || answer == 'n') return answer == 'y';
  }
}
