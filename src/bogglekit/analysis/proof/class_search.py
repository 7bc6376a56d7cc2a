"""Checks a proof's arguments, and searches one class at a time for boards that qualify."""

from contextlib import suppress
from dataclasses import dataclass
from statistics import median
from typing import Any

from bogglekit import engine
from bogglekit.analysis.board_searches import (
    FoundBoards,
    Objective,
    ascent_run,
    rules_for_objective,
)
from bogglekit.analysis.proof.classes import BoardClass, BoardClasses, group_tiles
from bogglekit.analysis.proof.prover import Prover, TooManyError
from bogglekit.dice import DiceMatching
from bogglekit.engine import native_engine
from bogglekit.engine.batch import Batch
from bogglekit.errors import BoggleError, TimeLimitError
from bogglekit.formats.tile_splitting import tiles_of_row, tokens_of
from bogglekit.formats.whitespace import normalize
from bogglekit.geometry import Shape, Size, as_shape, describe, neighbours, symmetries
from bogglekit.lexicon import Lexicon, LexiconLike, as_lexicon
from bogglekit.rules import Rules
from bogglekit.search_settings import SearchSettings
from bogglekit.support.deadline import Deadline
from bogglekit.support.limits import check_whole
from bogglekit.support.locks import ForkSafeLock
from bogglekit.support.messages import counted, quoted
from bogglekit.support.rng import Rng
from bogglekit.tiles import tile_problem
from bogglekit.tray import ANY, DiceLike, Tray

MAX_SIDE = 4
MAX_BOARDS = 250_000

_MAX_UNFILTERED_BOARDS = 4 * MAX_BOARDS  # in one class, before unrollable ones are dropped
_THRESHOLD_CHECK_SECONDS = 2
_prover_lock = ForkSafeLock()

_ANNEALING_STEPS = 20_000
_ESTIMATES = 15
# At most one estimate in ten is ten times too large (Markov's inequality), so their median
# hardly ever is.
_MARGIN = 10


@dataclass(frozen=True)
class Claim:
    """The threshold of a proof, and the boards, words and rules that it covers."""

    at_least: int
    objective: Objective
    size: Shape
    lexicon: Lexicon
    rules: Rules
    dice: str  # `any` if each cell may have any of the tiles
    tiles: tuple[str, ...]  # as the rules read them, so `qu` for q where q reads qu


