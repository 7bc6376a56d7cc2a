"""Boards that are drawn, written in a program, or typed with a slip."""

import pytest

from bogglekit import Board, BoggleError, score_board, score_boards

RBO = "rbo/oit/roh"


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("┌───┬───┐\n│ R │ B │\n├───┼───┤\n│ O │ I │\n└───┴───┘", "rb/oi"),
        ("╔═══╗\n║RBO║\n║OIT║\n║ROH║\n╚═══╝", RBO),
        ("┌─┐┌─┐\n│R││B│\n└─┘└─┘\n┌─┐┌─┐\n│O││I│\n└─┘└─┘", "rb/oi"),
        ("R │ B\n──┼──\nO │ I", "rb/oi"),
        ("┃ r ┃ qu ┃\n┃ · ┃ i  ┃", "r[qu]/*i"),
        ("---------\n| R | B |\n---------\n| O | I |\n---------", "rb/oi"),
        ("=====\nRBO\nOIT\nROH\n=====", RBO),
        (".-----.\n| R B |\n| O I |\n'-----'", "rb/oi"),
        ("rbo\n---\nroh", "rbo/***/roh"),
        ("char board[2][2] = {\n  {'r', 'b'}, // top\n  {'o', 'i'}\n};", "rb/oi"),
        ("char[][] b = new char[][] {\n new char[]{'r','b'},\n new char[]{'o','i'}};", "rb/oi"),
        ('String[] rows = {"RBO", "OIT", "ROH"};', RBO),
        ('rows = [\n    "rbo",  # top\n    "oit",\n    "roh",\n]', RBO),
        ("['r b o', 'o i t']", "rbo/oit"),
        ("let b = vec![vec!['r', 'b'], vec!['o', 'i']];", "rb/oi"),
        ('val b = listOf(\n  listOf("r", "qu"),\n  listOf("#", "i")\n)', "r[qu]/*i"),
        ("['R', 'B', 'O']\n['O', 'I', 'T']", "rbo/oit"),
        ("[['R' 'B']\n ['O' 'I']]", "rb/oi"),
        ("[[R, B], [O, I]]", "rb/oi"),
        ("'((r b) (o i))", "rb/oi"),
        ("[R B O]\n[O I T]\n[R O H]", RBO),
        ('[\n [\n  "r",\n  "b"\n ],\n [\n  "o",\n  "i"\n ]\n]', "rb/oi"),
        ('[["a", "b", "c", "d"]]', "ab/cd"),
        (str([list("abcdefgh")] * 2), "abcdefgh/abcdefgh"),
        ('```python\nboard = [("r", "b"), ("o", "i")]\n```', "rb/oi"),
        ('{"board": [["r", "b"], ["o", "i"]]}', "rb/oi"),
        (r'{"board": "\ufeffrb\r\no\u200bi"}', "rb/oi"),
        ('const board = "rbooitroh";', RBO),
        ('BOARD = """\nr b o\no i t\nr o h\n"""', RBO),
        ("Board.parse('RB/[Qu]*')", "rb/[qu]*"),
        ('[["r","b",null],["o","i","t"],[None,"o","h"', "rb*/oit/*oh"),
        ("[r b o]\n[o # t]\n[r o h]", "rbo/o*t/roh"),
        ("[ R ][ B ]\n[ O ][ I ]", "rb/oi"),
        ('board = [" rb ", "oita", "ro a"]', "*rb*/oita/ro*a"),
        ("Quiet\n abcd\n efgh\n ijkl", "[qu]iet/abcd/efgh/ijkl"),
        ("1\n3\nrbo\noit\nroh", RBO),
        ("board = [[r, b], [o, i]];", "rb/oi"),
        ("┌─────\n│ R B │\n│ O I\n└─────", "rb/oi"),
        ("[r][b]\n[o][i]", "rb/oi"),
        ("3\nr b o o i t r o h", RBO),
        ("2\n3\nrbo\noit", "rbo/oit"),
        ("2\nrb\n\noi", "rb/oi"),
        ("abcd efgh ijkl", "abcd/efgh/ijkl"),
        ("abc def ghi jkl", "abc/def/ghi/jkl"),
        ("ab cd ef", "ab/cd/ef"),
        ("Qu iet\nabcd\nefgh\nijkl", "[qu]iet/abcd/efgh/ijkl"),
        ("Qu iet\nabcd\nefgh", "[qu]iet/abcd/efgh"),
        ("abcd\nef gh\nijkl\nmnop", "abcd/efgh/ijkl/mnop"),
        ("th er\nin\nan", "[th][er]/[in][an]"),
        ("rbo/oi t/roh", RBO),
        ("r bo/o i t/roh", RBO),
        ("pers/la tg/sine/ters", "pers/latg/sine/ters"),
        ("rbo/qu i t/roh", "rbo/[qu]it/roh"),
        ("p ers\nlatg\nsine\nters", "pers/latg/sine/ters"),
        ("rb o\noit\nr oh", RBO),
        ("[dl][dl]/dl", "[dl][dl]/dl"),
        ("RBO\nO I T\nR O H", RBO),
        ("rbox/oitx/\nrohx/xxxx", "rbox/oitx/rohx/xxxx"),
        ("r b o/o i t/r o h/x x x", RBO + "/xxx"),
        ('[["th","er","in"],["an","he","qu"]]', "[th][er][in]/[an][he][qu]"),
        ("r [dl] b\no i t", "r[dl]b/oit"),
        ("rdb*o*/o*idt*", "rdb*o*/o*idt*"),
        ("4 2\nab\ncd\n\nef\ngh", "ab/cd/ef/gh"),
        ("al·l/ei", "a[l·l]/ei"),
    ],
)
def test_the_tiles_are_found_without_a_note(notes, text, line):
    assert Board.parse(text).line() == line
    assert notes == []


