// Writes and reads collections as text, such as {"ant":'a', "bee":'b'}.
#pragma once

#include <cctype>
#include <cstdio>
#include <iostream>
#include <string>
#include <string_view>
#include <utility>

namespace stand_in {

// The characters that are written as a backslash and a letter, and their letters.
inline constexpr char kEscaped[] = "\a\b\f\n\r\t\v\\";
inline constexpr char kEscapeLetters[] = "abfnrtv\\";

inline void printQuoted(std::ostream& out, std::string_view text, char quote) {
  out << quote;
  for (unsigned char c : text) {
    if (auto at = std::string_view(kEscaped).find(c); at != text.npos) {
      out << '\\' << kEscapeLetters[at];
    } else if (c == quote || !std::isprint(c)) {
      char octal[5];
      std::snprintf(octal, sizeof octal, "\\%03o", c);
      out << octal;
    } else {
      out << c;
    }
  }
  out << quote;
}

template <typename T>
void print(std::ostream& out, const T& value) {
  out << std::boolalpha << value;
}

inline void print(std::ostream& out, const std::string& text) { printQuoted(out, text, '"'); }
inline void print(std::ostream& out, char c) { printQuoted(out, {&c, 1}, '\''); }

template <typename Key, typename Value>
void print(std::ostream& out, const std::pair<Key, Value>& entry) {
  print(out, entry.first);
  out << ':';
  print(out, entry.second);
}

template <typename Iterator>
void printInBraces(std::ostream& out, Iterator first, Iterator last) {
  out << '{';
  for (Iterator at = first; at != last; ++at) {
    if (at != first) out << ", ";
    print(out, *at);
  }
  out << '}';
}

// Takes the character, after any spaces, or else fails the stream.
inline bool expect(std::istream& in, char wanted) {
  if (char c; in >> c && c != wanted) in.setstate(std::ios::failbit);
  return !in.fail();
}

// Reads what follows a backslash.
inline char readEscape(std::istream& in) {
  auto atOctalDigit = [&] { return in.peek() >= '0' && in.peek() <= '7'; };
  if (atOctalDigit()) {
    int code = 0;
    for (int i = 0; i < 3 && atOctalDigit(); i++) code = 8 * code + in.get() - '0';
    return static_cast<char>(code);
  }
  char letter = static_cast<char>(in.get());
  auto at = std::string_view(kEscapeLetters).find(letter);
  return at == std::string_view::npos ? letter : kEscaped[at];
}

template <typename T>
void readValue(std::istream& in, T& value) {
  in >> value;
}

// With no quotes round it, a string runs up to the next punctuation of a collection.
inline void readValue(std::istream& in, std::string& text) {
  text.clear();
  if (int next = (in >> std::ws).peek(); next == '"' || next == '\'') {
    in.ignore();
    for (char c; in.get(c) && c != next;) text += c == '\\' ? readEscape(in) : c;
    return;
  }
  while (in.peek() != EOF && std::string_view(",:)}]\n").find(in.peek()) == text.npos) {
    text += static_cast<char>(in.get());
  }
  text.erase(text.find_last_not_of(" \t\r") + 1);
}

inline void readValue(std::istream& in, char& c) {
  if (int next = (in >> std::ws).peek(); next == '"' || next == '\'') {
    std::string text;
    readValue(in, text);
    c = text[0];
  } else {
    in.get(c);
  }
}

template <typename Key, typename Value>
void readValue(std::istream& in, std::pair<Key, Value>& entry) {
  readValue(in, entry.first);
  if (expect(in, ':')) readValue(in, entry.second);
}

// Empties the collection, and calls add() with each element between the braces.
template <typename Element, typename Collection, typename Add>
void readInBraces(std::istream& in, Collection& collection, Add add) {
  if (!expect(in, '{')) return;
  collection.clear();
  for (bool first = true; (in >> std::ws).peek() != '}'; first = false) {
    Element element{};
    if (first || expect(in, ',')) readValue(in, element);
    if (!in) return;
    add(element);
  }
  in.ignore();
}

}  // namespace stand_in
