"""Which die shows which tile: a bipartite matching."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

from bogglekit.dice import Die


class DiceMatching:
    """Tiles are seated on dice one at a time. Tiles and faces are compared as `read` gives them."""

    def __init__(self, dice: Sequence[Die], read: Callable[[str], str]) -> None:
        self.faces = [{read(face): face for face in die} for die in dice]
        self.dice_with: dict[str, list[int]] = defaultdict(list)
        for number, faces in enumerate(self.faces):
            for letters in faces:
                self.dice_with[letters].append(number)
        self.showing: dict[int, str] = {}  # by die
        self.tried: set[str] = set()

    def seat(self, tile: str) -> bool:
        """If it fails, the tiles in `tried` have fewer dice between them than they need."""
        self.tried = set()
        return self._seat(tile)

    def seats_all(self, tiles: Iterable[str]) -> bool:
        """Starting afresh."""
        self.showing.clear()
        return all(map(self.seat, tiles))

    def unseat(self, tile: str) -> None:
        del self.showing[next(die for die, shown in self.showing.items() if shown == tile)]

    def dice_for(self, tiles: Sequence[str]) -> list[int]:
        """A die for each of the tiles that are seated."""
        dice = defaultdict(list)
        for die, tile in sorted(self.showing.items(), reverse=True):
            dice[tile].append(die)
        return [dice[tile].pop() for tile in tiles]

    def _seat(self, tile: str) -> bool:
        self.tried.add(tile)
        dice = self.dice_with.get(tile, ())
        die = next((die for die in dice if die not in self.showing), None)
        if die is None:
            movable = (
                d for d in dice if self.showing[d] not in self.tried and self._seat(self.showing[d])
            )
            die = next(movable, None)
        if die is not None:
            self.showing[die] = tile
        return die is not None
