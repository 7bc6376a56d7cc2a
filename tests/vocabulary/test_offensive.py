"""No command volunteers an offensive word, and even with --no-family-safe no game a slur."""

import json

import pytest

from bogglekit import Assignment, Lexicon, Rules, family_safe, judge, roll, solve
from bogglekit.game.deals import deal
from bogglekit.game.rounds import Round
from bogglekit.search_settings import SearchSettings
from bogglekit.vocabulary.offensive import offensive_words

BOARD, WORDS = "gra/sep/won/mog", ["grapes", "rapes", "pear", "mong", "news"]


@pytest.mark.parametrize(
    ("name", "hidden", "kept"),
    [
        (
            "huge",
            "incest molest molested molesting rapes raped rapist murders tortured orgies mongs",
            "grapes spices heroines assess hoes class cocker",
        ),
        ("french", "putes merde baisait violée enculés tuerons", "violon retard fou salade"),
        ("spanish", "putas mierda follaban violaron coños", "negro anillo cono"),
    ],
)
def test_every_inflection_is_hidden_and_innocent_words_stay(notes, name, hidden, kept):
    whole = Lexicon.load(name)
    safe = family_safe(whole)
    assert [word for word in hidden.split() if word in safe or word not in whole] == []
    assert [word for word in kept.split() if word not in safe] == []
    assert notes == []


@pytest.mark.parametrize("command", [["solve", BOARD], ["judge", BOARD, "a.txt"], ["make"]])
def test_the_flag_says_that_it_cannot_vouch_for_another_language(boggle, write, command):
    write("a.txt", "rasen")
    result = boggle(*command, "--family-safe", "-d", write("w.txt", "rasen"), "--language", "de")
    assert (result.status, result.err.count("cannot vouch for German")) == (0, 1)


def test_solve_hides_words_only_with_the_flag(boggle, write):
    arguments = "solve", BOARD, "-d", write("w.txt", "\n".join(WORDS))
    assert boggle(*arguments).out.split() == sorted(WORDS)
    assert boggle(*arguments, "--family-safe").out.split() == ["grapes", "news", "pear"]
    assert boggle(*arguments, "--family-safe", "--show", "rapes").status == 0


def test_judge_scores_a_typed_word_but_lists_none_as_missed():
    unsafe = judge(BOARD, {"Ann": "news"}, WORDS, family_safe=False)
    assert set(unsafe.missed) == {"grapes", "rapes", "pear"}
    judged = judge(BOARD, {"Ann": "mong"}, WORDS)
    assert (judged.players[0].score, set(judged.missed)) == (1, {"grapes", "news", "pear"})


@pytest.mark.parametrize(("is_safe", "hidden"), [(False, {"mong"}), (True, {"mong", "rapes"})])
def test_a_round_never_volunteers_such_a_word(is_safe, hidden):
    search = SearchSettings.of(WORDS, "course", 1, None)
    game = Round(BOARD, search, lambda: 0, level="perfect", family_safe=is_safe)
    shown = set(WORDS) - hidden
    assert set(game.summary().missed) == set(game.summary().computer_words) == shown
    hints = " ".join(game.hint().message for _ in range(30))
    assert {word for word in WORDS if f'"{word}"' in hints} == shown - {"rapes"}  # a last resort
    assert game.play("mong").points == 1
    for word in shown:
        assert not game.is_over
        game.play(word)
    assert (game.is_over, game.summary().share) == (True, 1)


def test_a_wildcard_is_never_filled_in_to_make_a_slur():
    game = Round("m?/ng", SearchSettings.of(["mong"], Rules(wildcards=True), 1, None), lambda: 0)
    assert game.play("m?ng").word == "m?ng"


def test_an_english_slur_is_no_slur_in_french():
    assert judge("ret/dra", {"Ann": ""}, Lexicon(["retard"], "fr")).missed == ("retard",)


@pytest.mark.parametrize(("flags", "more"), [((), set()), (("--no-family-safe",), {"rapes"})])
def test_play_and_judge_miss_no_offensive_word_unless_told_to(run, boggle, write, flags, more):
    arguments = "-d", write("w.txt", "\n".join(WORDS)), "--json", *flags
    played = run("boggle", "play", BOARD, *arguments, given=b"news")
    for result in played, boggle("judge", BOARD, write("ann.txt", "news"), *arguments):
        missed = {each["word"] for each in json.loads(result.out)["missed"]}
        assert missed == {"grapes", "pear"} | more


def test_check_and_solve_are_exact_but_explain_no_offensive_word(boggle):
    def meanings(*arguments):
        words = json.loads(boggle(*arguments, "--json").out)["words"]
        return {each["word"]: each["meaning"] for each in words}

    for command in ("check", "ra/pe", "rape"), ("solve", "ra/pe", "--define"):
        assert meanings(*command)["rape"] is None
        assert meanings(*command, "--no-family-safe")["rape"]
    assert boggle("check", "ra/pe", "rape").status == 0


def offensive_words_on(board):
    return solve(board, offensive_words(Lexicon()), rules=Rules(min_length=1)).words


@pytest.mark.parametrize("size", [4, 5, 6, 10])
def test_a_dealt_board_is_family_safe_unless_a_seed_names_it(native, size):
    search = SearchSettings.of(None, "classic", 1, None)
    assert not any(offensive_words_on(deal(search, None, size, None).board) for _ in range(20))
    seed = next(seed for seed in range(99) if offensive_words_on(roll(size=size, seed=seed)))
    assert deal(search, None, size, seed).board == roll(size=size, seed=seed)


@pytest.mark.parametrize("name", ["lab3", "score-board"])
def test_no_generated_case_has_an_offensive_word_in_its_list_or_on_its_board(name):
    for case, *_ in Assignment.load(name, seed=3).cases:
        assert offensive_words(Lexicon()).isdisjoint(case.dictionary.lower().split())
        assert offensive_words_on(case.rows) == ()
