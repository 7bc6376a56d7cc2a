// Scores boards with a student's scoreBoard(): program DICTIONARY BOARDS OUTPUT.
//
// The student's file is either included here, as STUDENT_FILE, or compiled apart. This folder holds
// no headers, so that the compiler's flags choose between our stand-ins and the real library.
#include <cstdlib>
#include <exception>
#include <fstream>
#include <functional>
#include <iostream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "grid.h"
#include "lexicon.h"

// The real library renames main(), to run it from a window and with no arguments.
#undef main

#if defined(__SANITIZE_ADDRESS__)
#define BOGGLEKIT_ADDRESS_SANITIZER
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define BOGGLEKIT_ADDRESS_SANITIZER
#endif
#endif

// The student's file comes last, so that its macros and using-directives cannot reach this code.
namespace bogglekit_driver {

int callStudent(Grid<char>& board, Lexicon& lexicon);

// Reads rows up to a blank line. There are none once the boards have run out.
std::vector<std::string> readRows(std::istream& input) {
  std::vector<std::string> rows;
  for (std::string line; std::getline(input, line);) {
    std::istringstream cells(line);
    std::string row;
    for (std::string cell; cells >> cell; row += cell) {
      if (cell.size() != 1) throw std::runtime_error("a cell is not one character: " + cell);
    }
    if (!row.empty()) {
      rows.push_back(row);
    } else if (!rows.empty()) {
      break;
    }
  }
  return rows;
}

Grid<char> toGrid(const std::vector<std::string>& rows) {
  Grid<char> board(static_cast<int>(rows.size()), static_cast<int>(rows[0].size()));
  for (int row = 0; row < board.numRows(); row++) {
    if (rows[row].size() != rows[0].size()) {
      throw std::runtime_error("the rows of a board differ in length");
    }
    for (int col = 0; col < board.numCols(); col++) board[row][col] = rows[row][col];
  }
  return board;
}

void scoreAll(const std::string& dictionaryPath, const std::string& boardsPath,
              const std::string& outputPath) {
  // One lexicon serves every call, as in the course's own tests.
  Lexicon lexicon(dictionaryPath);
  const int wordCount = lexicon.size();
  bool changed = false;
  std::ifstream boards(boardsPath);
  if (!boards) throw std::runtime_error("cannot open " + boardsPath);
  std::ofstream output(outputPath);
  if (!output) throw std::runtime_error("cannot write " + outputPath);
  for (auto rows = readRows(boards); !rows.empty(); rows = readRows(boards)) {
    Grid<char> board = toGrid(rows);
    // Flushed, so that the scores so far outlive a crash on the next board.
    output << callStudent(board, lexicon) << std::endl;
    if (!changed && lexicon.size() != wordCount) {
      changed = true;
      output << "# changed the lexicon" << std::endl;
    }
    if (!output) throw std::runtime_error("cannot write " + outputPath);
  }
}

std::string currentMessage() {
  if (!std::current_exception()) return "std::terminate was called";
  try {
    throw;
  } catch (const std::exception& exception) {
    return exception.what();
  } catch (const std::string& text) {
    return text;
  } catch (const char* text) {
    return text;
  } catch (...) {
    return "an exception with no message was thrown";
  }
}

// Nothing catches the student's exceptions, so this runs with the stack of the throw still in
// place.
[[noreturn]] void fail() {
  std::string message = currentMessage();
  for (char& c : message) {
    if (c == '\n' || c == '\r') c = ' ';
  }
  std::cout.flush();
  std::cerr << message << std::endl;
#ifdef BOGGLEKIT_ADDRESS_SANITIZER
  std::abort();  // With handle_abort=1, the sanitizer prints that stack.
#else
  std::_Exit(1);
#endif
}

// The constructor of a student's global may throw before main() starts.
const std::terminate_handler formerHandler = std::set_terminate(fail);

}  // namespace bogglekit_driver

int main(int argc, char** argv) {
  if (argc != 4) {
    std::cerr << "usage: program DICTIONARY BOARDS OUTPUT" << std::endl;
    return 2;
  }
  bogglekit_driver::scoreAll(argv[1], argv[2], argv[3]);
  return 0;
}

#ifdef STUDENT_FILE
// Inline, so that what the student's main() calls need not be defined.
#undef main
#define main(...) inline bogglekitStudentMain(__VA_ARGS__)
#include STUDENT_FILE
#else
int scoreBoard(Grid<char>&, Lexicon&);
#endif

// std::ref suits reference, const and by-value parameters, but not the stand-in declaration in
// backtracking.h, so a file with no scoreBoard() does not compile.
int bogglekit_driver::callStudent(Grid<char>& bogglekitBoard, Lexicon& bogglekitLexicon) {
  return ::scoreBoard(std::ref(bogglekitBoard), std::ref(bogglekitLexicon));
}
