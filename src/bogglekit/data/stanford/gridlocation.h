// GridLocation, a row and a column, and GridLocationRange, a rectangle of them to loop over.
#pragma once

#include "collections.h"

class GridLocationRange;

struct GridLocation {
  GridLocation() = default;
  constexpr GridLocation(int row, int col) : row(row), col(col) {}

  // The square around this location: itself too, and places that may be off the grid.
  GridLocationRange neighbors(int distance = 1, bool rowMajor = true) const;
  std::string toString() const { return "r" + std::to_string(row) + "c" + std::to_string(col); }

  int row = 0;
  int col = 0;
};

inline bool operator==(const GridLocation& a, const GridLocation& b) {
  return a.row == b.row && a.col == b.col;
}
inline bool operator<(const GridLocation& a, const GridLocation& b) {
  return a.row != b.row ? a.row < b.row : a.col < b.col;
}
inline bool operator!=(const GridLocation& a, const GridLocation& b) { return !(a == b); }
inline bool operator>(const GridLocation& a, const GridLocation& b) { return b < a; }
inline bool operator<=(const GridLocation& a, const GridLocation& b) { return !(b < a); }
inline bool operator>=(const GridLocation& a, const GridLocation& b) { return !(a < b); }
inline std::ostream& operator<<(std::ostream& out, const GridLocation& location) {
  return out << location.toString();
}
inline std::istream& operator>>(std::istream& in, GridLocation& location) {
  GridLocation at;
  if (stand_in::expect(in, 'r') && in >> at.row && stand_in::expect(in, 'c') && in >> at.col) {
    location = at;
  }
  return in;
}
inline int hashCode(const GridLocation& location) { return hashCode(location.row, location.col); }

// Both corners are inside the range.
class GridLocationRange {
 public:
  class iterator {
   public:
    using iterator_category = std::input_iterator_tag;
    using value_type = GridLocation;
    using difference_type = std::ptrdiff_t;
    using pointer = GridLocation*;
    using reference = GridLocation&;

    iterator(const GridLocationRange& range, int index) : range_(&range), index_(index) {}
    GridLocation& operator*() const { return current_ = range_->at(index_); }
    GridLocation* operator->() const { return &**this; }
    iterator& operator++() {
      index_++;
      return *this;
    }
    iterator& operator--() {
      index_--;
      return *this;
    }
    iterator operator++(int) { return {*range_, index_++}; }
    iterator operator--(int) { return {*range_, index_--}; }
    bool operator<(const iterator& other) const { return index_ < other.index_; }
    bool operator>(const iterator& other) const { return index_ > other.index_; }
    bool operator<=(const iterator& other) const { return index_ <= other.index_; }
    bool operator>=(const iterator& other) const { return index_ >= other.index_; }
    bool operator==(const iterator& other) const { return index_ == other.index_; }
    bool operator!=(const iterator& other) const { return index_ != other.index_; }

   private:
    const GridLocationRange* range_;
    int index_;
    mutable GridLocation current_;
  };

  GridLocationRange() = default;
  GridLocationRange(GridLocation start, GridLocation end, bool rowMajor = true)
      : start_(start), end_(end), rowMajor_(rowMajor) {}
  GridLocationRange(int startRow, int startCol, int endRow, int endCol, bool rowMajor = true)
      : GridLocationRange({startRow, startCol}, {endRow, endCol}, rowMajor) {}

  const GridLocation& startLocation() const { return start_; }
  const GridLocation& endLocation() const { return end_; }
  int startRow() const { return start_.row; }
  int startCol() const { return start_.col; }
  int endRow() const { return end_.row; }
  int endCol() const { return end_.col; }
  int numRows() const { return isEmpty() ? 0 : end_.row - start_.row + 1; }
  int numCols() const { return isEmpty() ? 0 : end_.col - start_.col + 1; }
  int size() const { return numRows() * numCols(); }
  bool isEmpty() const { return end_.row < start_.row || end_.col < start_.col; }
  bool isRowMajor() const { return rowMajor_; }
  bool contains(const GridLocation& location) const {
    return start_.row <= location.row && location.row <= end_.row && start_.col <= location.col &&
           location.col <= end_.col;
  }
  std::string toString() const { return start_.toString() + " .. " + end_.toString(); }

  iterator begin() const { return {*this, 0}; }
  iterator end() const { return {*this, size()}; }

 private:
  GridLocation at(int index) const {
    if (rowMajor_) return {start_.row + index / numCols(), start_.col + index % numCols()};
    return {start_.row + index % numRows(), start_.col + index / numRows()};
  }

  GridLocation start_;
  GridLocation end_;
  bool rowMajor_ = true;
};

inline bool operator==(const GridLocationRange& a, const GridLocationRange& b) {
  return a.startLocation() == b.startLocation() && a.endLocation() == b.endLocation();
}
inline bool operator!=(const GridLocationRange& a, const GridLocationRange& b) { return !(a == b); }
inline std::ostream& operator<<(std::ostream& out, const GridLocationRange& range) {
  return out << range.toString();
}

inline GridLocationRange GridLocation::neighbors(int distance, bool rowMajor) const {
  return {row - distance, col - distance, row + distance, col + distance, rowMajor};
}
