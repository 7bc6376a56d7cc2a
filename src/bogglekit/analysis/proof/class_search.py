"""The work of a proof: its arguments checked, and then the boards of each class that pass."""

from threading import Lock
from typing import Any

from bogglekit.analysis.dice_matching import DiceMatching
from bogglekit.analysis.found_boards import Found
from bogglekit.analysis.objectives import Objective, aiming_at
from bogglekit.analysis.proof.buckets import groups_of
from bogglekit.analysis.proof.claims import Claim
from bogglekit.analysis.proof.classes import Class, Classes
from bogglekit.analysis.proof.threshold_check import floods
from bogglekit.engine import native_engine
from bogglekit.engine.interface import Search
from bogglekit.engine.prover import Places, Prover, TooManyError
from bogglekit.engine.tray import ANY, DiceLike, Tray
from bogglekit.errors import BoggleError
from bogglekit.formats.tiles import tile_problem, tiles_of_row, tokens_of
from bogglekit.formats.whitespace import normalize
from bogglekit.lexicon import LexiconLike, as_lexicon
from bogglekit.rules import Rules
from bogglekit.support.deadline import Deadline
from bogglekit.support.messages import counted, quoted
from bogglekit.support.shapes import Size, as_shape, describe, symmetries
from bogglekit.support.validation import check_whole

MOST_SIDE = 4
MOST_BOARDS = 250_000


_MOST_BEFORE_THE_DICE = 4 * MOST_BOARDS  # in one class
_LOOK_SECONDS = 2
_building = Lock()


class ClassSearch:
    """It pickles, for a cluster, and then builds the core's tables again when first used."""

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
        self._aim = aiming_at(objective, self.rules)
        if not self._aim.scores_by_length:
            raise BoggleError(
                f"a proof needs rules that score by length, and {self.rules.name} does not"
            )
        if size is not None:
            _check_size(as_shape(size))
        self.tray = self._tray(dice or ANY, size, tiles)
        _check_size(self.tray.shape)
        native_engine("prove")
        groups = groups_of(self.tray.tiles, self._search(Deadline(None)))
        self.classes = Classes(self.tray.shape, self.rules.diagonals, groups, len(self.lexicon))
        self._prover: Prover | None = None

    @property
    def claim(self) -> Claim:
        read = self._search(Deadline(None)).read
        tiles = tuple(read(tile) or tile for tile in self.tray.tiles)
        about = self.tray.shape, self.lexicon, self.rules, self.tray.name, tiles
        return Claim(self.at_least, self.objective, *about)

    def prover(self) -> Prover:
        with _building:
            if self._prover is None:
                classes, search = self.classes, self._search(Deadline(None))
                places = Places(classes.cells, classes.neighbours, classes.symmetries[1:])
                shape, tiles = self.tray.shape, self.tray.tiles
                self._prover = Prover(tiles, classes.groups, shape, places, self.at_least, search)
            return self._prover

    def boards_in(self, each: Class, deadline: Deadline) -> Found:
        """Each as the first of its rotations and reflections."""
        search = self._search(deadline)
        most = MOST_BOARDS if self.tray.pooled else _MOST_BEFORE_THE_DICE
        try:
            found = self.prover().search(each, most, search)
        except TooManyError:
            raise self.flood() from None
        if not self.tray.pooled:
            matching, reads = DiceMatching(self.tray.dice, str), self.tray.tiles
            found = [one for one in found if matching.seats_all(reads[tile] for tile in one[1])]
        orders = symmetries(self.tray.shape)
        return [
            (value, min(bytes(map(cells.__getitem__, order)) for order in orders))
            for value, cells in found
        ]

    def check_threshold(self) -> None:
        if floods(self.tray, self.at_least, MOST_BOARDS, self._search(Deadline(_LOOK_SECONDS))):
            raise self.flood()

    def flood(self) -> BoggleError:
        what = counted(self.at_least, "word" if self.objective == "words" else "point")
        return BoggleError(
            f"more than the limit of {MOST_BOARDS:,} boards have {what} or more: raise the "
            "threshold to near the best that `boggle best` finds"
        )

    def _search(self, deadline: Deadline) -> Search:
        return Search(self.lexicon, self._aim, 1, deadline)

    def _tray(self, dice: DiceLike, size: Size | None, tiles: str | None) -> Tray:
        tray = Tray.for_lexicon(self.lexicon, dice, size)
        if tiles is None:
            return tray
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


def _check_size(shape: tuple[int, int]) -> None:
    if max(shape) > MOST_SIDE:
        raise BoggleError(
            f"a proof has a limit of {MOST_SIDE}x{MOST_SIDE}, and {describe(shape)} is past it: "
            "`boggle best` searches larger boards"
        )
