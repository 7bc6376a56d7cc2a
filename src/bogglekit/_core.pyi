"""The C++ core. Every search releases the GIL, and raises TimeoutError after its seconds."""

QUEUE_SIZE: int

def engines() -> list[str]:
    """The native engines that this CPU can run, the fastest first."""

def lines_within(lines: bytes, letters: bytes, /) -> bytes:
    """The lines that have only bytes found in `letters`."""

class Solver:
    """The index of a lexicon, given as UTF-8 with a word on each line."""

    def __init__(self, lines: bytes, seconds: float, /) -> None: ...
    @property
    def longest(self) -> int: ...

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
        seconds: float,
        queue_size: int,
        /,
    ) -> None: ...
    def score(self, points_by_length: bytes, /) -> bytes:
        """A score for each board. Points and scores are int64."""

    def solve(self, min_length: int, /) -> tuple[list[str], bytes, bytes]:
        """The sorted words, the cells of all their paths, and where each path ends, as uint32."""
