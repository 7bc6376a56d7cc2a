"""The stand-ins for Stanford's C++ library, and the driver that calls a student's scoreBoard()."""

import shutil
import subprocess

import pytest

from bogglekit.grading.recipes import STANFORD

DRIVER = STANFORD.parent / "drivers" / "driver.cpp"

pytestmark = pytest.mark.skipif(not shutil.which("g++"), reason="there is no g++")

# Each is the body of a C++ function. They are compiled once, into one program.
BEHAVIOURS = {
    "a_vector_grows_shrinks_and_joins": """
        Vector<int> v = {3, 1};
        v += 4, 5;
        v.insert(0, 9);
        assert(v.remove(1) == 3 && v.toString() == "{9, 1, 4, 5}" && v.indexOf(7) == -1);
        v.sort();
        assert(v.subList(1, 2) + 6 == Vector<int>({4, 5, 6}) && v.subList(4).isEmpty());
        v += v;
        assert(v.size() == 8 && v[7] == 9 && Vector<int>(2, 7).toString() == "{7, 7}");
    """,
    "a_grid_is_indexed_by_row_and_column_or_by_location": """
        Grid<int> g = {{1, 2, 3}, {4, 5, 6}};
        assert(g.numRows() == 2 && g[1][0] == 4 && g.get({0, 2}) == 3 && !g.inBounds(2, 0));
        g[{1, 1}] = 0;
        g.resize(2, 2, true);
        assert(g.toString() == "{{1, 2}, {4, 0}}" && g != Grid<int>(2, 2));
    """,
    "locations_come_row_by_row_and_include_both_corners": """
        ostringstream out;
        for (GridLocation at : Grid<int>(2, 2).locations()) out << at;
        assert(out.str() == "r0c0r0c1r1c0r1c1" && Grid<int>(0, 3).locations().isEmpty());
        assert(GridLocationRange(-1, -1, 1, 1).size() == 9);
    """,
    "collections_of_bool_hand_out_real_references": """
        Grid<bool> g(2, 2);
        Vector<bool> v(2);
        bool &cell = g[1][0], &element = v[1];
        cell = element = true;
        assert(g.get(1, 0) && !g.get(0, 1) && v.toString() == "{false, true}");
    """,
    "a_bad_index_or_an_empty_collection_is_an_error": """
        Grid<int> g(2, 3);
        assert(ERROR_OF(g[0][3]) == "Grid::operator[]: row 0, column 3 is outside the 2x3 grid");
        Vector<int> v(2);
        assert(ERROR_OF(v.get(-1)) == "Vector::get: index -1 is out of range (0 to 1)");
        assert(ERROR_OF(Stack<int>().pop()) == "Stack::pop: there are no elements");
        assert(ERROR_OF(Queue<int>().peek()) != "" && ERROR_OF(Set<int>().first()) != "");
        assert(ERROR_OF(Grid<int>({{1, 2}, {3}})) == "Grid: the rows differ in length");
    """,
    "sets_have_union_difference_and_intersection": """
        Set<int> a = {3, 1, 2}, b = {3, 4};
        assert((a + b).toString() == "{1, 2, 3, 4}" && (a - b).last() == 2 && a * b == b - 4);
        a -= 1, 2;
        assert(a.isSubsetOf(b) && a.size() == 1 && (a -= a).isEmpty());
        assert(HashSet<int>({1, 2}) * HashSet<int>({2, 3}) == HashSet<int>({2}));
    """,
    "a_map_loops_over_its_keys_and_get_adds_none": """
        Map<string, int> m = {{"b", 2}};
        m["a"]++;
        assert(m.get("z") == 0 && m.toString() == R"({"a":1, "b":2})");
        string keys;
        for (const string& key : m) keys += key;
        assert(keys == "ab" && m.lastKey() == "b" && (m - m).isEmpty());
    """,
    "collections_are_elements_and_keys": """
        Set<Vector<int>> paths = {{2}, {1, 5}, {2}};
        assert(paths.toString() == "{{1, 5}, {2}}");
        HashMap<Set<GridLocation>, int> counts;
        counts[{{0, 1}, {2, 3}}] = 7;
        assert(counts.get({{2, 3}, {0, 1}}) == 7);
    """,
    "stacks_and_queues_keep_their_orders": """
        assert(Stack<int>({1, 2}).pop() == 2 && Queue<int>({1, 2}).dequeue() == 1);
        assert(Deque<int>({1, 2}).dequeueBack() == 2);
        PriorityQueue<int> q = {{2, 10}, {1, 20}, {1, 30}};
        assert(q.dequeue() == 20 && q.dequeue() == 30 && q.peekPriority() == 2);
    """,
    "a_lexicon_ignores_case_and_is_sorted": """
        istringstream file("Zoo\\r\\nant\\n\\nANTS\\nzoo");
        Lexicon lex(file);
        assert(lex.toString() == R"({"ant", "ants", "zoo"})" && lex.contains("aNt"));
        assert(lex.containsPrefix("ZO") && !lex.contains("zo") && !lex.containsPrefix("zoos"));
        assert(Lexicon().containsPrefix("") && lex.removePrefix("AN") && lex.size() == 1);
    """,
    "copies_of_a_lexicon_share_words_until_one_changes": """
        Lexicon lex = {"ant", "bee"}, copy = lex;
        assert(&*lex.begin() == &*copy.begin());
        copy.remove("ANT");
        copy += "cat";
        assert(lex.toString() == R"({"ant", "bee"})" && (lex * copy).toString() == R"({"bee"})");
    """,
    "strings_convert_trim_and_split": """
        assert(toUpperCase(trim(" ab ")) == "AB" && charToString('x') == "x");
        assert(integerToString(-255, 16) == "-ff" && stringToInteger(" 42 ") == 42);
        assert(!stringIsInteger("4x") && endsWith("abc", "bc") && !startsWith("a", "ab"));
        assert(stringJoin(stringSplit("a,,b", ","), "+") == "a++b");
        assert(stringReplace("aXa", "a", "aa") == "aaXaa" && stringIndexOf("ab", 'c') == -1);
    """,
}

