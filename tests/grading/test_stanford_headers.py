"""The stand-ins for Stanford's C++ library behave as that library does."""

import subprocess
from pathlib import Path

import pytest

from bogglekit import data

STANFORD = Path(data.folder("stanford"))

pytestmark = pytest.mark.usefixtures("cpp17")

# Each snippet is the body of a C++ function. They are compiled once, into one program.

# These pass with version 2025.2 of the real library.
CURRENT = {
    "to_string_takes_a_character_or_anything_printable": """
        assert(to_string('A') == "A" && std::to_string('A') == "A" && to_string(65) == "65");
        const Grid<char> board = {{'Q'}};
        assert(to_string(board[0][0]) == "Q" && to_string(board) == "{{'Q'}}");
        assert(to_string(true) == "true" && to_string("ab"s) == "ab" && to_string("ab") == "ab");
        assert(to_string(GridLocation(1, 2)) == "r1c2" && to_string(Set<int>({1})) == "{1}");
        assert(to_string(1.5) == "1.500000" && to_string(static_cast<void*>(0)) == "nullptr");
        assert(stoc("x") == 'x' && stob("true"));
    """,
    "a_vector_grows_shrinks_and_joins": """
        Vector<int> v = {3, 1};
        v += 4, 5;
        v.insert(0, 9);
        assert(v.remove(1) == 3 && v.toString() == "{9, 1, 4, 5}");
        v.sort();
        assert(v.subList(1, 2) + 6 == Vector<int>({4, 5, 6}) && v.subList(4).isEmpty());
        assert((v + v).size() == 8 && Vector<int>(2, 7).toString() == "{7, 7}");
    """,
    "a_linked_list_is_indexed_and_its_elements_stay_put": """
        LinkedList<int> list = {3, 1};
        int& first = list[0];
        list += 4, 5;
        list.insert(0, 9);
        list.remove(2);
        assert(first == 3 && list.toString() == "{9, 3, 4, 5}" && FAILS(list.get(4)));
        list.sort();
        assert(list.subList(1, 2) == LinkedList<int>({4, 5}));
    """,
    "iterators_suit_the_standard_algorithms": """
        Vector<int> v = {1, 3, 2};
        sort(v.begin(), v.end(), greater<int>());
        Vector<int>::const_iterator second = v.begin() + 1;
        assert(*second == 2 && v.end() - second == 2 && second != v.begin() && second[1] == 1);
        Map<int, int> m = {{1, 0}, {2, 0}};
        Set<int> s = {1, 2};
        assert(*prev(m.end()) == 2 && *--s.end() == 2 && FAILS(*v.end()));
        Deque<int> d = {1};
        for (int& each : d) each++;
        assert(d.peekBack() == 2);
    """,
    "changing_a_collection_in_a_loop_over_it_is_an_error": """
        Vector<int> v = {1, 2};
        Set<int> s = {1, 2};
        HashSet<int> h = {1, 2};
        Map<int, int> m = {{1, 2}};
        Lexicon lex = {"ant", "bee"};
        assert(FAILS(for (int n : v) { v.add(n); v.remove(2); }) && FAILS(v += v));
        assert(FAILS(for (int n : v) v = {n}));
        assert(FAILS(for (int n : s) { s.remove(n); s.add(n); }));
        assert(FAILS(for (int n : h) h -= n) && FAILS(for (int key : m) m[key + 1] = 0));
        assert(FAILS(for (string word : lex) lex.remove(word)));
    """,
    "setting_an_element_in_a_loop_is_no_change": """
        Vector<int> v = {1, 2};
        Set<int> s = {1, 2};
        Map<int, int> m = {{1, 2}, {3, 4}};
        Grid<int> g(2, 2);
        Lexicon lex = {"ant", "bee"};
        for (int n : v) v.set(0, n);
        for (int n : s) s.add(n);
        for (int key : m) m.put(key, m[key] + 1);
        for (int n : g) g[0][0] = n;
        for (string word : lex) lex.add(word);
    """,
    "a_collection_keeps_its_elements_after_a_move": """
        Vector<int> v = {1}, w = std::move(v);
        Set<int> s = {1}, t;
        t = std::move(s);
        Grid<int> g = {{1}}, h = std::move(g);
        assert(v == w && s == t && g[0][0] == h[0][0]);
    """,
    "a_grid_is_indexed_by_row_and_column_or_by_location": """
        Grid<int> g = {{1, 2, 3}, {4, 5, 6}};
        assert(g.numRows() == 2 && g[1][0] == 4 && g.get({0, 2}) == 3 && !g.inBounds(2, 0));
        g[{1, 1}] = 0;
        g.resize(2, 2, true);
        assert(g.toString() == "{{1, 2}, {4, 0}}" && g != Grid<int>(2, 2));
        assert(g.toString2D("[", "]", " ", "/") == "[[1 2]/[4 0]]");
        g.clear();
        assert(g == Grid<int>(2, 2));
    """,
    "locations_come_row_by_row_and_include_both_corners": """
        ostringstream out;
        for (GridLocation at : Grid<int>(2, 2).locations()) out << at;
        assert(out.str() == "r0c0r0c1r1c0r1c1" && Grid<int>(0, 3).locations().isEmpty());
        GridLocationRange square(-1, -1, 1, 1);
        assert(square.size() == 9 && square.toString() == "r-1c-1 .. r1c1");
        assert(square != GridLocationRange() && GridLocationRange().size() == 1);
        assert(GridLocationRange(0, 2, 5, 1).numRows() == 0 && square.begin() < square.end());
    """,
    "collections_of_bool_hand_out_real_references": """
        Grid<bool> g(2, 2);
        Vector<bool> v(2);
        bool &cell = g[1][0], &element = v[1];
        cell = element = true;
        assert(g.get(1, 0) && !g.get(0, 1) && v.toString() == "{false, true}");
    """,
    "characters_and_strings_are_printed_in_quotes": r"""
        assert(Vector<char>({'a', '\n', '\''}).toString() == R"({'a', '\n', '\047'})");
        assert(Set<string>({"a\"\t"}).toString() == R"({"a\042\t"})");
        ostringstream out;
        out << setprecision(2) << Vector<double>({1.234});
        assert(out.str() == "{1.2}");
    """,
    "collections_are_read_from_their_printed_form": r"""
        istringstream in(R"({{'A', B}} {"a\n\042":r1c2, b c:r0c0} {Bee, "ant"} {} {1, 2} {1; 2})");
        Grid<char> g;
        Map<string, GridLocation> m;
        Lexicon lex;
        Set<int> s = {1};
        Stack<int> stack;
        assert(in >> g >> m >> lex >> s >> stack && g.toString() == "{{'A', 'B'}}");
        assert(m["a\n\""] == GridLocation(1, 2) && m.containsKey("b c") && lex.contains("bee"));
        assert(s.isEmpty() && stack.pop() == 2 && !(in >> s));
    """,
    "sets_have_union_difference_and_intersection": """
        Set<int> a = {3, 1, 2}, b = {3, 4};
        assert((a + b).toString() == "{1, 2, 3, 4}" && (a - b).last() == 2 && a * b == b - 4);
        a -= 1, 2;
        assert(a.isSubsetOf(b) && a.size() == 1);
        a += b, 7;
        assert(a.contains(7));
        assert(HashSet<int>({1, 2}) * HashSet<int>({2, 3}) == HashSet<int>({2}));
    """,
    "a_set_or_a_map_takes_a_comparator": """
        struct Tile { int row; };
        auto byRow = [](const Tile& a, const Tile& b) { return a.row < b.row; };
        Set<Tile> tiles(byRow);
        tiles += Tile{2}, Tile{1}, Tile{2};
        assert(tiles.size() == 2 && (tiles + Tile{0}).first().row == 0);
        assert(Set<int>({1, 3, 2}, greater<int>()).toString() == "{3, 2, 1}");
        Map<Tile, int> m(byRow);
        m[{4}] = 1;
        assert(m.get({4}) == 1);
    """,
    "sets_are_compared_with_no_equality_for_their_elements": """
        struct Tile { int row; bool operator<(const Tile& b) const { return row < b.row; } };
        Set<Tile> a = {{1}}, b = {{1}};
        Map<Tile, int> m = {{{1}, 2}}, n = {{{1}, 3}};
        assert(a == b && !(a < b) && m != n && m < n);
    """,
    "a_students_own_operator_is_preferred": """
        assert(to_string(Vector<Own>()) == "mine" && hashCode(Vector<Own>()) == 7);
    """,
    "a_map_loops_over_its_keys_and_get_adds_none": """
        Map<string, int> m = {{"b", 2}, {"b", 3}};
        m["a"]++;
        assert(m.get("z") == 0 && as_const(m)["z"] == 0 && m.toString() == R"({"a":1, "b":2})");
        string keys;
        for (const string& key : m) keys += key;
        assert(keys == "ab" && m.lastKey() == "b" && (m - m).isEmpty());
        assert(m.containsKey(randomKey(m)));
    """,
    "collections_are_elements_and_keys": """
        Set<Vector<int>> paths = {{2}, {1, 5}, {2}};
        assert(paths.toString() == "{{1, 5}, {2}}");
        HashMap<Set<GridLocation>, int> counts;
        counts[{{0, 1}, {2, 3}}] = 7;
        assert(counts.get({{2, 3}, {0, 1}}) == 7);
        struct Trie { Map<char, Trie> children; Vector<Trie> all; } root;
        assert(root.children['a'].all.isEmpty());
    """,
    "the_same_things_have_the_same_hash_code": """
        assert(hashCode("ab") == 5863208 && hashCode(-1) == INT_MAX && hashCode('a') == 97);
        assert(hashCode(GridLocation(1, 2)) == 177640 && hashCode(Vector<int>({1})) == 177574);
        assert(hashCode(Set<int>({1})) == 5859943 && hashCode(HashSet<int>({1})) == 5383);
    """,
    "stacks_and_queues_keep_their_orders": """
        assert(Stack<int>({1, 2}).pop() == 2 && Queue<int>({1, 2}).dequeue() == 1);
        assert(Deque<int>({1, 2}).dequeueBack() == 2);
        PriorityQueue<int> q = {{2, 10}, {1, 20}};
        assert(q.dequeue() == 20 && q.peekPriority() == 2 && q.toString() == "{2:10}");
    """,
    "a_lexicon_ignores_case_and_is_sorted": r"""
        istringstream file("Zoo\r\nant\n\nANTS\nzoo");
        Lexicon lex(file);
        assert(lex.toString() == R"({"ant", "ants", "zoo"})" && lex.contains("aNt"));
        assert(lex.front() == "ant" && lex.back() == "zoo" && FAILS(Lexicon().back()));
        assert(lex.containsPrefix("ZO") && !lex.contains("zo") && !lex.containsPrefix("zoos"));
        assert(Lexicon().containsPrefix("") && lex.removePrefix("AN") && lex.size() == 1);
    """,
    "a_lexicon_takes_only_words_of_letters": r"""
        istringstream file("don't\nice cream\nr2d2\n ant ");
        Lexicon lex(file);
        assert(lex.size() == 1 && !lex.containsPrefix("don") && !lex.add("") && !lex.add("a_"));
        assert(!lex.contains("") && !lex.contains("ant ") && lex.add("Bee") && !lex.add("bee"));
    """,
    "a_lexicon_has_the_operators_of_a_set": """
        Lexicon lex;
        lex.insert("Ant");
        lex += "bee", "cat";
        lex += {"dog", "eel"};
        lex -= "cat", "dog";
        assert(lex + "fox" - "ant" == Lexicon({"bee", "eel", "fox"}));
        assert(lex.containsAll({"ant", "BEE"}) && !lex.isSubsetOf({"ant", "bee"}));
    """,
    "strings_trim_split_and_replace": """
        assert(toUpperCase(trim(" ab ")) == "AB" && charToString('x') == "x");
        assert(endsWith("abc", "bc") && !startsWith("a", "ab") && stringIndexOf("ab", 'c') == -1);
        assert(stringJoin(stringSplit(",a,,b,", ","), "+") == "a+b");
        assert(stringJoin(stringSplit("a,,b,c", ',', 2), '+') == "a+b,c");
        assert(stringReplace("aXa", "a", "aa") == "aaXaa" && FAILS(stringReplace("a", "", "b")));
        assert(stringReplace("aa", 'a', 'b', 0) == "bb");
        assert(stringReplace("aa", 'a', 'b', 1) == "ba");
    """,
    "strings_convert_to_and_from_numbers": """
        assert(integerToString(-255, 16) == "ffffff01" && integerToString(5, 2) == "5");
        assert(stringToInteger(" 42 ") == 42 && stringToInteger("ff", 16) == 255);
        assert(!stringIsInteger("4x") && !stringIsInteger("") && !stringIsInteger("3000000000"));
        assert(!stringIsReal("inf") && !stringIsReal("NAN") && realToString(1e20) == "1E+20");
        assert(stringToChar(" ") == ' ' && FAILS(stringToChar("a ")) && stringToBool("1"));
        assert(boolToString(2) == "true");
    """,
    "directions_turn_and_count_clockwise": """
        string names;
        for (Direction d = NORTH; d <= WEST; d++) names += to_string(leftFrom(d))[0];
        assert(names == "WNES" && opposite(EAST) == WEST && rightFrom(WEST) == NORTH);
        istringstream in(" so");
        Direction read = NORTH;
        in >> read;
        assert(directionToString(read) == "SOUTH");
    """,
    "an_optional_holds_a_value_or_nothing": """
        Optional<string> word = "ant", none = Nothing;
        Optional<Vector<int>> path = {1, 2};
        assert(word != Nothing && none == Nothing && none < word && FAILS(none.value()));
        assert(to_string(path) == "{1, 2}" && to_string(none) == "Nothing");
    """,
    "the_small_headers_have_their_functions": """
        assert(floatingPointEqual(toRadians(180), PI) && vectorDistance(3, 4) == 5);
        assert(!FAILS(randomInteger(1, 0)) && randomInteger(-3, -3) == -3 && Timer().stop() == 0);
        ErrorException exception("no");
        assert(to_string(exception) == "ErrorException: no" && exception.getKind() == "error");
    """,
}

