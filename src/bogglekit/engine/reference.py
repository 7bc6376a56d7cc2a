"""The search as the courses teach it, written to be read. Every other engine must agree with it."""

from collections.abc import Callable, Iterator
from typing import Literal

from bogglekit.board import Board
from bogglekit.rules import Rules
from bogglekit.support.shapes import Cell
from bogglekit.support.word_set import WordSet

Event = Literal["mark", "word", "prune", "backtrack"]
Tell = Callable[[Event, str, list[Cell]], None]  # with the letters so far, and their path


def find_words(board: Board, words: WordSet, rules: Rules, tell: Tell) -> None:
    """Tells of each step that it takes. A word is told of once for each path that spells it."""
    path: list[Cell] = []
    in_use: set[Cell] = set()

    def visit(cell: Cell, prefix: str) -> None:
        """Steps onto a cell, and finds every word that goes on from there."""
        in_use.add(cell)
        path.append(cell)
        tell("mark", prefix, path)
        if len(prefix) >= rules.min_length and prefix in words:
            tell("word", prefix, path)
        for neighbour in board.neighbours(cell, diagonals=rules.diagonals):
            if neighbour not in in_use:
                for longer in extensions(prefix, neighbour):
                    visit(neighbour, longer)
        tell("backtrack", prefix, path)
        path.pop()
        in_use.remove(cell)  # so that other paths can use it

    def extensions(prefix: str, cell: Cell) -> Iterator[str]:
        """The prefix with this cell's tile added, unless no word starts that way."""
        tile = board[cell]
        if tile == "?" and board.has_wildcards:
            yield from one_letter_longer(prefix, words)
        elif tile and words.contains_prefix(prefix + tile):  # a hole has no letters
            yield prefix + tile
        elif tile:
            tell("prune", prefix + tile, [*path, cell])

    for start in board.cells():
        for first in extensions("", start):
            visit(start, first)


def one_letter_longer(prefix: str, words: WordSet) -> Iterator[str]:
    """Each way to add a letter to the prefix and still be the start of a word."""
    letter = "\0"
    while (nearest := words.ceiling(prefix + letter)) and nearest.startswith(prefix):
        letter = nearest[len(prefix)]
        if letter.isalpha():
            yield prefix + letter
        if letter == "\U0010ffff":
            return
        letter = chr(ord(letter) + 1)
