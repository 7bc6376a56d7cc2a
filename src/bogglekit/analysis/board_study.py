"""Studies one board: what each tile is worth, the words through it, and its rank among rolls."""

from collections import Counter
from collections.abc import Set
from functools import partial
from typing import NamedTuple

from bogglekit import engine
from bogglekit.analysis.distribution import Distribution
from bogglekit.board import Board, Path
from bogglekit.engine.batch import Batch
from bogglekit.engine.scoring import Scoring
from bogglekit.geometry import Cell
from bogglekit.search_settings import SearchSettings
from bogglekit.solution import Solution
from bogglekit.tiles import HOLE, WILDCARD
from bogglekit.tray import Tray

_SAMPLE_CELLS = 320_000  # in all the rolls together, which makes 20,000 rolls of 4x4
_SEED = 0


def tile_worth(board: Board, search: SearchSettings) -> list[list[int]]:
    """Return the points that would be lost if each tile were a hole, row by row."""
    score = engine.current().score
    (full_score,) = score(Batch.of([board]), search)
    rows, columns = board.shape
    batches = ([_with_hole(board, (r, c)) for c in range(columns)] for r in range(rows))
    return [
        [full_score - reduced for reduced in score(Batch.of(boards), search)] for boards in batches
    ]


def paths_through(solution: Solution, cells: Set[Cell], search: SearchSettings) -> Solution:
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


def _any_paths_through(board: Board, cells: Set[Cell], search: SearchSettings) -> dict[str, Path]:
    """Return a path through all the cells for each word that has one.

    Only those cells get a bonus, which doubles the word, so the engine takes in as many as it can.
    """
    rows, columns = board.shape
    grid = [["DW" if (r, c) in cells else None for c in range(columns)] for r in range(rows)]
    by_letters = search._replace(rules=search.rules.replace(letter_points={"a": 1}))
    _, paths = engine.current().solve(board.with_bonuses(grid), by_letters)
    return {word: path for word, path in paths.items() if cells <= set(path)}


class _PathFinder:
    """Finds every path of a word that takes in all of some cells."""

    def __init__(self, board: Board, cells: Set[Cell], search: SearchSettings) -> None:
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


class BoardRank(NamedTuple):
    score: int  # without any bonuses, since rolls have none
    beats: float  # the share of the rolls that score less
    rolls: Distribution
    dice: str


def rank_among_rolls(board: Board, search: SearchSettings) -> BoardRank:
    """Return the board's score, and how it compares with a fixed sample of rolls."""
    tray = Tray.for_lexicon(search.lexicon, None, board.shape, searching=False)
    scorer = engine.current()
    (score,) = scorer.score(Batch.of([board.with_bonuses(None)]), search)
    rolls = scorer.roll(tray, _SEED, range(_SAMPLE_CELLS // max(16, tray.cells)))
    scores = scorer.score(rolls, search)
    beats = sum(other < score for other in scores) / len(scores)
    return BoardRank(score, beats, Distribution(Counter(scores)), tray.name)
