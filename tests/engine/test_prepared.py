"""The quick way for one board a call means the same as the general way."""

import gc
import pickle
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings, strategies as st

from bogglekit import Board, BoggleError, Lexicon, Rules, rolls, score_board, scoreBoard, solve
from bogglekit.support.notes import notes_to

pytest.importorskip("bogglekit.engine._core")
from bogglekit.engine.native import NativeEngine

GENERAL = {"time_limit": 1e6}  # a time limit always takes the general way
LETTERS = ["a", "d", "t", "i", "q", "u", "qu", "th", "é", "ı", "2"]
WORDS = [a + b + c for a in LETTERS for b in LETTERS for c in ["", "a", "it", " "]]
LEXICONS = [Lexicon(WORDS, language) for language in (None, "fr", "tr")]
RULES = [
    "classic",
    "ruzzle",
    Rules(min_length=2, diagonals=False),
    Rules(min_length=2, wildcards=True, letter_points={"t": 3}),
]

usual_tiles = st.sampled_from([*"adtiquADTIQU*", "qu", "Qu", "QU", "th"])
any_tiles = usual_tiles | st.sampled_from([*"-#._?2éÉİ '[]", "", "qU", "tat", "e\u0301", "txt"])


@st.composite
def grids(draw):
    tiles = draw(st.sampled_from([usual_tiles, usual_tiles, st.sampled_from("adtiqu"), any_tiles]))
    width = draw(st.integers(1, 5))
    widths = (width, width) if draw(st.integers(0, 5)) else (0, 5)
    row = st.lists(tiles, min_size=widths[0], max_size=widths[1])
    return draw(st.lists(row, min_size=1, max_size=5))


@st.composite
def texts(draw):
    between = draw(st.sampled_from(["", "", "", " ", ",", "\t", ", "]))
    end = draw(st.sampled_from(["/", "/", "\n", "\n", " ", "", "\r\n", "\n\n", " / "]))
    form = draw(st.sampled_from(["{}", "[{}]"]))
    case = draw(st.sampled_from([str, str.lower, str.upper]))
    rows = [[form.format(t) if len(t) > 1 else t for t in row] for row in draw(grids())]
    before = draw(st.sampled_from([*[""] * 8, " ", "\n", "Data\n", "// at it\n", "2 2\n"]))
    after = draw(st.sampled_from([*[""] * 6, "\n", "/", "\n\nDT\nTD", "\nD-\n-T"]))
    return before + case(end.join(map(between.join, rows))) + after


@st.composite
def other_forms(draw):
    rows = draw(grids())
    if draw(st.integers(0, 9)) == 0:
        rows[-1] = [*rows[-1][:-1], draw(st.sampled_from([None, 7, ["a"], b"a"]))]
        return rows
    forms = [rows, tuple(map(tuple, rows)), [*map("".join, rows)], [*map(" ".join, rows)]]
    forms.append([rows[0], *map("".join, rows[1:])])
    if rows[0] and len(set(map(len, rows))) == 1:
        board = Board.literal(rows, wildcards=True)
        forms += [board, board.with_bonuses("3" * len(rows) * len(rows[0]))]
    return draw(st.sampled_from(forms))


def outcome(action):
    notes = []
    with notes_to(notes.append):
        try:
            return action(), notes
        except (BoggleError, TypeError) as error:
            return repr(error), notes


def details(solution):
    known = ["tait" in solution, "ta" in solution]
    return solution.words, solution.score, known, repr(solution.board), list(solution.finds())


@pytest.mark.slow
@settings(max_examples=2500)
@given(texts() | other_forms(), st.sampled_from(LEXICONS), st.sampled_from(RULES))
def test_results_notes_and_errors_are_those_of_the_general_way(board, lexicon, rules):
    for action in (
        lambda **way: score_board(board, lexicon, rules=rules, **way),
        lambda **way: details(solve(board, lexicon, rules=rules, **way)),
    ):
        assert outcome(lambda: action(**GENERAL)) == outcome(action)  # noqa: B023


def searched(words):
    lexicon = Lexicon(words)
    score_board("ab/cd", lexicon)
    return lexicon


@pytest.mark.parametrize(
    "board",
    [
        "[qu]i/te",
        "qui/te",
        "QUI\r\nTE\r\n",
        "Qu I\nT E\n",
        "qu,i,t,e",
        "quite",
        "*[qu]i/*te",
        [["Qu", "I"], ["T", "E"]],
        (("qu", "i"), ("t", "e")),
        ["QUI", "*ET"],
        Board.parse("[qu]i/te"),
    ],
    ids=repr,
)
def test_the_usual_forms_take_the_quick_way(native, monkeypatch, board):
    lexicon = searched(["quite", "quit", "cat"])
    monkeypatch.delattr(NativeEngine, "score")
    monkeypatch.delattr(NativeEngine, "solve")
    assert scoreBoard(board, lexicon) == 3
    assert solve(board, lexicon).words == ("quit", "quite")


def test_a_slow_board_goes_on_to_the_general_way(native):
    words = ["a" * length + "b" for length in range(3, 400)]
    rows = [["a"] * 20 for _ in range(20)]
    rows[0][0] = "b"
    assert score_board(rows, searched(words)) == sum(len(word) - 3 for word in words)


def test_a_word_with_a_lone_surrogate_does_no_harm(native):
    lexicon = searched(["boot", "bo\udce9t"])
    assert score_board("bo/ot", lexicon) == 1
    assert solve("bo/?t", lexicon, rules=Rules(wildcards=True)).words == ("boot",)


def test_a_rules_file_is_read_on_every_call(write):
    lexicon = searched(["boot"])
    for points in (1, 2, 3):
        rules = write("house.toml", f"version = 1\npoints = {{ 4 = {points} }}")
        assert score_board("bo/ot", lexicon, rules=rules) == points


def test_a_solution_keeps_its_paths_when_the_rows_change_and_when_pickled():
    rows = [["b", "o"], ["o", "t"]]
    solution = solve(rows, searched(["boot"]))
    rows.reverse()
    for each in (pickle.loads(pickle.dumps(solution)), solution):
        assert each.path("boot") == ((0, 0), (0, 1), (1, 0), (1, 1))


def test_what_is_prepared_is_bounded_and_dies_with_its_lexicon(native, monkeypatch):
    made, prepare = weakref.WeakSet(), NativeEngine.prepare

    def record(*arguments):
        made.add(prepared := prepare(*arguments))
        return prepared

    lexicon = searched(["boot"])
    monkeypatch.setattr(NativeEngine, "prepare", record)
    gc.disable()  # so that a cycle would show
    try:
        for points in range(100):
            assert score_board("bo/ot", lexicon, rules=Rules(points={4: points})) == points
        assert 0 < len(made) <= 8
        del lexicon
        assert len(made) == 0
    finally:
        gc.enable()


def test_threads_share_a_lexicon_under_changing_rules():
    lexicon, boards = Lexicon.load("common"), [board.line() for board in rolls(200, seed=1)]
    cases = [(board, Rules(min_length=2 + at % 12)) for at, board in enumerate(boards)] * 5
    with ThreadPoolExecutor(8) as pool:
        scores = list(pool.map(lambda case: score_board(case[0], lexicon, rules=case[1]), cases))
    assert scores == [score_board(board, lexicon, rules=rules, **GENERAL) for board, rules in cases]
