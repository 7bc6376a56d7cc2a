"""The interface of an engine, and the arguments that it takes."""

from array import array
from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple, Protocol

from bogglekit.board import Board, BoardLike, Path
from bogglekit.engine.batch import Batch
from bogglekit.lexicon import Lexicon
from bogglekit.rules import Rules
from bogglekit.search_settings import SearchSettings
from bogglekit.support.deadline import Deadline

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from bogglekit.engine import _core
    from bogglekit.tray import Tray

    Counts = NDArray[np.int64]


MAX_SURVEYED = 2**16 - 1  # boards at a time


class Engine(Protocol):
    name: str

    def solve(self, board: BoardLike, search: SearchSettings) -> tuple[Board, Mapping[str, Path]]:
        """Return the board as it was read, and its words in sorted order, each with a path."""

    def score(self, boards: Batch, search: SearchSettings) -> "array[int]":
        """Return a score for each board."""

    def solver(
        self,
        lexicon: Lexicon,
        rules: Rules | str,
        deadline: Deadline | None,
        *,
        whole: bool = False,
    ) -> "_core.Solver | None":
        """Return the core's solver for a lexicon and rules, if there is one to use."""

    def roll(self, tray: "Tray", seed: int, numbers: range) -> Batch:
        """Return these rolls of the seed, as `Tray.roll` makes them."""

    def survey(self, boards: Batch, search: SearchSettings) -> "tuple[Counts, Counts, Counts]":
        """Return each board's score and word count, and each sorted word's count of boards."""


class Annealing(NamedTuple):
    """The settings of one annealing run, as core/dice/annealer.hpp describes them."""

    tray: "Tray"
    candidates: bytes
    seed: int
    run: int
    steps: int
    hot: int
    cold: int
    descend: bool
    keep: int
