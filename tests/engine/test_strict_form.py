"""What the core reads by itself means the same as it does to the forgiving reader."""

import gc
import pickle
import weakref
from concurrent.futures import ThreadPoolExecutor, wait

import pytest
from hypothesis import given, settings, strategies as st

from bogglekit import (
    Board,
    BoggleError,
    Lexicon,
    Rules,
    TimeLimitError,
    rolls,
    score_board,
    score_boards,
    scoreBoard,
    solve,
)
from bogglekit.support.notes import notes_to

pytest.importorskip("bogglekit.engine._core")
from bogglekit.engine.native import NativeEngine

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
    if draw(st.integers(0, 3)) == 0:
        marks = st.sampled_from(draw(st.sampled_from(["--DT23", "DT", ["-", "DL", "TW", "2W"]])))
        grid = end.join(between.join(draw(marks) for _ in row) for row in rows)
        after = draw(st.sampled_from(["\n\n", "\n\n", "\n \n", "\n"])) + grid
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


def outcome(action, lexicon):
    notes = []
    with notes_to(notes.append):
        try:
            return action(lexicon), notes
        except (BoggleError, TypeError) as error:
            return repr(error), notes


def details(solution):
    known = ["tait" in solution, "ta" in solution]
    return solution.words, solution.score, known, repr(solution.board), list(solution.finds())


@pytest.mark.slow
@settings(max_examples=2500)
@given(texts() | other_forms(), st.sampled_from(LEXICONS), st.sampled_from(RULES))
def test_results_notes_and_errors_are_those_of_the_reader(board, lexicon, rules):
    for action in (
        lambda words: score_board(board, words, rules=rules),
        lambda words: details(solve(board, words, rules=rules)),
    ):
        unsearched = Lexicon(lexicon)  # whose first board always goes to the reader
        assert outcome(action, lexicon) == outcome(action, unsearched)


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
def test_the_core_reads_the_usual_forms_with_any_limit_or_threads(native, monkeypatch, board):
    lexicon = searched(["quite", "quit", "cat"])
    monkeypatch.delattr(NativeEngine, "job")
    assert scoreBoard(board, lexicon) == 3
    assert score_board(board, lexicon, time_limit=60, threads=2) == 3
    assert score_boards([board, "cat/***"], lexicon).tolist() == [3, 0]
    assert solve(board, lexicon).words == ("quit", "quite")


def test_a_slow_board_is_searched_to_its_end(native):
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


def test_solvers_are_bounded_and_die_with_their_lexicon(native, monkeypatch):
    made, make = weakref.WeakSet(), NativeEngine._new_solver

    def record(*arguments):
        made.add(solver := make(*arguments))
        return solver

    lexicon = searched(["boot"])
    monkeypatch.setattr(NativeEngine, "_new_solver", record)
    gc.disable()  # so that a cycle would show
    try:
        for points in range(100):
            assert score_board("bo/ot", lexicon, rules=Rules(points={4: points})) == points
        assert 0 < len(made) <= 12
        del lexicon
        assert len(made) == 0
    finally:
        gc.enable()


def test_threads_share_a_lexicon_under_changing_rules():
    lexicon, boards = Lexicon.load("common"), [board.line() for board in rolls(200, seed=1)]
    cases = [(board, Rules(min_length=2 + at % 12)) for at, board in enumerate(boards)] * 5
    with ThreadPoolExecutor(8) as pool:
        scores = list(pool.map(lambda case: score_board(case[0], lexicon, rules=case[1]), cases))
    assert scores == [solve(board, lexicon, rules=rules).score for board, rules in cases]


def test_tiles_past_the_256_that_a_solver_numbers_are_still_read(native):
    letters = [chr(0x4E00 + number) for number in range(600)]
    lexicon = searched([letter * 4 for letter in letters])
    boards = [f"{letter * 2}/{letter * 2}" for letter in letters]
    assert [score_board(board, lexicon) for board in boards] == [1] * 600
    assert score_boards(boards, lexicon).tolist() == [1] * 600


def test_a_small_board_that_takes_long_stops_in_time_and_lets_other_threads_run(native):
    lexicon, rules = Lexicon.load("huge"), Rules.load("ruzzle").replace(wildcards=True)
    score_boards(["ab/cd"], lexicon, rules=rules)
    board = "????/????/????/????\n\n2---/----/----/----"
    with ThreadPoolExecutor() as pool:
        search, turns = pool.submit(score_board, board, lexicon, rules=rules, time_limit=1), 0
        while not wait([search], 0.01).done:
            turns += 1
    assert (type(search.exception()), turns > 5) == (TimeLimitError, True)


@pytest.mark.parametrize("marks", ["TLW", "DLW", "DWL", "DLL"])
def test_a_mistyped_bonus_is_never_read_as_a_shorter_one(native, marks):
    with pytest.raises(BoggleError):
        score_board(f"b o\no t\n\n{marks} -\n- -", searched(["boot"]), rules="ruzzle")