PRELUDE = """
#include <cassert>
using namespace std;
string errorOf(function<void()> action) {
    try { action(); } catch (const ErrorException& e) { return e.getMessage(); }
    return "";
}
#define ERROR_OF(...) errorOf([&] { __VA_ARGS__; })
"""

# Scores 100 a word in the lexicon, 10 a row and 1 a column, then spoils both arguments.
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
    lex.remove("ant");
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


def compile_cpp(*arguments):
    command = ["g++", "-std=gnu++17", "-w", "-I", STANFORD, *arguments]
    return subprocess.run(command, capture_output=True, text=True)


def build(folder, *arguments):
    result = compile_cpp(*arguments, "-o", folder / "program")
    assert result.returncode == 0, result.stderr
    return folder / "program"


def with_student(folder, source):
    """The compiler's arguments for the driver with this source included in it."""
    (folder / "boggle.cpp").write_text(source)
    return f'-DSTUDENT_FILE="{folder / "boggle.cpp"}"', DRIVER


def drive(program, folder, boards):
    """The exit status, the standard error and the scores."""
    words, boards_file, output = folder / "words", folder / "boards", folder / "output"
    words.write_text("ant\nbee\n")
    boards_file.write_text(boards)
    output.write_text("")
    result = subprocess.run([program, words, boards_file, output], capture_output=True, text=True)
    return result.returncode, result.stderr, output.read_text().splitlines()


@pytest.fixture(scope="module")
def behaviours(tmp_path_factory):
    folder = tmp_path_factory.mktemp("behaviours")
    includes = "".join(f'#include "{header.name}"\n' for header in sorted(STANFORD.glob("*.h")))
    functions = "".join(f"void {name}() {{{body}}}\n" for name, body in BEHAVIOURS.items())
    calls = "".join(f'if (argv[1] == "{name}"s) return {name}(), 0;\n' for name in BEHAVIOURS)
    main = f"int main(int, char** argv) {{\n{calls}return 1;\n}}\n"
    (folder / "main.cpp").write_text(includes + PRELUDE + functions + main)
    return build(folder, folder / "main.cpp")


@pytest.fixture(scope="module")
def student(tmp_path_factory):
    folder = tmp_path_factory.mktemp("student")
    return build(folder, "-O1", *with_student(folder, STUDENT))


@pytest.mark.parametrize("name", BEHAVIOURS)
def test_the_stand_ins_behave_as_documented(behaviours, name):
    result = subprocess.run([behaviours, name], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


def test_each_board_gets_a_fresh_grid_and_lexicon(student, tmp_path):
    boards = "A B C\nD * F\n\nA\nB\nC\n"
    assert drive(student, tmp_path, boards) == (0, "", ["223", "231"])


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


def test_parameters_may_be_const_or_by_value(tmp_path):
    source = """
        #include "recursion.h"
        #include "SimpleTest.h"
        int scoreBoard(const Grid<char>& board, Lexicon lex) { return board.size() + lex.size(); }
        STUDENT_TEST("is not ambiguous") { Grid<char> g; Lexicon lex; scoreBoard(g, lex); }
    """
    program = build(tmp_path, *with_student(tmp_path, source))
    assert drive(program, tmp_path, "A B C") == (0, "", ["5"])


def test_a_file_without_the_function_does_not_compile(tmp_path):
    result = compile_cpp("-fsyntax-only", *with_student(tmp_path, '#include "backtracking.h"\n'))
    assert result.returncode != 0
    assert "scoreBoard" in result.stderr


def test_the_driver_links_with_a_file_compiled_apart(tmp_path):
    (tmp_path / "boggle.cpp").write_text(
        '#include "backtracking.h"\n'
        "int scoreBoard(Grid<char>& board, Lexicon&) { return board.size(); }\n"
    )
    program = build(tmp_path, DRIVER, tmp_path / "boggle.cpp")
    assert drive(program, tmp_path, "A B") == (0, "", ["2"])