@pytest.mark.parametrize(
    ("text", "line", "note"),
    [
        ("Today\n╭─────╮\n│ R B │\n│ O I │\n╰─────╯\n  orbi  biro", "rb/oi", "2 lines outside"),
        ('{"size": 2, "board": "rb/oi", "words": ["a", "b"]}', "rb/oi", 'under "board"'),
        ('My first board\n[["r", "b"], ["o", "i"]]', "rb/oi", "title"),
        ("My first board\n[r b]\n[o i]", "rb/oi", "title"),
        ("My new board (by Jo)\nr b\no [qu]", "rb/o[qu]", "title"),
        ('The board ("easy")\nr b\no i', "rb/oi", "title"),
        ("[daily puzzle]\n# d s\ne c #\nb # n", "*ds/ec*/b*n", "title"),
        ("  ┌─────┐\nA │ R B │\nB │ O I │ <- here\n  └─────┘", "rb/oi", "outside"),
        ("A day\n\nabcd\nefgh\nijkl\nmnop", "abcd/efgh/ijkl/mnop", "title"),
        ("1\nrbo\noit\nroh", RBO, "one 3x3 board"),
        ("9\nrbooitroh", RBO, "one 3x3 board"),
        ("2\nrbo\noit", "rbo/oit", "one 2x3 board"),
        ("  a\nb c d\n", "ab/cd", "gap on line 1"),
        ("a b c\nd   e\nf   g\nh   i", "abc/def/ghi", "gap on line 2"),
    ],
)
def test_what_is_skipped_or_guessed_gets_a_note(notes, text, line, note):
    assert Board.parse(text).line() == line
    assert [note in each for each in notes] == [True]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("abcd efg ijk mnop", r'row 2 has 3 tiles \("efg"\) and row 3 has 3 tiles \("ijk"\)'),
        ("RBO\nO T\nROH", r"line 2 has 2 tiles.*a space is not a hole, but \* is"),
        ("r b o\no   t\nr o h", "a space is not a hole"),
        ("| r | b | o |\n| o |   | t |\n| r | o | h |", "an empty field is not a hole"),
        ('[["r","b"],["o",0],["r","o"]]', '"o" in a list with an item that is not a tile'),
        ('[["r","b"],["\x1b",0]]', r'"\\x1b" in a list'),
        ("╭───╮ ╭───╮\n│R B│ │C A│\n│O I│ │T S│\n╰───╯ ╰───╯", "2 boards"),
        ("2\nabcd\nefgh\nijkl\nmnop", "announces 2x2, which is 4 tiles, but has 16"),
        ("2\nrbooitroh\ncatxxxxxx", "2 boards"),
        ("3 3\nRBO\n IT\nROH", "a space is not a hole"),
        ("r b o\nt/h i t\nr o h", 'line 2 .*"t/h", and a tile cannot be a choice'),
        ("r,b,o,e/a", '"e/a"'),
        ("4\nrbo\noit\nroh", "announces 4x4, which is 16 tiles, but has 9"),
        ("2\nrbo\noit\nroh\ncat\nxxx\nxxx", "2 boards"),
        ("4" + "\n\nab\ncd" * 4, "4 boards"),
        ("a = [['r','b'],['o','i']]\nb = [['c','a'],['t','s']]", "2 boards"),
        ("[[['r','b'],['o','i']], [['c','a'],['t','s']]]", "2 boards"),
        ("╭───╮\n│R B│\n│O I│\n╰───╯\n" * 2, "2 boards"),
        ("[['r','b'],['o']]", "row 2 has 1 tile"),
        ("7", "announces 7x7"),
    ],
)
def test_the_error_names_the_cause(text, cause):
    with pytest.raises(BoggleError, match=cause):
        Board.parse(text)


BONUS_AMONG_LETTERS = [
    "RdB_O_\nO_IDT_\nR_OtH_",
    "RdB_O_/O_IDT_/R_OtH_",
    "r2b-o-/o-i3t-/r-oth-",
    "RxB_O_\nO_IyT_",
    "dR.B.O/.OtI.T",
    "R d B _ O _\nO _ I D T _",
    "Rd B_ O_\nO_ ID T_",
    "RDLB-O-/O-ITWT-",
    "R DL B - O -\nO - I TW T -",
    "RDL B O\nO I T\nR O H",
    "R B O\nO I:TW T\nR O H",
    "R DL B O\nO I TW T",
    "r-b-o\no-i-t",
]


