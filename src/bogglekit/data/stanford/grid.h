// Grid, a table whose rows and columns are checked.
#pragma once

#include "gridlocation.h"
#include "strlib.h"
#include "vector.h"

namespace stand_in {

[[noreturn]] inline void outsideGrid(GridLocation at, int rows, int cols) {
  char message[140];
  std::snprintf(
      message, sizeof message,
      rows == 0 || cols == 0
          ? "row %d, column %d is outside the Grid, which is empty"
          : "row %d, column %d is outside the Grid, which has rows 0 to %d and columns 0 to %d",
      at.row, at.col, rows - 1, cols - 1);
  error(message);
}

}  // namespace stand_in

template <typename T>
class Grid : public stand_in::Sequence<Grid<T>, stand_in::Array<T>> {
  // What grid[row] gives. Owner is a Grid or a const Grid.
  template <typename Owner>
  struct Row {
    auto& operator[](int col) const { return (*grid)[GridLocation(row, col)]; }
    int size() const { return grid->numCols(); }

    Owner* grid;
    int row;
  };

 public:
  static constexpr char kName[] = "Grid";

  using GridRow = Row<Grid>;
  using GridRowConst = Row<const Grid>;

  Grid() = default;
  Grid(int rows, int cols, const T& value = T()) : rows_(rows), cols_(cols) {
    if (rows < 0 || cols < 0) error("a Grid cannot have a negative number of rows or columns");
    this->items_ = stand_in::Array<T>(static_cast<std::size_t>(rows) * cols, value);
  }
  Grid(std::initializer_list<std::initializer_list<T>> rows) {
    for (const auto& row : rows) addRow(row);
  }

  int numRows() const { return rows_; }
  int numCols() const { return cols_; }
  bool inBounds(int row, int col) const {
    return row >= 0 && row < rows_ && col >= 0 && col < cols_;
  }
  bool inBounds(const GridLocation& at) const { return inBounds(at.row, at.col); }
  GridLocationRange locations(bool rowMajor = true) const {
    return {0, 0, rows_ - 1, cols_ - 1, rowMajor};
  }

  const T& get(int row, int col) const { return get({row, col}); }
  const T& get(const GridLocation& at) const { return this->items_[indexOf(at)]; }
  void set(int row, int col, const T& value) { set({row, col}, value); }
  void set(const GridLocation& at, const T& value) { (*this)[at] = value; }
  T& operator[](const GridLocation& at) { return this->items_[indexOf(at)]; }
  const T& operator[](const GridLocation& at) const { return get(at); }
  GridRow operator[](int row) { return {this, row}; }
  GridRowConst operator[](int row) const { return {this, row}; }

  void fill(const T& value) { std::fill(this->items_.begin(), this->items_.end(), value); }
  void clear() { fill(T()); }
  void resize(int rows, int cols, bool retain = false) {
    Grid resized(rows, cols);
    for (GridLocation at : locations()) {
      if (retain && resized.inBounds(at)) resized[at] = get(at);
    }
    *this = resized;
  }

  std::string toString2D(const std::string& open = "{", const std::string& close = "}",
                         const std::string& betweenCols = ", ",
                         const std::string& betweenRows = ",\n ") const {
    std::ostringstream out;
    writeTo(out, open, close, betweenCols, betweenRows);
    return out.str();
  }

  bool equals(const Grid& other) const {
    return rows_ == other.rows_ && cols_ == other.cols_ && this->items_ == other.items_;
  }
  bool precedes(const Grid& other) const {
    if (rows_ != other.rows_) return rows_ < other.rows_;
    return cols_ != other.cols_ ? cols_ < other.cols_ : this->items_ < other.items_;
  }
  int hash() const { return hashCode(rows_, cols_, stand_in::hashOfSequence(this->items_)); }
  void writeTo(std::ostream& out, std::string_view open = "{", std::string_view close = "}",
               std::string_view betweenCols = ", ", std::string_view betweenRows = ", ") const {
    out << open;
    for (int row = 0; row < rows_; row++) {
      out << (row == 0 ? "" : betweenRows) << open;
      for (int col = 0; col < cols_; col++) {
        if (col > 0) out << betweenCols;
        stand_in::print(out, get(row, col));
      }
      out << close;
    }
    out << close;
  }
  void readFrom(std::istream& in) {
    Vector<Vector<T>> rows;
    if (!(in >> rows)) return;
    *this = Grid();
    for (const Vector<T>& row : rows) addRow(row);
  }

  // The rest are from earlier versions of the library.
  int height() const { return rows_; }
  int width() const { return cols_; }
  T front() const { return get(0, 0); }
  T back() const { return get(rows_ - 1, cols_ - 1); }
  template <typename Function>
  void mapAllColumnMajor(Function function) const {
    for (GridLocation at : locations(false)) function(get(at));
  }

 private:
  int indexOf(GridLocation at) const {
    if (!inBounds(at)) stand_in::outsideGrid(at, rows_, cols_);
    return at.row * cols_ + at.col;
  }
  template <typename Values>
  void addRow(const Values& row) {
    if (rows_++ == 0) cols_ = static_cast<int>(row.size());
    if (static_cast<int>(row.size()) != cols_) error("the rows of a Grid differ in length");
    for (const T& value : row) this->items_.push_back(value);
  }

  int rows_ = 0;
  int cols_ = 0;
};
