// Reads a board in its strict form, and refuses anything else without saying why.
//
// That is a Board; rows, each a string or a list of tiles; or the one-line form `rbo/oit/[qu]oh`,
// which a blank line and bonuses such as `2--/-T-/---` may follow. Python says what each tile adds
// to a word, once, when it is first met. Everything here runs with the GIL.
#pragma once

#include <array>
#include <unordered_map>

#include "bindings/job.hpp"

namespace bogglekit {

// Gives each tile a code of one byte, as long as there are any left.
class TileCodes {
 public:
  static constexpr int kRefused = -1;
  static constexpr u8 kWildcard = 0;

  // `letters_of` returns what a tile adds to a word, or None if the text is no tile.
  TileCodes(nb::callable letters_of, bool wildcards) : letters_of_(std::move(letters_of)) {
    by_letter_.fill(kNotAsked);
    by_letter_['?'] = wildcards ? kWildcard : kRefused;
  }

  int code(std::string_view tile) {
    const auto byte = [&](size_t at) { return static_cast<u8>(tile[at]); };
    if (tile.size() == 1) return code_of_letter(byte(0), tile);
    if (tile.size() == 2 && byte(0) >= 0xC0)
      return code_of_letter((byte(0) & 0x1Fu) << 6 | (byte(1) & 0x3Fu), tile);
    const auto known = by_text_.find(std::string(tile));
    return known == by_text_.end() ? ask(tile) : known->second;
  }

  nb::str text(char code) const { return texts_[static_cast<u8>(code)]; }

  // Returns the tiles so far. A search keeps its own while others are added.
  std::shared_ptr<const TileSet> tiles(const Setup& setup) {
    if (!tiles_) tiles_ = std::make_shared<TileSet>(setup, letters_);
    return tiles_;
  }

 private:
  static constexpr int kNotAsked = -2;

  int code_of_letter(u32 point, std::string_view tile) {
    if (by_letter_[point] == kNotAsked) by_letter_[point] = ask(tile);
    return by_letter_[point];
  }

  int ask(std::string_view tile) {
    const nb::str text = to_str(tile);
    const nb::object letters = letters_of_(text);  // meanwhile other threads may add tiles
    if (letters.is_none() || texts_.size() == 256) return kRefused;
    letters_.push_back(nb::cast<std::string>(letters));
    texts_.push_back(text);
    tiles_.reset();
    return by_text_[std::string(tile)] = static_cast<int>(texts_.size() - 1);
  }

  const nb::callable letters_of_;
  std::array<int, 0x800> by_letter_;  // by code point, for those of one or two bytes
  std::unordered_map<std::string, int> by_text_;
  std::vector<nb::str> texts_{nb::str("?")};
  std::vector<std::string> letters_{""};
  std::shared_ptr<const TileSet> tiles_;
};

// Reads boards one at a time. Each `read` returns whether its argument is in the strict form.
class StrictReader {
 public:
  StrictReader(TileCodes& codes, nb::handle board_type, bool allows_bonuses)
      : codes_(codes), board_type_(board_type), allows_bonuses_(allows_bonuses) {}

  FlatBoards board;  // the last that was read

  bool read(nb::handle given) {
    board.cells.clear();
    board.bonuses.clear();
    board.rows = board.columns = 0;
    std::string_view text;
    const bool is_board = given.type().is(board_type_);
    if (!(is_board ? read_board(given) : as_text(given, text) ? read_text(text) : read_rows(given)))
      return false;
    if (board.bonuses.find_first_not_of('-') == std::string::npos) board.bonuses.clear();
    const bool has_wildcard = board.cells.find(TileCodes::kWildcard) != std::string::npos;
    board.wildcard = has_wildcard ? TileCodes::kWildcard : kNoWildcard;
    return board.rows > 0 && (!is_board || given.attr("has_wildcards").is(nb::bool_(has_wildcard)));
  }

 private:
  static bool as_text(nb::handle given, std::string_view& text) {
    return PyUnicode_CheckExact(given.ptr()) && nb::try_cast(given, text) &&
           text.size() <= kMaxCells;
  }

