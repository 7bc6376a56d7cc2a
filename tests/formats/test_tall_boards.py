"""A board of very many rows is split in one go, and reads as it would a line at a time."""

import random

import pytest

from bogglekit import Board, BoggleError
from bogglekit.formats import boards, tall_boards
from bogglekit.support.notes import notes_to

HEADINGS = ["", "", "{} {}\n", "9 9\n", "My tall board\n", "Board\n\n", "# a comment\n", "\n\n"]
ODD_ROWS = ["", "a", "# abc", "#bcd", "a,,b,c", "a b c 4", "the end is here", "|----", "a/b", "?"]
ODD_ROWS += ["a b c d e", '"a" "b"', "abc d e f", "[a", "// no", "ab "]


def outcome(text, wildcards):
    notes = []
    with notes_to(notes.append):
        try:
            return Board.parse(text, wildcards=wildcards).rows, notes
        except BoggleError as error:
            return str(error), notes


def test_rows_notes_and_errors_are_those_of_the_general_reader(monkeypatch):
    for seed in range(1500):
        rng = random.Random(seed)
        rows, columns = rng.choice([111, 121, 144]), rng.randint(1, 4)
        tiles = rng.choice(
            ["ab", "aB*-.", "éж", "-", "a?", "a#", ["qu"], [*"ab", "Qu"], ["a", "[th]"]]
        )
        between, end = rng.choice(["", "", " ", ",", "\t", "-", " | "]), rng.choice("\n\n/")
        lines = [between.join(rng.choices(tiles, k=columns)) for _ in range(rows)]
        if rng.random() < 0.4:
            lines[rng.choice([0, 1, 105, -1])] = rng.choice(ODD_ROWS)
        heading = rng.choice(HEADINGS).format(rows, columns)
        text, wildcards = heading + end.join(lines) + rng.choice(["", end, "\n\n"]), seed % 2 == 0
        monkeypatch.setattr(tall_boards, "_MIN_ROWS", 10**9)
        expected = outcome(text, wildcards)
        monkeypatch.setattr(tall_boards, "_MIN_ROWS", 105)
        assert outcome(text, wildcards) == expected, seed


@pytest.mark.parametrize("heading", ["", "1001 3\n", "A tall board\n"])
@pytest.mark.parametrize("row", ["abc\n", "abc/", "a qu c\r\n", "а,б,в\n", "a[th]*/"])
def test_the_usual_forms_are_not_read_a_line_at_a_time(monkeypatch, notes, heading, row):
    monkeypatch.delattr(boards, "_read_lines")
    assert Board.parse(heading + row * 1001).shape == (1001, 3)
