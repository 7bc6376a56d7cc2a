import pytest
from hypothesis import given, strategies as st

from bogglekit import Board, BoggleError
from bogglekit.support import limits

RBO = "rbo/oit/roh"


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("r b o / o i t / r o h", RBO),
        ("rbo/oit/roh/", RBO),
        ("rbo/\noit/\nroh", RBO),
        ("rbo,oit,roh", RBO),
        ("r|b|o\no\ti\tt\n'r', 'o', 'h'\x1a", RBO),
        ("\u201cr\u201d b o\u2028o i t\x85r o\u00ad h", RBO),
        ("+---+---+\n| r | b |\n+---+---+\n| o | i |\n+---+---+", "rb/oi"),
        ("```\nr b\no i\n```", "rb/oi"),
        ("sep=;\nr;b\no;i", "rb/oi"),
        ("3 3\nrbo\noit\nroh", RBO),
        ("3x3\nrbooitroh", RBO),
        ("2 3\nr b o o i t", "rbo/oit"),
        ("4 1\nab\ncd\nef\ngh", "[ab]/[cd]/[ef]/[gh]"),
        ("2 2\nqui\nte", "[qu]i/te"),
        ("# the board for Tuesday\nrbo\noit\n# and one more row\nroh", RBO),
        ("#comment\nr b o\no i t\nr o h", RBO),
        ("# board\nrbo\noit\nroh", RBO),
        ("# b o\no i t\nr o h", "*bo/oit/roh"),
        ("# qu o\no i t\nr o h", "*[qu]o/oit/roh"),
        ("#bo\noit\nroh", "*bo/oit/roh"),
        ("#bo/oit/roh", "*bo/oit/roh"),
        ("#tuesday\nrbo\noit\nroh", RBO),
        ("# my board\nr b o\no i t\nr o h", RBO),
        ("2 2\nquite", "[qu]i/te"),
        ("3 3\nquab\nquac\nquad", "[qu]ab/[qu]ac/[qu]ad"),
        ("2 2\nqua\nqub", "[qu]a/[qu]b"),
        ("2 3\nqua\nqub", "qua/qub"),
        ("# 3x3\n// mine\nr b o\no i t\nr o h", RBO),
        ("| r | b | o |\n| - | - | - |\n| o | i | t |\n| r | o | h |", RBO),
        ("| r | b |\n| - | - |", "rb/**"),
        ("Quit\nxex\nxxx", "[qu]it/xex/xxx"),
        ("th er in an", "[th][er]/[in][an]"),
        ("[th] e\nn t", "[th]e/nt"),
        ("quit/quit", "quit/quit"),
        ("quit/quit/xex", "[qu]it/[qu]it/xex"),
        ("abcdefgquhijklmno", "abcd/efg[qu]/hijk/lmno"),
        ("Quit xex xxx", "[qu]it/xex/xxx"),
        ("किताब/", "[कि][ता]ब/"),
    ],
)
def test_an_unambiguous_board_is_read_without_a_note(notes, text, line):
    assert Board.parse(text).line() == line
    assert notes == []


