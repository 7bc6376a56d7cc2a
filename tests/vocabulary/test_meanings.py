import re
from pathlib import Path

import pytest

from bogglekit import Lexicon, data, define


@pytest.mark.parametrize(
    ("word", "start"),
    [
        ("mice", "plural of mouse: "),
        ("went", "past tense of go: "),
        ("was", "past tense of be: "),
        ("eaten", "past participle of eat: "),
        ("happier", "comparative of happy: "),
        ("hoped", "past tense of hope: "),
        ("hopped", "past tense of hop: "),
        ("singed", "past tense of singe: "),
    ],
)
def test_an_inflection_says_what_it_is_a_form_of(word, start):
    assert define(word).startswith(start)


@pytest.mark.parametrize("word", "his news bed seed offer forest bus thing as us".split())  # noqa: SIM905
def test_no_suffix_rule_invents_a_form(word):
    assert not re.search(r"(^|; )[a-z ]+ of \w+:", define(word) or "")


@pytest.mark.parametrize(
    ("word", "clue"),
    [("dog", "barks"), ("bear", "fur"), ("lettuce", "lea[fv]"), ("ice cream", "frozen")],
)
def test_the_commonest_sense_comes_first(word, clue):
    assert re.search(clue, define(word).partition("; ")[0])


def test_a_meaning_of_ours_is_marked_and_wordnet_s_is_not():
    assert define("the").endswith("[model-written]")
    assert "model-written" not in define("aardvark")


@pytest.mark.parametrize("word", ["fairy", "spade", "bang", "screw", "frog", "tool", "queen"])
def test_no_offensive_sense_is_shown(word):
    assert not re.search("(?i)sex|offensive|slur|black person|french|penis", define(word))


def test_case_accents_and_hyphens_make_no_difference():
    assert define(" CAFÉ ") == define("cafe") is not None
    assert define("ice-cream") == define("ice cream")


@pytest.mark.parametrize("word", ["", " ", "zzzzzz", "cat\tnoun", "\n", "кот", "wog", "a" * 10**5])
def test_an_unknown_word_or_a_slur_has_no_meaning(word):
    assert define(word) is None


def test_the_first_and_last_lines_of_the_file_are_found():
    lines = Path(data.path("meanings", "en")).read_text("utf-8").splitlines()
    assert lines == sorted(lines)
    assert all(define(line.partition("\t")[0]) for line in (lines[0], lines[-1]))


def test_meanings_are_for_english_lists_alone():
    french = Lexicon.load("french")
    assert define("pain", Lexicon.load("huge")) == define("pain", ["pain"]) is not None
    assert define("pain", french) is None
    assert define("pain", Lexicon(french.lines.split())) is None  # with no language given
    assert define("pain", Lexicon.load("english", "fr")) is not None


@pytest.mark.parametrize("word", ["sex", "heroin", "Rapes"])
def test_an_offensive_word_has_a_meaning_only_on_request(word):
    assert (define(word), bool(define(word, family_safe=False))) == (None, True)


@pytest.mark.parametrize("word", ["donkey", "kids", "hoof", "beak", "blowzy", "cocked", "slew"])
def test_a_harmless_word_has_a_meaning_with_no_offensive_word(word):
    assert define(word) == define(word, family_safe=False) is not None
    assert not re.search(r"\b(ass|sex|slut|cock|kill\w*)\b", define(word))


@pytest.mark.parametrize("word", ["beautiful", "water", "mice", "Wednesday", "necessary", "colour"])
def test_a_word_that_schools_teach_has_a_short_meaning_of_ours(word):
    first = define(word).partition("; ")[0].partition(": ")[2]
    assert first.endswith(" [model-written]")
    assert len(first.split()) <= 15
    assert max(map(len, first.split()[:-1])) <= 9