  // Returns whether this is a list or a tuple, and `read` returns true for all its items.
  template <class Read>
  static bool read_items(nb::handle sequence, const Read& read) {
    PyObject* const items = sequence.ptr();
    const bool is_list = PyList_CheckExact(items);
    if (!is_list && !PyTuple_CheckExact(items)) return false;
    for (Py_ssize_t i = 0; i < Py_SIZE(items); ++i) {
      if (!read(nb::borrow(is_list ? PyList_GetItem(items, i) : PyTuple_GetItem(items, i))))
        return false;
    }
    return true;
  }

  bool read_board(nb::handle given) {
    static constexpr std::string_view kNames[] = {"-", "DL", "TL", "DW", "TW"};
    const nb::object bonuses = given.attr("bonuses");
    if (!read_rows(given.attr("rows"))) return false;
    if (bonuses.is_none()) return true;
    return allows_bonuses_ && read_items(bonuses, [&](nb::handle row) {
             return read_items(row, [&](nb::handle name) {
               const auto* found =
                   std::find(kNames, std::end(kNames), nb::cast<std::string_view>(name));
               board.bonuses += kBonusMarks.at(static_cast<size_t>(found - kNames));
               return true;
             });
           });
  }

  bool read_rows(nb::handle rows) {
    return read_items(rows, [&](nb::handle row) {
      std::string_view text;
      if (as_text(row, text)) return read_row(text);
      const auto read_tile = [&](nb::handle tile) { return as_text(tile, text) && add(text); };
      return read_items(row, read_tile) && end_row();
    });
  }

  bool read_text(std::string_view text) {
    if (allows_bonuses_) {
      const size_t gap = text.find("\n\n");
      if (has_both_cases(text.substr(0, gap))) return false;  // a small letter may be a bonus
      if (gap != text.npos)
        return read_line(text.substr(0, gap)) && read_marks(text.substr(gap + 2));
    }
    return read_line(text);
  }

  static bool has_both_cases(std::string_view text) {
    const auto has = [&](char first, char last) {
      return std::any_of(text.begin(), text.end(), [&](char c) { return c >= first && c <= last; });
    };
    return has('A', 'Z') && has('a', 'z');
  }

  bool read_line(std::string_view line) {
    for (size_t end; (end = line.find('/')) != line.npos; line.remove_prefix(end + 1)) {
      if (!read_row(line.substr(0, end))) return false;
    }
    return board.rows > 0 && read_row(line);
  }

  bool read_marks(std::string_view line) {
    if (line.size() + 1 != size_t{board.rows} * (board.columns + 1)) return false;
    for (size_t at = 0, column = 0; at < line.size(); ++at) {
      if (column++ == board.columns) {
        if (line[at] != '/') return false;
        column = 0;
      } else {
        if (std::find(kBonusMarks.begin(), kBonusMarks.end(), line[at]) == kBonusMarks.end())
          return false;
        board.bonuses += line[at];
      }
    }
    return true;
  }

  bool read_row(std::string_view row) {
    for (size_t size; !row.empty(); row.remove_prefix(size)) {
      const u8 first = static_cast<u8>(row[0]);
      if (first == '[') {
        const size_t close = row.find(']');
        if (close == row.npos || !add(row.substr(1, close - 1))) return false;
        size = close + 1;
      } else {
        size = first < 0x80 ? 1 : first < 0xE0 ? 2 : first < 0xF0 ? 3 : 4;
        if (!add(row.substr(0, size))) return false;
      }
    }
    return end_row();
  }

  bool add(std::string_view tile) {
    const int code = codes_.code(tile);
    board.cells += static_cast<char>(code);
    return code != TileCodes::kRefused && board.cells.size() <= kMaxCells;
  }

  bool end_row() {
    if (++board.rows == 1) board.columns = static_cast<u32>(board.cells.size());
    return board.columns > 0 && board.cells.size() == size_t{board.rows} * board.columns;
  }

  TileCodes& codes_;
  const nb::handle board_type_;
  const bool allows_bonuses_;
};

}  // namespace bogglekit
