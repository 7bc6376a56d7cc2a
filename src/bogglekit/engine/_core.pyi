"""The C++ core. A search lets other threads run, and raises its deadline's error in time."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from bogglekit.board import Board, Path
from bogglekit.support.deadline import Deadline

QUEUE_SIZE: int

_Find = TypeVar("_Find")
# The sorted words, the cells of all their paths, and where each path ends, as uint32.
_Found = tuple[tuple[str, ...], bytes, bytes]

def engines() -> list[str]:
    """The native engines that this CPU can run, the fastest first."""

def lines_within(lines: bytes, letters: bytes, /) -> bytes:
    """The lines that have only bytes found in `letters`."""

def path(cells: bytes, ends: bytes, columns: int, word: int, /) -> Path:
    """One of the paths that `Job.solve` gives."""

def finds(
    cells: bytes,
    ends: bytes,
    columns: int,
    words: tuple[str, ...],
    first: int,
    find_type: type[_Find],
    points_for: Callable[[int], int],
    spellings: dict[str, tuple[str, ...]],
    /,
) -> tuple[_Find, ...]:
    """The details of some of those words, which begin at the index `first`."""

class Index:
    """The index of a lexicon, given as UTF-8 with a word on each line."""

    def __init__(self, lines: bytes, deadline: Deadline | None, /) -> None: ...
    def words(self) -> list[str]:
        """In an order of its own."""

    def letters(self) -> str:
        """Every character of the words, by rank: the commonest first."""

    @property
    def longest(self) -> int: ...

class Solver:
    """Searches boards for an index's words under one set of rules.

    It reads the strict form that core/bindings/strict_form.hpp describes. `letters_of` gives what a
    tile adds to a word, and `strict_line` may put other text in that form. Scores are int64.
    """

    def __init__(
        self,
        index: Index,
        engine: str,
        queue_size: int,
        min_length: int,
        diagonals: bool,
        wildcards: bool,
        is_wild_by_rank: bytes,
        points_by_length: bytes,
        points_by_rank: list[int] | None,
        letters_of: Callable[[str], str | None],
        strict_line: Callable[[str], str | None],
        board_type: type[Board],
        /,
    ) -> None: ...
    def score(self, board: object, threads: int, deadline: Deadline | None, /) -> int | None:
        """None for a board that is not in the strict form, or a score of 2**53 or more."""

    def score_all(
        self, boards: list[object], threads: int, deadline: Deadline, /
    ) -> tuple[bytes, list[int]]:
        """A score for each board, and the indexes of those for which `score` gives None."""

    def solve(
        self, board: object, threads: int, deadline: Deadline, /
    ) -> tuple[tuple[tuple[str, ...], ...], bool, str, _Found] | None:
        """The board's rows, whether it has a wildcard, any bonuses, and its words."""

    def job(
        self,
        tiles: list[str],
        cells: bytes,
        rows: int,
        columns: int,
        wildcard: int | None,
        bonuses: str,
        threads: int,
        deadline: Deadline,
        /,
    ) -> Job:
        """Boards as a `Batch` has them, with each tile as the letters that it adds to a word."""

class Tray:
    """Six faces for each cell, or a pool that every cell draws on. A face is a tile's index."""

    def __init__(self, faces: bytes, cells: int, pooled: bool, /) -> None: ...
    def roll(self, seed: int, first: int, count: int, /) -> bytes: ...

class Prover:
    """A lexicon filed for the proofs of one shape. `Job.prover` makes it."""

class Job:
    """Boards of one shape."""

    def score(self) -> bytes: ...
    def solve(self) -> _Found: ...
    def survey(self) -> tuple[bytes, bytes, bytes]:
        """Each board's score and words as int64, and the boards of each of `words` as uint16."""

    def prover(
        self,
        bucket_by_tile: bytes,
        digit_by_tile: bytes,
        values: list[int],
        value_by_length: bytes,
        neighbours: Sequence[int],
        symmetries: Sequence[Sequence[int]],
        /,
    ) -> Prover:
        """core/proof/terms.hpp describes the arguments."""

    def prove(
        self,
        prover: Prover,
        buckets: Sequence[int],
        threshold: int,
        units: int,
        merge_from: int,
        most: int,
        /,
    ) -> tuple[bytes, bytes] | None:
        """The scores, as int64, and the cells of a class's best boards; None if over `most`."""

    def bounds(
        self, prover: Prover, buckets: Sequence[int], board: bytes, merge_from: int, /
    ) -> list[int]: ...
    def anneal(
        self,
        tray: Tray,
        candidates: bytes,
        symmetries: list[list[int]],
        seed: int,
        run: int,
        steps: int,
        hot: int,
        cold: int,
        descend: bool,
        keep: int,
        /,
    ) -> tuple[list[tuple[int, bytes]], bool]:
        """The leading scores with their cells, and whether the run ended before the deadline."""
