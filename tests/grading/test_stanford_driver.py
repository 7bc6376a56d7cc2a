"""The C++ driver that calls a student's scoreBoard(), with the stand-ins or another library."""

import signal
import subprocess
from pathlib import Path

import pytest
from platforms import not_on_windows

from bogglekit import data

STANFORD = Path(data.folder("stanford"))
DRIVER = Path(data.folder("drivers")) / "driver.cpp"

pytestmark = pytest.mark.usefixtures("cpp17")

# Scores 100 a word in the lexicon, 10 a row and 1 a column, and then spoils the board.
# On R it removes a word, and on P it puts that word back too.
STUDENT = """
#include "backtracking.h"
#include "testing/SimpleTest.h"
using namespace std;
#define row 1
int fail, output, board;
int definedElsewhere(Vector<int> numbers);
int callsAhead(Grid<char>& board, Lexicon& lex) { return scoreBoard(board, lex); }

int scoreBoard(Grid<char>& board, Lexicon& lex) {
    if (board[0][0] == '*') error("no stars,\\nplease");
    if (board[0][0] == 'T') throw 7;
    int score = 100 * lex.size() + 10 * board.numRows() + board.numCols();
    if (board[0][0] == 'R' || board[0][0] == 'P') lex.remove(lex.first());
    if (board[0][0] == 'P') lex.add("ant");
    board.fill('*');
    return score;
}

PROVIDED_TEST("never runs") { abort(); } STUDENT_TEST("nor links") {
    static int early = definedElsewhere({1, 2});
    EXPECT_EQUAL(computePowerIndexes(blocks), {1, 2});
    TIME_OPERATION(1, definedElsewhere({1, 2}));
}
int main() { return definedElsewhere({}); }
"""

# Like the real library, it renames main(), and has functions that must be linked. Its classes share
# no layout with the stand-ins, and its lexicon counts each word 50 times.
OTHER_LIBRARY = {
    "grid.h": """
        #pragma once
        #define main renamedMain
        template <typename T> struct Grid {
            Grid(int rows, int cols) : cols(cols), rows(rows) {}
            int numRows() const { return rows; }
            int numCols() const { return cols; }
            T* operator[](int row) { return cells[row]; }
            T cells[9][9];
            long cols, rows;
        };
    """,
    "lexicon.h": """
        #pragma once
        #include <string>
        struct OtherLexicon {
            OtherLexicon(const std::string& filename);
            int size() const;
            int count = 0;
        };
        using Lexicon = OtherLexicon;
    """,
    "lexicon.cpp": """
        #include "lexicon.h"
        #include <fstream>
        OtherLexicon::OtherLexicon(const std::string& filename) {
            std::ifstream file(filename);
            for (std::string word; file >> word;) count += 50;
        }
        int OtherLexicon::size() const { return count; }
    """,
}


def compile_cpp(folder, *arguments):
    command = ["g++", "-std=gnu++17", "-w", *arguments, "-o", "program"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def build(folder, *arguments):
    result = compile_cpp(folder, *arguments)
    assert result.returncode == 0, result.stderr
    return folder / "program"


def with_student(folder, source):
    """The compiler's arguments for the driver with this source included in it."""
    (folder / "boggle.cpp").write_text(source)
    return '-DSTUDENT_FILE="boggle.cpp"', "-iquote.", f"-I{STANFORD}", DRIVER


def drive(program, folder, boards):
    """The exit status, the standard error and the lines of the output."""
    words, boards_file, output = folder / "words", folder / "boards", folder / "output"
    words.write_text("ant\nbee\n")
    boards_file.write_text(boards)
    output.write_text("")
    result = subprocess.run([program, words, boards_file, output], capture_output=True, text=True)
    return result.returncode, result.stderr, output.read_text("utf-8").splitlines()


@pytest.fixture(scope="module")
def student(tmp_path_factory):
    folder = tmp_path_factory.mktemp("student")
    return build(folder, "-O1", *with_student(folder, STUDENT))


def test_each_board_gets_a_fresh_grid(student, tmp_path):
    boards = "A B C\nD * F\n\nA\nB\nC\n"
    assert drive(student, tmp_path, boards) == (0, "", ["223", "231"])


def test_the_calls_share_a_lexicon_and_its_first_change_is_reported(student, tmp_path):
    lines = ["211", "211", "# changed the lexicon", "111", "11"]
    assert drive(student, tmp_path, "A\n\nR\n\nR\n\nA") == (0, "", lines)


def test_a_lexicon_that_is_restored_is_not_reported(student, tmp_path):
    assert drive(student, tmp_path, "P\n\nP") == (0, "", ["211", "211"])


@pytest.mark.parametrize(
    ("board", "message"),
    [
        ("*", "no stars, please"),
        ("T", "an exception with no message was thrown"),
        ("A B\nC", "the rows of a board differ in length"),
        ("QU A", "a cell is not one character: QU"),
    ],
)
def test_an_exception_is_one_line_and_keeps_the_earlier_scores(student, tmp_path, board, message):
    assert drive(student, tmp_path, f"A\n\n{board}") == (1, message + "\n", ["211"])


@pytest.mark.slow
@not_on_windows("has no sanitizers in g++")
def test_a_sanitizer_names_the_students_line_for_an_error(tmp_path, monkeypatch):
    source = """#include "backtracking.h"
        int scoreBoard(Grid<char>& board, Lexicon&) {
            return board[1][0];
        }
    """
    flags = "-g", "-fsanitize=address,undefined", "-D_GLIBCXX_ASSERTIONS"
    program = build(tmp_path, *flags, *with_student(tmp_path, source))
    monkeypatch.setenv("ASAN_OPTIONS", "handle_abort=1:abort_on_error=1")
    status, errors, _ = drive(program, tmp_path, "A")
    assert status == -signal.SIGABRT
    assert errors.startswith("row 1, column 0 is outside the Grid")
    assert "boggle.cpp:3" in errors


def test_parameters_may_be_const_or_by_value(tmp_path):
    source = """
        #include "recursion.h"
        #include "SimpleTest.h"
        int scoreBoard(const Grid<char>& board, Lexicon lex) {
            lex.remove(lex.first());
            return board.size() + lex.size();
        }
        STUDENT_TEST("is not ambiguous") { Grid<char> g; Lexicon lex; scoreBoard(g, lex); }
    """
    program = build(tmp_path, *with_student(tmp_path, source))
    assert drive(program, tmp_path, "A B C\n\nA B C") == (0, "", ["4", "4"])


def test_a_file_without_the_function_does_not_compile(tmp_path):
    arguments = with_student(tmp_path, '#include "backtracking.h"\n')
    result = compile_cpp(tmp_path, "-fsyntax-only", *arguments)
    assert result.returncode != 0
    assert "scoreBoard" in result.stderr


def test_the_driver_links_with_another_library_and_a_file_compiled_apart(tmp_path):
    (tmp_path / "library").mkdir()
    for name, text in OTHER_LIBRARY.items():
        (tmp_path / "library" / name).write_text(text)
    (tmp_path / "boggle.cpp").write_text("""
        #include "grid.h"
        #include "lexicon.h"
        int scoreBoard(Grid<char>& board, Lexicon& lex) { return lex.size() + board[0][1] - '0'; }
        int main() { return 9; }
    """)
    program = build(tmp_path, "-Ilibrary", DRIVER, "boggle.cpp", "library/lexicon.cpp")
    assert drive(program, tmp_path, "A 7") == (0, "", ["107"])