@pytest.mark.parametrize(
    ("text", "rules", "readings"),
    [
        *((text, "course", "could .*bonus.* or .*tile") for text in BONUS_AMONG_LETTERS),
        *((text, "ruzzle", "could .*bonus.* or .*tile") for text in BONUS_AMONG_LETTERS),
        ("RdBO/OItT/ROHd", "ruzzle", "could have a bonus"),
        ("rd b o\no i t\nr o h", "ruzzle", '"rd" could hold a bonus'),
        ("R2 B O\nO I T\nR O H", "ruzzle", "bonus"),
        ("R\nB\nO/E\nO\nI\nT\nR\nA/I\nH", "course", 'line 3 .*"o/e".*choice'),
        ("r b o o i/e t r o h", "course", '"i/e".*choice.*ends a row'),
        ("r b\n[o/e] i", "course", "choice"),
        ('[["r","b"],["i","o/e"]]', "course", '"o/e".*choice'),
        ("RBO/E\nOITX\nROHX", "course", "line break.*rbo/e.*choice"),
        ("rbox/oitx\nrohx/xxxx", "course", "line break.*one board.*a board on each line"),
        ("rbo/oit\nroh", "course", "line break"),
        ("rbo\noit/roh", "course", "line break"),
        ("rbo/oi\nt/roh", "course", "line break"),
        ("pers/la tg x y/sine/ters", "course", r'row 2 has 6 tiles \("la tg x y"\).*\[th\]'),
        ("pers\nla tg x y\nsine\nters", "course", "line 2 has 6 tiles"),
        ("rbo/o t/roh", "course", "a space is not a hole"),
        ("pe rs/la tg/si ne/te rs", "course", '"pe" could be one tile or several'),
        ("pers latg\nsine ters", "course", '"pers" could be one tile or several'),
        ("rbo oi t roh", "course", "could be one tile or several"),
        ("[quite/xxxx/xxxx/xxxx", "course", "bracket"),
        ("qu]ite\nxxxx\nxxxx\nxxxx", "course", "line 1 .*bracket"),
        ("Fun\nrbo\noit\nroh", "course", "could be a title or a row"),
        ("Game A\nabcde\nfghij\nklmno\npqrst", "course", "could be a title or a row"),
        ("pers\nlatg sine ters", "course", "could be a title or a row"),
        ("pers latg sine\nters", "course", "could be a title or a row"),
        ("per x ys\nlatg\nsine\nters", "course", "could be a title or a row"),
        ("R2B1O1\nO1I3T1", "ruzzle", "could have a bonus"),
        ("rbo oi/et roh", "course", "could be one tile or several"),
        ("rbo\n\noit\nroh", "course", "could be a title or a row"),
        ("a,b,remarks\nc,d,e", "course", '"remarks" could be one tile or several, or a remark'),
        ("#ABC" + "\nRBOX" * 4, "course", "could be a title or a row"),
        ("ab\ncd\n\nef\ngh", "course", "2 boards"),
        ("a b\nc d\n\n" * 4, "course", "4 boards"),
        ("a,,b\nc,d,\n,e,f", "course", "could be holes or nothing"),
        ("\ta\tb\nc\td\t", "course", "could be holes or nothing"),
        ("│ R │ B │ O │\n│ I │   │   │", "course", "could be holes or nothing"),
    ],
)
def test_a_board_with_two_readings_is_refused_alone_and_in_a_batch(text, rules, readings):
    with pytest.raises(BoggleError, match=readings):
        score_board(text, ["boot"], rules=rules)
    with pytest.raises(BoggleError, match=readings):
        score_boards([text] * 40, ["boot"], rules=rules)


@pytest.mark.parametrize(
    ("board", "words", "is_asked"),
    [
        ("cat\nboot\nbooth\ndog\norbits\nriot\nrun", "r b o\no i t\nr o h", True),
        ("cat\nboot\nbooth\ndog\norbits\nriot\nrun", "boot\nrobot\ncat", False),
        ("abcdef\nabcde\nabcdef\nabcdefg\nabcdef\nabcdef", "boot\nriot", False),
        ("abc/abcd/abcde/ab/abcdef/abcdefg", "boot\nriot", False),
        ("abc\n" * 40, "boot\nriot", False),
        ("boot\n" * 50, "rbo\noit\nroh", True),
    ],
)
def test_a_swap_is_suggested_only_if_each_looks_like_the_other(
    boggle, write, board, words, is_asked
):
    result = boggle("score", write("b.txt", board), "-d", write("w.txt", words))
    assert ("swapped" in result.err) == is_asked


def test_many_boards_read_a_row_with_a_space_as_one_does():
    text, words = "Qu iet\nteaea\ntaeae\naeatt\ntttat", ["quiet", "teat"]
    assert score_boards([text], words).tolist() == [score_board(text, words)] == [3]
