import pytest

from bogglekit import BoggleError
from bogglekit.formats.spelling_lists import read_spelling_list

CLUED = {"friend": "someone you like, and trust", "ice cream": "a cold treat"}


@pytest.mark.parametrize(
    "line",
    [
        "{} - {}",
        "{}: {}",
        "{} : {}",
        "{}- {}",
        "{} \u2013 {}",
        "{}\u2014{}",
        "{} = {}",
        "{} -> {}",
        "{} ({})",
        "1. {} - {}",
        "2) {}: {}",
        "- {}: {}",
        "\u2022 {} - {}",
        "{}\t{}",
        "3\t{}\t{}",
        '{},"{}"',
        "{};{}",
        "{}, {}",
        "a) {} (noun) - {}",
        "o\t{}: {}",
        "{}   {}",
        "1. {}. {}",
    ],
)
@pytest.mark.parametrize("title", ["", "Week 3:\n", "Year 4 spellings\n\n", "Week 3 - Spellings\n"])
def test_a_word_may_be_followed_by_its_clue(line, title):
    text = title + "".join(line.format(*pair) + "\n" for pair in CLUED.items())
    assert read_spelling_list(text, "the list") == CLUED


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("friend: someone you like", {"friend": "someone you like"}),
        ("big: large", {"big": "large"}),
        ("big - large, huge", {"big": "large, huge"}),
        ("big: large, huge\ncat: a pet", {"big": "large, huge", "cat": "a pet"}),
        (
            "week: seven days\nname: what you answer to",
            {"week": "seven days", "name": "what you answer to"},
        ),
        ("Name: Ann\nDate: Monday\nsnow: it is cold", {"snow": "it is cold"}),
        ("Word,Meaning\nbig,large\ncat,pet, furry", {"big": "large", "cat": "pet, furry"}),
        ("My class,\n\nWord,Sentence\nbig,It is big.", {"big": "It is big."}),
        ('Word,Clue\nbig,"not\nsmall"\ncat,pet', {"big": "not small", "cat": "pet"}),
        ("No;Clue;Word\n1;large;big", {"big": "large"}),
        ("snow, cat: a pet, dog: it barks", {"snow": "", "cat": "a pet", "dog": "it barks"}),
        ("snow\ncat - a pet\nT-shirt", {"snow": "", "cat": "a pet", "T-shirt": ""}),
        ("half - 1 of 2 equal parts", {"half": "1 of 2 equal parts"}),
    ],
)
def test_clues_are_told_from_headings_and_from_other_words(text, entries):
    assert read_spelling_list(text, "the list") == entries


@pytest.mark.parametrize(
    "text",
    [
        "Week 3: snow, frost, wind",
        "Winter: snow, frost\nwind",
        "weather: snow, frost, wind",
        "Spellings: snow\nfrost\nwind",
        "Spelling List\nsnow\nfrost\nwind",
        "snow - frost - wind",
        "snow: 1\nfrost - 2 points\nwind (1 pt)",
        "1 - snow\n2 - frost\n3 - wind",
        "snow\tfrost\twind",
        "snow,frost,wind",
        "Weather: snow, frost and wind",
        "a) snow\nb) frost\nc. wind",
        "Cold things\n\nsnow\nfrost\nwind\nTest on Friday",
        "Word\nsnow\nfrost\nwind",
        "Word\tLook\tSay\tCover\nsnow\t\t\t\nfrost\t\t\t\nwind\t\t\t",
    ],
)
def test_a_list_with_no_clues_has_none(text):
    assert read_spelling_list(text, "the list") == dict.fromkeys(["snow", "frost", "wind"], "")


def test_a_line_that_could_be_a_heading_or_a_clue_is_refused():
    with pytest.raises(BoggleError, match='"big" could be a heading or a word with a clue'):
        read_spelling_list("big: large, huge", "the list")