# These pass with the real library of April 2019, and use what has since been removed from it.
EARLIER = {
    "lists_are_searched_and_changed_at_both_ends": """
        Vector<int> v = {1, 2, 1};
        v.push_front(0);
        assert(v.indexOf(7) == -1 && v.lastIndexOf(1) == 3 && v.lastIndexOf(7) == -1);
        assert(v.pop_front() == 0 && v.pop_back() == 1 && v.back() == 2 && v.contains(1));
    """,
    "collections_have_a_front_and_a_back": """
        Grid<int> g = {{1, 2}, {3, 4}};
        Set<int> s = {2, 1};
        Map<int, int> m = {{2, 0}, {1, 0}};
        assert(g.front() == 1 && g.back() == 4 && s.front() == 1 && m.back() == 2);
        assert(Queue<int>({1, 2}).back() == 2 && Stack<int>({1, 2}).top() == 2);
        assert(Deque<int>({1, 2}).remove() == 1 && Stack<int>({1, 2}).remove() == 2);
    """,
    "a_locations_neighbours_include_itself": """
        assert(GridLocation(0, 0).neighbors().contains({0, 0}));
        assert(*GridLocation(0, 0).neighbors().begin() == GridLocation(-1, -1));
    """,
}

# The real library's code differs here, from its own documentation or in speed.
OURS = {
    "equal_priorities_leave_in_the_order_that_they_came": """
        PriorityQueue<int> q = {{1, 20}, {1, 30}};
        assert(q.dequeue() == 20);
    """,
    "removing_what_is_only_a_prefix_changes_nothing": """
        Lexicon lex = {"ants"};
        assert(!lex.remove("ant") && lex.size() == 1);
    """,
    "copies_of_a_lexicon_share_words_until_one_changes": """
        Lexicon lex = {"ant", "bee"}, copy = lex;
        assert(&*lex.begin() == &*copy.begin());
        copy.remove("ANT");
        copy += "cat";
        assert(lex.toString() == R"({"ant", "bee"})" && (lex * copy).toString() == R"({"bee"})");
    """,
}