class ClassSearch:
    """Finds the boards of a class that reach the threshold.

    It can be pickled for a cluster. The core's tables are left out, and built again on first use.
    """

    def __init__(
        self,
        at_least: int,
        lexicon: LexiconLike,
        rules: Rules | str,
        dice: DiceLike,
        size: Size | None,
        tiles: str | None,
        objective: Objective,
    ) -> None:
        check_whole("the threshold", at_least, 0, 10**15)
        self.at_least = int(at_least)
        self.lexicon, self.rules, self.objective = as_lexicon(lexicon), Rules.of(rules), objective
        self._objective_rules = rules_for_objective(objective, self.rules)
        if not self._objective_rules.scores_by_length:
            raise BoggleError(
                f"a proof needs rules that score by length, and {self.rules.name} does not"
            )
        if size is not None:
            _check_size(as_shape(size))
        self.tray = self._make_tray(dice or ANY, size, tiles)
        _check_size(self.tray.shape)
        native_engine("prove")
        groups = group_tiles(self.tray.tiles, self._search(Deadline(None)))
        self.classes = BoardClasses(self.tray.shape, groups, len(self.lexicon))
        self._prover: Prover | None = None

    @property
    def claim(self) -> Claim:
        read = self._search(Deadline(None)).read
        tiles = tuple(dict.fromkeys(read(tile) or tile for tile in self.tray.tiles))
        shape, dice = self.tray.shape, self.tray.name
        return Claim(self.at_least, self.objective, shape, self.lexicon, self.rules, dice, tiles)

    def classes_of_1_0(self) -> BoardClasses:
        """Return the classes that release 1.0 searched, which its checkpoints go on with."""
        return BoardClasses(self.tray.shape, self.classes.groups, len(self.lexicon), as_in_1_0=True)

    def prover(self, deadline: Deadline) -> Prover:
        """Return the core's prover, which is built on first use and shared between threads."""
        with _prover_lock.here():
            if self._prover is None:
                shape, tiles, groups = self.tray.shape, self.tray.tiles, self.classes.groups
                self._prover = Prover(tiles, groups, shape, self.at_least, self._search(deadline))
            return self._prover

    def boards_in(self, board_class: BoardClass, deadline: Deadline) -> FoundBoards:
        """Return the boards of the class that reach the threshold and that the dice can roll."""
        search = self._search(deadline)
        max_boards = MAX_BOARDS if self.tray.pooled else _MAX_UNFILTERED_BOARDS
        try:
            found = self.prover(deadline).search(
                self.classes.by_cell(board_class), max_boards, search
            )
        except TooManyError:
            raise self.too_many_boards_error() from None
        if not self.tray.pooled:
            matching = DiceMatching(self.tray.dice, str)
            found = [
                (value, cells)
                for value, cells in found
                if matching.can_match(self.tray.tiles[code] for code in cells)
            ]
        return self.canonical(found)

    def canonical(self, found: FoundBoards) -> FoundBoards:
        """Return each board as the first in sorted order of those that are the same as it.

        Those are its rotations and reflections, with any tiles that read alike, as q and qu may.
        """
        reads = list(map(self._search(Deadline(None)).read, self.tray.tiles))
        first_alike = bytes(map(reads.index, reads)).ljust(256)
        found = [(value, cells.translate(first_alike)) for value, cells in found]
        orders = symmetries(self.tray.shape)
        return [
            (value, min(bytes(cells[cell] for cell in order) for order in orders))
            for value, cells in found
        ]

    def check_threshold(self, deadline: Deadline) -> None:
        """Raise `BoggleError` if a quick estimate shows that far too many boards would qualify."""
        seconds = min(_THRESHOLD_CHECK_SECONDS, max(deadline.seconds_left(), 0.1))
        search = self._search(Deadline(seconds))
        if is_threshold_too_low(self.tray, self.at_least, MAX_BOARDS, search):
            raise self.too_many_boards_error()

    def too_many_boards_error(self) -> BoggleError:
        what = counted(self.at_least, "word" if self.objective == "words" else "point")
        return BoggleError(
            f"more than the limit of {MAX_BOARDS:,} boards have {what} or more: raise the "
            "threshold to near the best that `boggle best` finds"
        )

    def _search(self, deadline: Deadline) -> SearchSettings:
        return SearchSettings(self.lexicon, self._objective_rules, 1, deadline)

    def _make_tray(self, dice: DiceLike, size: Size | None, tiles: str | None) -> Tray:
        tray = Tray.for_lexicon(self.lexicon, dice, size)
        if tiles is None:
            return tray
        if not isinstance(tiles, str):
            raise TypeError(f'tiles must be a str such as "aeirst[qu]", not {type(tiles).__name__}')
        if not tray.pooled:
            raise BoggleError("give either the dice or the tiles, and not both")
        faces = tiles_of_row(tokens_of(self.lexicon.language.lower(normalize(tiles))))
        if not faces:
            raise BoggleError("there are no tiles")
        for face in faces:
            if problem := tile_problem(face, wildcards=False):
                raise BoggleError(f"{quoted(tiles)} has {problem}")
        return Tray(ANY, tray.shape, faces, pooled=True)

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"_prover": None}


def _check_size(shape: Shape) -> None:
    if max(shape) > MAX_SIDE:
        raise BoggleError(
            f"a proof has a limit of {MAX_SIDE}x{MAX_SIDE}, and {describe(shape)} is past it: "
            "`boggle best` searches larger boards"
        )


def is_threshold_too_low(
    tray: Tray, threshold: int, max_boards: int, search: SearchSettings
) -> bool:
    """Return whether far more than `max_boards` boards reach the threshold.

    It goes by the boards near one good board, and returns False if it runs out of time.
    """
    needed = _MARGIN * max_boards * len(symmetries(tray.shape))
    if tray.pooled and len(tray.tiles) ** tray.cells > needed:
        with suppress(TimeLimitError):
            found, _ = native_engine("prove").anneal(
                ascent_run(tray, search, 0, 0, _ANNEALING_STEPS, 1), search
            )
            for _, good_board in found:
                rngs = (Rng(0, number) for number in range(_ESTIMATES))
                counts = (_estimate_count(good_board, tray, threshold, rng, search) for rng in rngs)
                return median(counts) > needed
    return False


def _estimate_count(
    cells: bytes, tray: Tray, threshold: int, rng: Rng, search: SearchSettings
) -> int:
    """Return a random estimate of how many boards near this one reach the threshold.

    This is Knuth's unbiased estimate of the number of leaves in a tree. The tree changes each cell
    in turn, the corners first, to any tile that keeps the board at the threshold.
    """
    around, estimate = neighbours(tray.shape, diagonals=True), 1
    for cell in sorted(range(tray.cells), key=lambda cell: len(around[cell])):
        boards = [
            cells[:cell] + bytes([tile]) + cells[cell + 1 :] for tile in range(len(tray.tiles))
        ]
        scores = engine.current().score(Batch(tray.tiles, b"".join(boards), tray.shape), search)
        reaching = [
            board for board, score in zip(boards, scores, strict=True) if score >= threshold
        ]
        if not reaching:
            return 0
        cells, estimate = rng.pick(reaching), estimate * len(reaching)
    return estimate