@pytest.mark.parametrize(
    ("text", "line", "note"),
    [
        ("Board 12\nr b o\no i t\nr o h", RBO, "title"),
        ("Boggle\nr b o\no i t\nr o h", RBO, "title"),
        ("Boggle\nRBO\nOIT\nROH", RBO, "title"),
        ("board:\nrbo\noit\nroh", RBO, "title"),
        ("puzzle\n\nrbo\noit\nroh", RBO, "title"),
        ("My new board\nmade on 12/25/2026\n3 3\nr b o\no i t\nr o h", RBO, "2 lines"),
        ("My new board\nrbo oit roh", RBO, "title"),
        ("My new board\nrbo/oit/roh", RBO, "title"),
        ("a b c d e f g h\ni j k l m n o p", "abcd/efgh/ijkl/mnop", '"2 8"'),
        ("ing a\nb c", "[ing]a/bc", "one tile"),
        ("cat dog\nfox hen", "[cat][dog]/[fox][hen]", "one tile"),
        ("Fun\nRBO\nOIT\nROH", RBO, "title"),
        ("Week\nrbo\noit\nroh", RBO, "title"),
        ("Boggle\nrbooitroh", RBO, "title"),
        ("[th]\n[er]\n[in]\n[an]", "[th][er]/[in][an]", "read as 2x2"),
        ("r b o\no i t\nr o h\nGood luck everyone", RBO, "line 4"),
    ],
)
def test_a_skipped_line_or_a_guess_gives_one_note(notes, text, line, note):
    assert Board.parse(text).line() == line
    assert len(notes) == 1
    assert note in notes[0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            "a b c d\ne f g h\ns i n\nm n o p",
            r'15 tiles, and a 4x4 board needs 16: line 3 has only 3 \("s i n"\)',
        ),
        ("a b c\nd e f g\nh i j", "10 tiles.*line 2 has 4"),
        ("a b c d e f", "6 tiles, and a 2x2 board needs 4 while 3x3 needs 9"),
        ("abcde", "5 letters"),
        ("RBOX\nOITX\nROH\nXXXX", "line 3 has 3 tiles"),
        ("RBOX\nOIT\nROH\nXXX", "line 1 has 4 tiles"),
        ("RBOX OITX ROH XXXX", "row 3 has 3 tiles"),
        ("rbo/oi/roh", "row 2 has 2 tiles"),
        ("rbo//roh", "row 2 has 0 tiles"),
        ("/", "empty"),
        ("rb/oi\nab/cd", "--batch"),
        ("r,b,o\no,,t\nr,o,h", "an empty field is not a hole"),
        ("2 3\na b\nc d\ne f", "rows come first"),
        ("2 2\nabc\nd", "line 3 has 1 tile"),
        ("0 0\n", "empty board"),
        ("3 3\n", "9 tiles, but has 0"),
        ("999999 999999\na", "limit of 4096 x 4096"),
        ("rbo\no1t\nroh", 'line 2 .* digit "1"'),
        ("r b\n\no \x1b[2J", r'line 3 .*"\\x1b"'),
        ("r[b/oit", "bracket"),
        ("a b\nc 5", 'the digit "5", where'),
        ("a b\nc d5", 'the digit "5" in "d5"'),
        ("a- b\nc d", "tile by itself"),
        ("cat\nboot\nbooth\ndog\norbits\nriot\nrun", "looks like a word list"),
    ],
)
def test_the_error_for_a_bad_board_names_the_cause(text, cause):
    with pytest.raises(BoggleError, match=cause):
        Board.parse(text)


@given(
    rows=st.integers(2, 6).flatmap(
        lambda side: st.lists(
            st.lists(st.sampled_from([*"abqué*#", "qu", "th"]), min_size=side, max_size=side),
            min_size=side,
            max_size=side,
        )
    ),
    separator=st.sampled_from([" ", "\t", ",", ", ", ";", " | ", "\u00a0"]),
    line_end=st.sampled_from(["\n", "\r\n", "\r", " \n\n", "\u2028"]),
    case=st.sampled_from([str.lower, str.upper, str.title]),
    quote=st.sampled_from(["", '"']),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"]),
)
def test_line_ends_case_encoding_and_separators_change_nothing(
    write, rows, separator, line_end, case, quote, encoding
):
    line_end = "\n" if (encoding, line_end) == ("cp1252", "\u2028") else line_end
    text = line_end.join(separator.join(quote + case(t) + quote for t in row) for row in rows)
    assert Board.load(write("board.txt", text, encoding)) == Board(rows)


@pytest.mark.parametrize(
    "text", ['[["R","Qu"],["O"," "],["T","H"]]', "[['r', 'qu'],\n ['o', ''],\n ['t', 'h']]\n"]
)
def test_a_list_of_rows_may_be_pasted_from_a_program(text):
    assert Board.parse(text).line() == "r[qu]/o*/th"


@pytest.mark.parametrize(
    "row", ["abcdefgh", "a b c d e f g h", "qu" * 7 + "a", "[th]" * 8, "th " * 8]
)
def test_the_limit_on_cells_is_exact(monkeypatch, row):
    monkeypatch.setattr(limits, "BOARD_CELLS", 64)
    rows = [row] * 7 + [row if "qu" not in row else "abcdefgh"]
    assert Board.parse("\n".join(rows)).shape == (8, 8)
    with pytest.raises(BoggleError, match="more than the limit"):
        Board.parse("\n".join([row, *rows]))


def test_the_limit_on_bytes_is_exact(monkeypatch, write):
    monkeypatch.setattr(limits, "BOARD_BYTES", 5)
    assert Board.load(write("board.txt", "ab/cd")).shape == (2, 2)
    for read in (Board.parse, lambda text: Board.load(write("board.txt", text))):
        with pytest.raises(BoggleError, match="more than the limit"):
            read("ab/cd\n")


@pytest.mark.parametrize("heading", ["", "1001 3\n", "A tall board\n"])
@pytest.mark.parametrize("row", ["abc\n", "abc/", "a qu c\r\n", "а,б,в\n", "a[th]*/"])
def test_a_board_of_very_many_rows_keeps_its_shape(notes, heading, row):
    assert Board.parse(heading + row * 1001).shape == (1001, 3)


def test_a_letter_whose_capital_is_two_letters_does_not_hide_the_bonuses():
    assert Board.parse("aß/ßß\n\nD-/--", bonuses=True).bonuses == (("DL", "-"), ("-", "-"))
