"""What every engine is given, and what it gives back."""

from array import array
from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple, Protocol, Self

from bogglekit.board import Board, Path
from bogglekit.engine.batch import Batch
from bogglekit.engine.scoring import Scoring
from bogglekit.lexicon import Lexicon, LexiconLike, as_lexicon
from bogglekit.rules import Rules
from bogglekit.support.cpu_count import threads_to_use
from bogglekit.support.deadline import Deadline

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from bogglekit.engine.tray import Tray

    Counts = NDArray[np.int64]

MOST_SURVEYED = 2**16 - 1  # boards at a time


class Search(NamedTuple):
    lexicon: Lexicon
    rules: Rules
    threads: int
    deadline: Deadline

    @classmethod
    def of(
        cls, lexicon: LexiconLike, rules: Rules | str, threads: int | None, time_limit: float | None
    ) -> Self:
        """From the arguments as the library takes them."""
        deadline = Deadline(time_limit)
        return cls(as_lexicon(lexicon), Rules.of(rules), threads_to_use(threads), deadline)

    def read(self, tile: str) -> str:
        return self.rules.read(tile, self.lexicon.language)


class Annealing(NamedTuple):
    """One run. core/annealer.hpp says what these mean."""

    tray: "Tray"
    candidates: bytes
    seed: int
    run: int
    steps: int
    hot: int
    cold: int
    descend: bool
    keep: int


class Engine(Protocol):
    name: str

    def solve(self, board: Board, search: Search) -> Mapping[str, Path]:
        """The words of one board in sorted order, each with a path."""

    def score(self, boards: Batch, search: Search) -> "array[int]":
        """A score for each board."""

    def roll(self, tray: "Tray", seed: int, numbers: range) -> Batch:
        """These rolls of the seed, as `Tray.roll` makes them."""

    def survey(self, boards: Batch, search: Search) -> "tuple[Counts, Counts, Counts]":
        """Each board's score, each board's words, and each word's boards, in sorted order."""


def score_by_solving(engine: Engine, boards: Batch, search: Search) -> "array[int]":
    """A board at a time, from its words and their paths."""
    scores = array("q")
    for board in boards.boards():
        paths = engine.solve(board, search)
        scores.append(Scoring(board, search.rules, search.lexicon.language).total(paths))
    return scores
