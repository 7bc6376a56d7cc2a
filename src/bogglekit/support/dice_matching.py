"""Assigns tiles to dice that can show them, by bipartite matching."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence


class DiceMatching:
    """A matching that gives each tile a die of its own, and grows one tile at a time.

    Tiles and faces are compared in the form that `read` gives them.
    """

    def __init__(self, dice: Sequence[Sequence[str]], read: Callable[[str], str]) -> None:
        self.faces = [{read(face): face for face in die} for die in dice]
        self.dice_with: dict[str, list[int]] = defaultdict(list)
        for number, faces in enumerate(self.faces):
            for letters in faces:
                self.dice_with[letters].append(number)
        self.tile_on_die: dict[int, str] = {}
        self.visited: set[str] = set()

    def add(self, tile: str) -> bool:
        """Give the tile a die, moving other tiles if need be, and return whether that worked.

        After a failure, the tiles in `visited` have fewer dice between them than they need.
        """
        self.visited = set()
        return self._augment(tile)

    def can_match(self, tiles: Iterable[str]) -> bool:
        """Clear the matching, and return whether all these tiles can be added to it."""
        self.tile_on_die.clear()
        return all(map(self.add, tiles))

    def remove(self, tile: str) -> None:
        """Free one of the dice that show this tile."""
        del self.tile_on_die[next(die for die, shown in self.tile_on_die.items() if shown == tile)]

    def dice_for(self, tiles: Sequence[str]) -> list[int]:
        """Return the index of a different die for each tile. The tiles must have been added."""
        dice = defaultdict(list)
        for die, tile in sorted(self.tile_on_die.items(), reverse=True):
            dice[tile].append(die)
        return [dice[tile].pop() for tile in tiles]

    def _augment(self, tile: str) -> bool:
        """Find an augmenting path: take a free die, or one whose tile can move to another."""
        self.visited.add(tile)
        dice = self.dice_with.get(tile, ())
        for die in dice:
            if die not in self.tile_on_die:
                self.tile_on_die[die] = tile
                return True
        for die in dice:
            other = self.tile_on_die[die]
            if other not in self.visited and self._augment(other):
                self.tile_on_die[die] = tile
                return True
        return False
