"""A set of dice, and the matching of tiles to dice that can show them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from math import isqrt

from bogglekit.errors import BoggleError
from bogglekit.formats.files import FilePath
from bogglekit.formats.plain_dice import SIDES, plain_dice
from bogglekit.formats.settings import named_settings
from bogglekit.formats.tile_splitting import tiles_of_row, tokens_of
from bogglekit.formats.whitespace import normalize
from bogglekit.geometry import Shape, Size, as_shape, describe, is_square
from bogglekit.support.frozen import Frozen
from bogglekit.support.messages import counted, listed, printable, quoted
from bogglekit.support.notes import note
from bogglekit.tiles import HOLE, HOLES, bracketed, tile_problem

Die = tuple[str, ...]


class Dice(Frozen):
    """A set of dice, and the size of the board that they fill.

    A die is six faces, as a list or as text such as `himn[qu]u`. A blank face is `*`.

    >>> Dice(["abcdef", "aeiou*", "himn[qu]u", "rrsstt"]).size
    (2, 2)
    """

    __slots__ = ("dice", "size", "name")

    dice: tuple[Die, ...]
    size: Shape
    name: str

    def __init__(
        self, dice: Iterable[str | Sequence[str]], *, size: Size | None = None, name: str = "custom"
    ) -> None:
        if isinstance(dice, str | dict) or not isinstance(dice, Iterable):
            raise BoggleError('dice must be a list, such as ["aaeegn", "himn[qu]u"]')
        checked = tuple(_parse_die(die, number) for number, die in enumerate(dice, 1))
        if not checked:
            raise BoggleError("there are no dice")
        if size is None and not is_square(len(checked)):
            raise BoggleError(f"{len(checked)} dice do not make a square, so they need a size")
        self._set(dice=checked, name=str(name))
        self._set(size=as_shape(isqrt(len(checked)) if size is None else size))
        self.check_fit(self.size)

    @staticmethod
    def load(source: FilePath, *, size: Size | None = None) -> "Dice":
        """Return the bundled set of this name, or the set in a file of TOML or plain text.

        Plain text states no size and may hold several sets, so there `size` chooses one.
        """
        read_plain = partial(_plain_settings, None if size is None else as_shape(size))
        with named_settings("dice", source, Dice.__slots__, read_plain) as table:
            return Dice(table.pop("dice", ()), **table)

    def check_fit(self, shape: Shape) -> None:
        """Raise `BoggleError` unless there is one die for each cell of this shape."""
        if (cells := shape[0] * shape[1]) != len(self.dice):
            raise BoggleError(
                f"the {printable(self.name)} set has {len(self.dice)} dice, "
                f"and a {describe(shape)} board needs {cells:,}"
            )


def die_text(die: Die) -> str:
    """Return the die's faces as text, such as `himn[qu]u`."""
    return "".join(map(bracketed, die))


def _plain_settings(shape: Shape | None, text: str, name: str) -> dict[str, object]:
    """Return the set in plain text that fills this shape, or the only set and its squarest size."""
    sets = plain_dice(text, name)
    # A bad die is a likelier fault than their number.
    for number, die in enumerate((die for dice in sets for die in dice), 1):
        _parse_die(die, number)
    fitting = [dice for dice in sets if shape and len(dice) == shape[0] * shape[1]]
    if len(fitting) == 1:
        return {"dice": fitting[0], "size": shape}
    if len(sets) > 1:
        raise _several_sets_error(list(map(len, sets)), shape)
    count = len(sets[0])
    if is_square(count):
        return {"dice": sets[0]}
    size = _squarest(count)
    if size[0] == 1 and shape is None:
        raise BoggleError(
            f"there are {count} dice, which fill only one row: put a blank line between two "
            f"sets, look for a die too many or too few, or give the size {describe(size)}"
        )
    note(f"{name} has {count} dice, which make no square but a {describe(size)} board")
    return {"dice": sets[0], "size": size}


def _several_sets_error(counts: list[int], shape: Shape | None) -> BoggleError:
    sets = f"there are {len(counts)} sets, of {listed(list(map(str, counts[:10])))} dice"
    sizes = [describe(_squarest(n)) for n in counts[:10] if counts.count(n) == 1]
    if not sizes or (shape and shape[0] * shape[1] in counts):
        return BoggleError(f"{sets}: give each a file of its own, or join them with no blank line")
    return BoggleError(f"{sets}: choose one by giving the size {listed(sizes, 'or')}")


def _squarest(cells: int) -> Shape:
    rows = max(n for n in range(1, isqrt(cells) + 1) if cells % n == 0)
    return rows, cells // rows


def _parse_die(die: object, number: int) -> Die:
    """Return the six faces of a die given as text or as a list. `number` is for messages."""
    if isinstance(die, str):
        faces = tiles_of_row(tokens_of(normalize(die)))
    elif isinstance(die, Sequence) and all(isinstance(face, str) for face in die):
        faces = [normalize(face).strip() or HOLE for face in die]
    else:
        raise BoggleError(f"die {number} is neither text nor a list of faces")
    for face in faces:
        if problem := tile_problem(face, wildcards=False):
            raise BoggleError(f"die {number} has {problem}")
    if len(faces) != SIDES:
        text = quoted(die_text(tuple(faces)))
        hint = "; write a face of two letters as [qu]" if len(faces) > SIDES else ""
        raise BoggleError(f"die {number} ({text}) has {counted(len(faces), 'face')}, not six{hint}")
    return tuple(HOLE if face in HOLES else face for face in faces)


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
