"""Fuzzes the readers of boards and bonus grids.

Each quick way must give what the general reader does, and a board's one-line form must parse back.
"""

import gzip
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from bogglekit import Board, Rules
from bogglekit.board import as_board
from bogglekit.course.lab3 import read_square
from bogglekit.engine.packing import pack
from bogglekit.formats.board_lines import is_comment_line
from bogglekit.formats.bonus_grids import bonus_line
from bogglekit.formats.files import Source
from bogglekit.formats.plain_boards import layout_of
from bogglekit.formats.text import TextReader
from bogglekit.support.notes import if_clean
from fuzz.contract import may_refuse
from fuzz.inputs import tested_inputs, written

RULES = Rules(), Rules(wildcards=True, letter_points={"a": 2})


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
        _check_quick_ways(text, rules)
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


def _check_quick_ways(text: str, rules: Rules) -> None:
    board = in_batch = None
    with may_refuse():
        board = as_board(text, rules)
    with may_refuse():
        ((_, batches),) = pack([text], rules)
        ((_, batch),) = batches
        in_batch = next(batch.boards())
    assert in_batch == board
    if rules.scores_by_length and (layout := layout_of(text)):
        assert board is not None
        assert if_clean(lambda: as_board(text, rules)) == board  # the quick way gives no notes
        assert layout.tiles(text) == tuple(chain.from_iterable(board.rows))
        assert layout.columns == board.shape[1]
