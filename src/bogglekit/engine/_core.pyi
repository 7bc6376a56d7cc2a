"""The C++ core. Every search releases the GIL, and raises TimeoutError at its deadline."""

from collections.abc import Sequence

from bogglekit.support.deadline import Deadline

QUEUE_SIZE: int

def engines() -> list[str]:
    """The native engines that this CPU can run, the fastest first."""

def lines_within(lines: bytes, letters: bytes, /) -> bytes:
    """The lines that have only bytes found in `letters`."""

class Solver:
    """The index of a lexicon, given as UTF-8 with a word on each line."""

    def __init__(self, lines: bytes, deadline: Deadline, /) -> None: ...
    def words(self) -> list[str]:
        """In an order of its own."""

    def letters(self) -> str:
        """Every character of the words, by rank: the commonest first."""

    @property
    def longest(self) -> int: ...

class Points:
    def __init__(self, by_length: bytes, /) -> None:
        """As int64, up to the length of the longest word."""

    def add_letters(self, solver: Solver, by_rank: list[int], min_length: int, /) -> None:
        """Each of this solver's words that is long enough also gets the points of its letters."""

class Prepared:
    """Searches one small board a call. It keeps the GIL, and so gives up after a few milliseconds.

    `codes` numbers the tiles as they are typed, and `tiles` has their letters. The result is None
    unless the rows are equally long lists or tuples of those tiles, and the search ends in time.
    """

    def __init__(
        self,
        solver: Solver,
        points: Points,
        codes: dict[str, int],
        tiles: list[str],
        diagonals: bool,
        min_length: int,
        engine: str,
        queue_size: int,
        /,
    ) -> None: ...
    def score(self, rows: object, /) -> int | None: ...
    def score_tiles(self, tiles: tuple[str, ...], columns: int, /) -> int | None: ...
    def words(self, rows: object, /) -> tuple[str, ...] | None: ...

class Tray:
    """Six faces for each cell, or a pool that every cell draws on. A face is a tile's index."""

    def __init__(self, faces: bytes, cells: int, pooled: bool, /) -> None: ...
    def roll(self, seed: int, first: int, count: int, /) -> bytes: ...

class Prover:
    """A lexicon filed for the proofs of one shape. `Job.prover` makes it."""

class Job:
    """Boards of one shape. A cell indexes the tiles: in 1 byte, or in 4 if there are over 256."""

    def __init__(
        self,
        solver: Solver,
        tiles: list[str],
        cells: bytes,
        rows: int,
        columns: int,
        diagonals: bool,
        engine: str,
        threads: int,
        deadline: Deadline,
        queue_size: int,
        /,
    ) -> None: ...
    def score(self, points: Points, /) -> bytes:
        """A score for each board. Scores are int64."""

    def solve(self, min_length: int, /) -> tuple[tuple[str, ...], bytes, bytes]:
        """The sorted words, the cells of all their paths, and where each path ends, as uint32."""

    def set_specials(
        self,
        wildcard: int,
        is_wild: bytes,
        letter_times: bytes,
        word_times: bytes,
        tile_points: list[int],
        letter_points: list[int],
        /,
    ) -> None:
        """Give the boards wildcards or bonuses, as core/search/special_cells.hpp describes."""

    def survey(self, points: Points, min_length: int, /) -> tuple[bytes, bytes, bytes]:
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
        points: Points,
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
        points: Points,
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
