"""Fuzzes the readers of boards and bonus grids.

The core must read what the forgiving reader does, and a board's one-line form must parse back.
"""

import gzip
from collections.abc import Iterator
from pathlib import Path

from bogglekit import Board, Lexicon, Rules, engine
from bogglekit.board import as_board
from bogglekit.course.lab3 import read_square
from bogglekit.formats.board_lines import is_comment_line
from bogglekit.formats.bonus_grids import bonus_line
from bogglekit.formats.files import Source
from bogglekit.formats.text import TextReader
from bogglekit.support.deadline import Deadline
from bogglekit.support.notes import if_clean
from fuzz.contract import may_refuse
from fuzz.inputs import tested_inputs, written

RULES = Rules(), Rules(wildcards=True, letter_points={"a": 2})
NO_WORDS = Lexicon()


def seeds() -> Iterator[bytes]:
    yield from tested_inputs("board")
    yield gzip.compress(b"b o\no t\n")
    yield "b o\no t\n".encode("utf-16")
    yield "é o\no t\n".encode("cp1252")
    for text in (
        "ab/c?\n\n2T/-D",
        "a b\nc d\n\nDL -\n3W \u2014",
        "ab\ncd\nD-\n-3",
        "╭────────╮\n│ R dl B │ title\n│ O   Qu │\n╰────────╯",
        "grid = {{'r','b'}, // top\n{'o',null}};",
        "[[r, b], [o, i]]",
        'board = """rb\\noi"""',
        '{"board": ["r b", "o i"], "id": 3}',
        "| a | b |\n| - | - |\n| c | d |",
        "2\n\nab\ncd\n\nef\ngh",
        "[th]é/l·l*",
    ):
        yield text.encode()


def check(data: bytes, folder: Path) -> None:
    text = data.decode(errors="replace")
    for rules in RULES:
        _check_strict_form(text, rules)
    is_comment_line(text)
    with may_refuse():
        read_square(text, "the board")
    with may_refuse():
        Board(text.split("\n"))
    with may_refuse():
        Board.parse("ab/cd").with_bonuses(text)
    path = written(folder / "board.txt", data)
    with may_refuse():
        list(TextReader().stream(Source.file(path), 1000, "a board"))
    board = Board.load(path, wildcards=True)
    grid = bonus_line(board.bonuses) if board.bonuses else None
    assert Board.parse(board.line(), wildcards=True).with_bonuses(grid) == board


def _check_strict_form(text: str, rules: Rules) -> None:
    solver = engine.current().solver(NO_WORDS, rules, None, whole=True)
    if solver and (solved := solver.solve(text, 1, Deadline(None))):
        rows, has_wildcards, bonuses, _ = solved
        board = if_clean(lambda: as_board(text, rules))  # since the core gives no notes
        assert board is not None
        assert (rows, has_wildcards) == (board.rows, board.has_wildcards)
        assert bonuses == bonus_line(board.bonuses or ()).replace("/", "")
