import pytest

from bogglekit import Board, Lexicon, Rules, WishError, make, rollable, solve
from bogglekit.safe_boards import offensive_count, untraceable_words
from bogglekit.vocabulary.offensive import offensive_words

OFFENSIVE = offensive_words(Lexicon())


def offensive_words_on(board):
    return solve(board, OFFENSIVE, rules=Rules(min_length=1, points={1: 1})).words


@pytest.mark.parametrize("dice", ["any", "standard"])
def test_every_wish_is_met_by_every_board(native, dice):
    wishes = {"min_words": 40, "max_words": 60, "every_tile": True}
    made = make(8, dice=dice, include=["Winter", "snow"], seed=3, time_limit=None, **wishes)
    assert len({solution.board for solution in made.solutions}) == 8
    for board in (solution.board for solution in made.solutions):
        solution = solve(board)
        assert 40 <= len(solution.words) <= 60
        assert {"winter", "snow"} <= set(solution.words)
        assert len({cell for word in solution.words for cell in solution.path(word)}) == 16
        assert not offensive_words_on(board)
        assert rollable(board, dice=dice)


def test_boards_that_are_not_family_safe_often_hold_an_offensive_word(native):
    assert sum(bool(offensive_words_on(s.board)) for s in make(20, seed=1, family_safe=False)) > 3


def test_a_seed_gives_the_same_boards_on_every_engine(engine):
    made = make(
        2, ["boot", "riot", "root"], include="boot", min_words=2, size=3, seed=9, time_limit=None
    )
    assert [solution.board.line() for solution in made.solutions] == ["bir/roo/rtt", "roi/oto/rib"]


@pytest.mark.parametrize(
    ("words", "options"),
    [
        (["uncharacteristically"], {"size": "4x5"}),
        (["inconsequentially"], {"rules": "classic"}),
        (["inconsequentially"], {"dice": "standard"}),
        (["apple", "pear", "grape", "melon", "lemon", "peach"], {}),
        (["teacher", "school"], {"rules": Rules(diagonals=False)}),
    ],
)
def test_words_are_included_however_tightly_they_fit(native, words, options):
    (solution,) = make(include=words, seed=1, time_limit=None, **options).solutions
    assert set(words) <= set(solution.words)


def test_another_alphabet_gets_its_own_letters():
    (solution,) = make(lexicon=Lexicon(["λόγος", "νερό"], "el"), include="ΛΟΓΟΣ", size=3).solutions
    assert "λόγος" in solution
    assert not any(letter.isascii() for row in solution.board.rows for letter in row)


@pytest.mark.parametrize(
    ("word", "inner"), [("class", "ass"), ("scrap", "crap"), ("grape", "rape")]
)
def test_any_word_that_only_holds_an_offensive_one_is_allowed_with_a_note(notes, word, inner):
    (solution,) = make(include=word, rules="classic", seed=1, time_limit=None).solutions
    assert notes == [f'an offensive word can be traced inside "{word}"; no key lists it']
    assert (offensive_words_on(solution.board), inner in solution) == ((inner,), False)


@pytest.mark.parametrize(
    "options", [{"size": 32}, {"size": 10, "rules": "classic"}, {"dice": "super-big"}]
)
def test_large_boards_are_family_safe_too(native, options):
    made = make(3, seed=1, time_limit=None, **options)
    assert [offensive_words_on(solution.board) for solution in made] == [()] * 3


def test_a_large_board_holds_over_a_thousand_letters_of_words():
    pytest.importorskip("bogglekit.engine._core")
    words = [word for word in Lexicon.load("common") if 4 < len(word) < 10][::160]
    words = [w for w in words if not any(bad in w or bad in w[::-1] for bad in OFFENSIVE)]
    assert sum(map(len, words)) > 1000
    (solution,) = make(include=words, size=32, seed=1, time_limit=None)
    assert set(words) <= set(solve(solution.board, words).words)
    assert offensive_words_on(solution.board) == ()


def test_a_short_or_unlisted_word_is_hidden_and_no_other_short_word_counts(notes):
    (solution,) = make(include=["Wednesday", "cat", "Emma"], size=5, seed=1, time_limit=None)
    assert {"wednesday", "cat", "emma"} <= set(solution.words)
    assert ([word for word in solution.words if len(word) < 4], notes) == (["cat"], [])


@pytest.mark.parametrize(
    ("word", "advice"),
    [
        ("freind", 'did you mean "friend"?'),
        ("seperate", 'did you mean "separate"?'),
        ("Febuary", 'did you mean "February"?'),
        ("zqxv", "check its spelling"),
    ],
)
def test_a_likely_slip_is_hidden_as_typed_with_a_note(notes, word, advice):
    assert word in make(include=word, seed=1, unlisted=True, time_limit=None).solutions[0]
    assert notes == []
    assert word in make(include=word, seed=1, time_limit=None).solutions[0]
    assert notes == [f'"{word}" is not in the word list, and is hidden as typed; {advice}']


@pytest.mark.parametrize(
    ("words", "code", "dice"),
    [
        (["corazón", "papa", "papá"], "es", "any"),
        (["corazón", "niño"], "es", "es"),
        (["élève", "cœur"], "fr", "any"),
        (["größe"], "de", "any"),
        (["corazón"], None, "any"),
    ],
)
def test_the_tiles_carry_a_words_accents(words, code, dice):
    lexicon = Lexicon(words, code)
    (solution,) = make(1, lexicon, include=words, dice=dice, seed=1, time_limit=None)
    assert set(solve(solution.board, words).words) == set(words)  # with accents compared exactly
    assert all(word in solution for word in words)


@pytest.mark.parametrize(
    ("wishes", "message"),
    [
        ({"min_words": 9, "max_words": 8}, r"at most 8 words \(max-words\) and at least 9"),
        ({"every_tile": True, "max_words": 0}, "every-tile"),
        ({"include": "r2d2"}, '"r2d2": no tile has "2"'),
        ({"include": "Iraq", "rules": "classic"}, "q reads qu"),
        ({"include": "internationalization"}, "no way to include .* on a 4x4 board"),
        ({"include": "jazz", "dice": "standard"}, "no way to include .* of the standard dice"),
        ({"include": "crap"}, 'no family-safe board can include "crap"; --no-family-safe'),
        ({"min_words": 10**6}, "the list has only 8\\d,\\d+"),
        ({"min_words": 5000, "time_limit": 1}, r"time limit of 1 s: .*5,000 \(min-words\)"),
        ({"lexicon": ["boot"], "every_tile": True, "time_limit": 1}, r"tiles in no word \(every"),
        ({"lexicon": ["boot"], "include": "boot", "size": 2, "n": 13, "time_limit": 1}, "12 of 13"),
    ],
)
def test_a_wish_that_cannot_be_met_is_named(wishes, message):
    pytest.importorskip("bogglekit.engine._core")
    with pytest.raises(WishError, match=message):
        make(**wishes)


def test_a_q_tile_counts_as_qu_in_an_offensive_word():
    untraceable = untraceable_words(Lexicon())
    assert [offensive_count(Board.parse(each), untraceable) for each in ("qe/re", "ke/re")] == [
        1,
        0,
    ]