BEHAVIOURS = CURRENT | EARLIER | OURS

# Each is an error in the real library too. The words are ours.
MISTAKES = {
    "Grid<int>(2, 4)[0][4]": (
        "row 0, column 4 is outside the Grid, which has rows 0 to 1 and columns 0 to 3"
    ),
    "Grid<int>().get(0, 0)": "row 0, column 0 is outside the Grid, which is empty",
    "Grid<int>({{1, 2}, {3}})": "the rows of a Grid differ in length",
    "Vector<int>(2).get(-1)": "index -1 is outside the Vector, whose indexes are 0 to 1",
    "Vector<int>().remove(0)": "index 0 is outside the Vector, which is empty",
    "Stack<int>().pop()": "pop() was called on an empty Stack",
    "Queue<int>().peek()": "peek() was called on an empty Queue",
    "HashSet<int>().first()": "first() was called on an empty HashSet",
    "Set<int> s = {1}; for (int n : s) s.remove(n)": (
        "a collection was changed inside a loop over it: loop over a copy, or change it later"
    ),
}

PRELUDE = """
using namespace std;
string errorOf(function<void()> action) {
    try { action(); } catch (const ErrorException& e) { return e.getMessage(); }
    return "";
}
#define FAILS(...) (errorOf([&] { __VA_ARGS__; }) != "")
#undef assert
#define assert(...) if (!(__VA_ARGS__)) error(#__VA_ARGS__)

struct Own {};
ostream& operator<<(ostream& out, const Vector<Own>&) { return out << "mine"; }
int hashCode(const Vector<Own>&) { return 7; }
"""

