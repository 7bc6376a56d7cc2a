"""The plain recursive search, which every other engine must agree with.

It is course/score_board.py with wildcards, any rules, and a report of each step.
"""

from collections.abc import Callable, Iterator
from typing import Literal

from bogglekit.board import Board
from bogglekit.geometry import Cell
from bogglekit.rules import Rules
from bogglekit.support.word_set import WordSet

Event = Literal["mark", "word", "prune", "backtrack"]
Reporter = Callable[[Event, str, list[Cell]], None]  # with the letters so far, and their path


def find_words(board: Board, words: WordSet, rules: Rules, report: Reporter) -> None:
    """Search the board and report each step. A word is reported once for each of its paths."""
    path: list[Cell] = []
    in_use: set[Cell] = set()

    def visit(cell: Cell, prefix: str) -> None:
        """Step onto a cell, and find every word that goes on from there."""
        in_use.add(cell)
        path.append(cell)
        report("mark", prefix, path)
        if len(prefix) >= rules.min_length and prefix in words:
            report("word", prefix, path)
        for neighbour in board.neighbours(cell, diagonals=rules.diagonals):
            if neighbour not in in_use:
                for longer in extensions(prefix, neighbour):
                    visit(neighbour, longer)
        report("backtrack", prefix, path)
        path.pop()
        in_use.remove(cell)  # so that other paths can use it

    def extensions(prefix: str, cell: Cell) -> Iterator[str]:
        """Yield the prefix with this cell's tile added, unless no word starts that way."""
        tile = board[cell]
        if tile == "?" and board.has_wildcards:
            yield from one_letter_longer(prefix, words)
        elif tile and words.contains_prefix(prefix + tile):  # a hole has no letters
            yield prefix + tile
        elif tile:
            report("prune", prefix + tile, [*path, cell])

    for start in board.cells():
        for first in extensions("", start):
            visit(start, first)


def one_letter_longer(prefix: str, words: WordSet) -> Iterator[str]:
    """Yield each prefix of a word that is one letter longer than this one."""
    letter = "\0"
    while (nearest := words.ceiling(prefix + letter)) and nearest.startswith(prefix):
        letter = nearest[len(prefix)]
        if letter.isalpha():
            yield prefix + letter
        if letter == "\U0010ffff":
            return
        letter = chr(ord(letter) + 1)
