"""A teacher's list of words, shared among boards and printed with clues."""

import json
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from bogglekit import Lexicon, WishError, data, family_safe, make, save_sheets, solve

pytest.importorskip("bogglekit.engine._core")

WEEK = [
    "because",
    "friend",
    "people",
    "beautiful",
    "mice",
    "answer",
    "different",
    "school",
    "island",
    "grapes",
    "enough",
    "water",
    "laugh",
    "whole",
    "climb",
]
SVG = "{http://www.w3.org/2000/svg}"


def pages(path):
    """Return the texts of each page, and the number of paths on it."""
    return [
        (
            [text.text or "" for text in page.iter(f"{SVG}text")],
            sum(line.get("stroke") == "#6fd0a0" for line in page.iter(f"{SVG}polyline")),
        )
        for page in ElementTree.parse(path).iter(f"{SVG}g")
    ]


@pytest.mark.parametrize("count", [None, 6, 20])
def test_spread_puts_every_word_on_some_board(count):
    made = make(count, include=WEEK, spread=True, seed=1, time_limit=None)
    assert len(made.solutions) == count if count else len(made.solutions) < 8
    assert {word for words in made.hidden for word in words} == set(WEEK)
    for solution, words in zip(made.solutions, made.hidden, strict=True):
        assert solve(solution.board, words).words == tuple(sorted(words)) != ()
        assert "rapes" not in solution  # though "grapes" holds it


@pytest.mark.slow
def test_too_many_words_get_advice():
    with pytest.raises(WishError, match="--spread shares"):
        make(include=WEEK)
    with pytest.raises(WishError, match="15 words among 2 boards: try more"):
        make(2, include=WEEK, spread=True, time_limit=None)


@pytest.mark.parametrize(
    "text",
    [
        "ice cream\nT-shirt\ndon’t\n",
        "Week 3:\r\n1. ice cream\r\n2. T-shirt\r\n3. don’t\r\n",
        "- ice cream\n- T-shirt\n\n- don’t",
        'ice cream; "T-shirt", don’t',
        "Word,Points\nice cream,2\nT-shirt,1\ndon’t,1\nTotal,4\n",
    ],
)
def test_a_list_means_the_same_in_a_file_as_typed(boggle, write, text):
    def made(words):
        return json.loads(
            boggle("make", "--include", words, "--size", 5, "--seed", 1, "--json").out
        )

    (board,) = made(write("week.txt", text))["boards"]
    assert [board] == made("ice cream,T-shirt,don’t")["boards"]
    assert board["included"] == ["ice cream", "T-shirt", "don’t"]
    assert len(solve(board["board"], ["icecream", "tshirt", "dont"]).words) == 3


def test_a_row_of_words_is_not_taken_for_a_phrase(boggle, write):
    result = boggle("make", "--include", write("row.txt", "snow frost wind"), "--json")
    assert json.loads(result.out)["boards"][0]["included"] == ["snow", "frost", "wind"]
    assert "hidden as 3 words" in result.err


@pytest.mark.parametrize(
    ("clues", "shown", "absent"),
    [
        ("words", "geese", "__"),
        ("meanings", "(plural)", "geese goose"),
        ("blanks", "g __", "geese"),
    ],
)
def test_the_pupil_gets_clues_and_the_key_draws_the_paths(boggle, write, clues, shown, absent):
    options = "--clues", clues, "--lower-case", "-o", write("sheet.svg", "")
    assert boggle("make", "--include", "geese,winter", *options).status == 0
    (pupil, pupil_paths), *key = pages("sheet.svg")
    assert shown in " ".join(pupil)
    assert not any(word in " ".join(pupil) for word in absent.split())
    assert (pupil_paths, sum(paths for _, paths in key)) == (0, 2)
    assert {"g", "w"} <= set(pupil)
    assert "W" not in pupil


def test_clues_need_a_sheet_and_words(boggle, write):
    assert "is for sheets" in boggle("make", "--include", "snow", "--clues", "words").refusal
    assert "--include" in boggle("make", "--clues", "words", "-o", write("s.svg", "")).refusal
    assert "--include" in boggle("make", "--spread").refusal


