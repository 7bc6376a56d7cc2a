"""The interface of an engine, and the arguments that it takes."""

from array import array
from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple, Protocol, Self

from bogglekit.board import Board, Path
from bogglekit.engine.batch import Batch
from bogglekit.engine.word_collections import lexicon_for
from bogglekit.lexicon import Lexicon, LexiconLike
from bogglekit.rules import Rules
from bogglekit.support.cpu_count import threads_to_use
from bogglekit.support.deadline import Deadline

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from bogglekit.engine.prepared import Prepared
    from bogglekit.tray import Tray

    Counts = NDArray[np.int64]

MAX_SURVEYED = 2**16 - 1  # boards at a time


class Search(NamedTuple):
    lexicon: Lexicon
    rules: Rules
    threads: int
    deadline: Deadline

    @classmethod
    def of(
        cls, lexicon: LexiconLike, rules: Rules | str, threads: int | None, time_limit: float | None
    ) -> Self:
        """Make a search from the arguments of the public functions."""
        deadline = Deadline(time_limit)
        return cls(lexicon_for(lexicon), Rules.of(rules), threads_to_use(threads), deadline)

    def read(self, tile: str) -> str:
        return self.rules.read(tile, self.lexicon.language)


class Engine(Protocol):
    name: str

    def solve(self, board: Board, search: Search) -> Mapping[str, Path]:
        """Return the words of one board in sorted order, each with a path."""

    def score(self, boards: Batch, search: Search) -> "array[int]":
        """Return a score for each board."""

    def prepare(self, search: Search) -> "Prepared | None":
        """Return a quick way to search plain boards one at a time, if there is one worth making."""

    def roll(self, tray: "Tray", seed: int, numbers: range) -> Batch:
        """Return these rolls of the seed, as `Tray.roll` makes them."""

    def survey(self, boards: Batch, search: Search) -> "tuple[Counts, Counts, Counts]":
        """Return each board's score and word count, and each sorted word's count of boards."""
