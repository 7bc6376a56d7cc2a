"""What a tile contributes to a board: its points, and the words that pass through it."""

from collections.abc import Set
from functools import partial

from bogglekit import engine
from bogglekit.board import Board, Path
from bogglekit.engine.batch import Batch
from bogglekit.engine.interface import Search
from bogglekit.engine.scoring import Scoring
from bogglekit.formats.tile_splitting import HOLE, WILDCARD
from bogglekit.geometry import Cell
from bogglekit.solution import Solution


def tile_worth(board: Board, search: Search) -> list[list[int]]:
    """Return the points that would be lost if each tile were a hole, row by row."""
    score = engine.current().score
    (full_score,) = score(Batch.of([board]), search)
    rows, columns = board.shape
    batches = ([_with_hole(board, (r, c)) for c in range(columns)] for r in range(rows))
    return [
        [full_score - reduced for reduced in score(Batch.of(boards), search)] for boards in batches
    ]


def paths_through(solution: Solution, cells: Set[Cell], search: Search) -> Solution:
    """Return the words that have a path through all the cells, each with its best such path.

    With no bonuses all of a word's paths score alike, and one with no wildcard is preferred.
    """
    board = solution.board
    paths = _any_paths_through(board, cells, search)
    if board.has_wildcards and not board.bonuses:
        without = board.map(lambda tile: HOLE if tile == WILDCARD else tile)
        paths |= _any_paths_through(without, cells, search)
    scoring = Scoring(board, search.rules, search.lexicon.language)
    finder = _PathFinder(board, cells, search)
    for word in paths:
        if cells <= set(best := solution.path(word)):
            paths[word] = best
        elif board.bonuses:
            paths[word] = max(finder.paths(word), key=partial(scoring.points, word))
    return Solution(board, search.lexicon, search.rules, paths)


def _any_paths_through(board: Board, cells: Set[Cell], search: Search) -> dict[str, Path]:
    """Return a path through all the cells for each word that has one.

    Only those cells get a bonus, which doubles the word, so the engine takes in as many as it can.
    """
    rows, columns = board.shape
    grid = [["DW" if (r, c) in cells else None for c in range(columns)] for r in range(rows)]
    by_letters = search._replace(rules=search.rules.replace(letter_points={"a": 1}))
    paths = engine.current().solve(board.with_bonuses(grid), by_letters)
    return {word: path for word, path in paths.items() if cells <= set(path)}


class _PathFinder:
    """Finds every path of a word that takes in all of some cells."""

    def __init__(self, board: Board, cells: Set[Cell], search: Search) -> None:
        self._cells, self._deadline = set(cells), search.deadline
        self._letters = {cell: text for cell in board.cells() if (text := search.read(board[cell]))}
        self._neighbours = {
            cell: self._letters.keys() & board.neighbours(cell, diagonals=search.rules.diagonals)
            for cell in self._letters
        }

    def paths(self, word: str) -> list[Path]:
        """Return the word's paths, in reading order."""
        found: list[Path] = []
        unfinished: list[tuple[Path, str]] = [((), word)]  # each with the letters still to spell
        while unfinished:
            self._deadline.check()
            path, rest = unfinished.pop()
            if len(self._cells.difference(path)) > len(rest):
                continue
            if not rest:
                found.append(path)
                continue
            for cell in self._neighbours[path[-1]] if path else self._letters:
                letters = self._letters[cell]
                fits = rest[0].isalpha() if letters == WILDCARD else rest.startswith(letters)
                if fits and cell not in path:
                    unfinished.append(((*path, cell), rest[len(letters) :]))
        return sorted(found)


def _with_hole(board: Board, cell: Cell) -> Board:
    rows = list(map(list, board.rows))
    rows[cell[0]][cell[1]] = HOLE
    return Board.literal(rows, wildcards=board.has_wildcards).with_bonuses(board.bonuses)
