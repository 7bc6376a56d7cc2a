"""The C++ core. Every search releases the GIL, and raises TimeoutError at its deadline."""

from bogglekit.deadline import Deadline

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

    @property
    def longest(self) -> int: ...

class Tray:
    """Six faces for each cell, or a pool that every cell draws on. A face is a tile's index."""

    def __init__(self, faces: bytes, cells: int, pooled: bool, /) -> None: ...
    def roll(self, seed: int, first: int, count: int, /) -> bytes: ...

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
    def score(self, points_by_length: bytes, /) -> bytes:
        """A score for each board. Points and scores are int64."""

    def solve(self, min_length: int, /) -> tuple[list[str], bytes, bytes]:
        """The sorted words, the cells of all their paths, and where each path ends, as uint32."""

    def survey(self, points_by_length: bytes, min_length: int, /) -> tuple[bytes, bytes, bytes]:
        """Each board's score and words as int64, and the boards of each of `words` as uint16."""

    def anneal(
        self,
        points_by_length: bytes,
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