@pytest.mark.parametrize("code", sorted(set(data.names("sheets")) - {"en"}))
@pytest.mark.parametrize("rules", ["classic", "ruzzle"])
def test_a_sheet_s_text_is_in_the_list_s_language(write, code, rules):
    solution = solve("so/la", Lexicon(["sola"], code), rules=rules)
    save_sheets([solution] * 2, write("s.svg", ""), hidden=["sola"], clues="blanks")
    text = Path("s.svg").read_text("utf-8")
    assert [word for word in ("Find ", "Answers", "word ", "hidden", "{") if word in text] == []
    save_sheets([solution], "s.pdf", hidden=["sola"], clues="words")  # the font has its letters


def test_a_meaning_that_is_little_but_a_gap_gets_the_first_letter_too(boggle, write):
    boggle(
        "make", "--include", "grieve,island", "--clues", "meanings", "-o", write("sheet.svg", "")
    )
    (texts, _), *_ = pages("sheet.svg")
    assert {"g __ __ __ __ __", "__ __ __ __ __ __"} <= set(texts)


def sheet(boggle, write, *arguments):
    """Return the text of each page."""
    result = boggle("make", *arguments, "--seed", 1, "-o", write("sheet.svg", ""))
    assert result.status == 0, result.err
    return [" ".join(texts) for texts, _ in pages("sheet.svg")]


def test_with_included_words_the_sheet_and_the_key_are_about_those(boggle, write):
    *puzzles, key = sheet(boggle, write, "--include", ",".join(WEEK[:9]), "--spread", "-n", 3)
    assert [re.search(r"There \w+ (\d+) word", text)[1] for text in puzzles] == ["3"] * 3
    assert "very lovely to look at" in " ".join(puzzles)
    assert all("model-written" in text for text in puzzles)
    assert set(re.findall("[a-z]{4,}", key)) == {*WEEK[:9], "words", "nswers", "uzzle"}


def test_key_chooses_all_the_words_or_none(boggle, write):
    puzzle, *key = sheet(boggle, write, "--include", "winter,cat", "--key", "all")
    assert "words of 4 letters or more" in puzzle
    assert int(re.search(r"There are (\d+) words", puzzle)[1]) > 20
    assert {"winter", "cat", "5 letters"} <= set(re.findall(r"5 letters|\w+", " ".join(key)))
    (puzzle,) = sheet(boggle, write, "--include", "winter", "--key", "none")
    assert "There is 1 word to find" in puzzle
    assert "--include" in boggle("make", "--key", "hidden", "-o", "sheet.svg").refusal
    assert "is for sheets" in boggle("make", "--key", "all").refusal


def test_a_teachers_clue_is_printed_and_not_hidden(boggle, write):
    week = write("week.txt", "friend - someone you like\nWednesday: the middle of the week\n")
    puzzle, key = sheet(boggle, write, "--include", week)
    assert ("someone you like" in puzzle, "the middle of the week" in puzzle) == (True, True)
    assert ("friend" in puzzle, "model-written" in puzzle, "friend" in key) == (False, False, True)
    made = make(include=["snow - it is cold", "ice"])
    assert (made.hidden, made.own_clues) == ((("snow", "ice"),), {"snow": "it is cold"})


def test_the_key_of_any_board_has_no_offensive_word_unless_told_to(write):
    for is_safe in True, False:
        save_sheets([solve("ra/pe")], write("s.svg", ""), family_safe=is_safe)
        _, (key, _) = pages("s.svg")
        assert ("pear" in " ".join(key), "rape" in " ".join(key)) == (True, not is_safe)


def test_a_long_list_on_a_large_board_gets_pages_of_clues_that_can_be_read(write):
    words = [word for word in family_safe(Lexicon.load("common")) if len(word) == 5][::25][:118]
    made = make(include=words, size=32, seed=1, time_limit=None)
    save_sheets(made, write("s.svg", ""), hidden=made.hidden, clues="words")
    (board, _), (clues, _), (more_clues, _), *key = pages("s.svg")
    assert (set(words) & set(board), set(words) <= {*clues, *more_clues}) == (set(), True)
    assert sum(paths for _, paths in key) == 118
    assert len(key) <= 5


def test_words_that_differ_only_in_a_mark_are_both_kept_and_a_pair_among_words_is_a_phrase():
    made = make(include=["its", "it's", "Its", "teddy bear"], seed=1, time_limit=None)
    assert made.hidden == (("its", "it's", "teddy bear"),)


def test_a_teachers_sentence_does_not_give_its_word_away(boggle, write):
    puzzle, _ = sheet(boggle, write, "--include", "school: I walk to School every day.")
    assert "I walk to … every day." in puzzle