HEADERS = sorted(path.relative_to(STANFORD).as_posix() for path in STANFORD.rglob("*.h"))
STRICT = "-Wall", "-Wextra", "-Werror"
SANITIZERS = "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"


def program_text(headers, snippets):
    """A program that runs the snippet with the given number, and prints its error, if any."""
    includes = "".join(f'#include "{header}"\n' for header in headers)
    functions = "".join(f"[] {{ {snippet}; }},\n" for snippet in snippets)
    main = "int main(int, char** argv) { cout << errorOf(snippets[atoi(argv[1])]); }\n"
    return f"{includes}{PRELUDE}void (*snippets[])() = {{\n{functions}}};\n{main}"


def compile_cpp(text, *arguments):
    command = ["g++", *STRICT, "-I", STANFORD, *arguments, "-x", "c++", "-"]
    result = subprocess.run(command, input=text, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


@pytest.fixture(
    scope="module",
    params=[
        pytest.param(["-std=gnu++17"], id="plain"),
        pytest.param(["-std=gnu++20", *SANITIZERS], id="sanitized", marks=pytest.mark.slow),
    ],
)
def error_of(request, tmp_path_factory):
    """A function that runs a snippet, and returns its error or the assertion that failed."""
    snippets = [*BEHAVIOURS.values(), *MISTAKES]
    program = tmp_path_factory.mktemp("snippets") / "program"
    compile_cpp(program_text(HEADERS, snippets), *request.param, "-o", program)

    def run(snippet):
        command = [program, str(snippets.index(snippet))]
        result = subprocess.run(command, capture_output=True, text=True)
        assert result.returncode == 0, result.stderr
        return result.stdout

    return run


@pytest.mark.parametrize("name", BEHAVIOURS)
def test_the_stand_ins_behave_as_the_real_library(error_of, name):
    assert error_of(BEHAVIOURS[name]) == ""


@pytest.mark.parametrize("mistake", MISTAKES)
def test_a_mistake_is_an_error_in_plain_words(error_of, mistake):
    assert error_of(mistake) == MISTAKES[mistake]


def test_the_grids_header_brings_in_what_the_real_one_does():
    text = """
        #include "grid.h"
        Vector<GridLocation> path;
        bool all = std::to_string('A') == toUpperCase("a") && PI < std::numeric_limits<int>::max()
            && randomBool() && floatingPointEqual(GPoint().x, 0.0) && hashCode("a");
    """
    compile_cpp(text, "-std=gnu++17", "-fsyntax-only")


@pytest.mark.slow
@pytest.mark.parametrize("header", HEADERS)
def test_each_header_compiles_alone(header):
    compile_cpp(f'#include "{header}"\n', "-std=gnu++17", "-fsyntax-only")
