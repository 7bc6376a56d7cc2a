"""Dice set out for a board of some size, and their rolls."""

import os
from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from math import factorial
from string import ascii_lowercase

from bogglekit import data
from bogglekit.board import Board
from bogglekit.dice import Dice, Die
from bogglekit.errors import BoggleError
from bogglekit.formats.files import FilePath
from bogglekit.formats.plain_dice import SIDES
from bogglekit.geometry import Shape, Size, as_shape, cut
from bogglekit.language import Language
from bogglekit.lexicon import Lexicon
from bogglekit.support import limits
from bogglekit.support.notes import note
from bogglekit.support.rng import Rng

ANY = "any"
MAX_TILES = 256

DiceLike = Dice | FilePath | None

_BY_SHAPE = {(4, 4): "standard", (5, 5): "big", (6, 6): "super-big"}


class Tray:
    """Either a die for each cell, or a pool of faces that every cell draws on by itself."""

    def __init__(self, name: str, shape: Shape, faces: Iterable[str], *, pooled: bool) -> None:
        self.name = name
        self.shape = shape
        self.faces = tuple(faces)
        self.pooled = pooled
        self.tiles = sorted(set(self.faces))
        if len(self.tiles) > MAX_TILES:
            raise BoggleError(
                f"the {name} set has more than the limit of {MAX_TILES} kinds of face"
            )

    @staticmethod
    def of(
        dice: DiceLike,
        size: Size | None,
        language: Language,
        lexicon: Lexicon | None = None,
        *,
        searching: bool = False,
    ) -> "Tray":
        """Return a tray of these dice, or else the language's, or the usual ones for the size.

        At a size with no usual dice, a roll draws on the standard dice with repeats, and a search
        on any letter.
        """
        shape = None if size is None else as_shape(size)
        chosen = _usual_dice(shape, language) if dice is None else dice
        if chosen is None and not searching and shape is not None:
            faces = (face for die in Dice.load("standard").dice for face in die)
            return Tray("standard, with repeats", shape, faces, pooled=True)
        if chosen is None or chosen == ANY:
            return Tray(ANY, shape or (4, 4), _any_letters(lexicon), pooled=True)
        if not isinstance(chosen, Dice | str | os.PathLike):
            raise TypeError(f"dice must be a name, a path or Dice, not {type(chosen).__name__}")
        chosen = chosen if isinstance(chosen, Dice) else Dice.load(chosen, size=shape)
        chosen.check_fit(shape := shape or chosen.size)
        faces = (language.lower(face) for die in chosen.dice for face in die)
        return Tray(chosen.name, shape, faces, pooled=False)

    @staticmethod
    def for_lexicon(
        lexicon: Lexicon, dice: DiceLike, size: Size | None, *, searching: bool = True
    ) -> "Tray":
        """Return a tray for a search or a survey, within their limit of size."""
        tray = Tray.of(dice, size, lexicon.language, lexicon, searching=searching)
        if tray.cells > limits.SEARCH_SIDE**2:
            side = limits.SEARCH_SIDE
            raise BoggleError(f"a survey or search has a limit of {side} x {side} cells")
        letters = filter(str.isalpha, lexicon.language.folded(" ".join(tray.tiles)))
        if not any(letter in lexicon.lines for letter in letters) and lexicon.lines.strip():
            note("the dice and the word list share no letters; --dice any uses the list's")
        return tray

    @property
    def cells(self) -> int:
        return self.shape[0] * self.shape[1]

    @property
    def dice(self) -> list[Die]:
        """A die for each cell. A pool counts as one large die."""
        if self.pooled:
            return [self.faces] * self.cells
        return [self.faces[at : at + SIDES] for at in range(0, len(self.faces), SIDES)]

    @property
    def arrangements(self) -> int:
        """The number of equally likely outcomes of a roll. Many show the same board."""
        if self.pooled:
            return int(len(self.faces) ** self.cells)
        return int(factorial(self.cells) * SIDES**self.cells)

    @cached_property
    def codes(self) -> bytes:
        """The faces, as indexes of `tiles`."""
        return bytes(map(self.tiles.index, self.faces))

    def board(self, cells: bytes) -> Board:
        return Board.literal(cut([self.tiles[code] for code in cells], self.shape[1]))

    def roll(self, seed: int, number: int) -> bytes:
        """Return the cells of one roll. Each takes a face of one of the dice that are left."""
        rng = Rng(seed, number)
        if self.pooled:
            return bytes(self.codes[rng.below(len(self.codes))] for _ in range(self.cells))
        dice = list(range(self.cells))
        cells = bytearray()
        for cell in range(self.cells):
            ahead, side = divmod(rng.below((self.cells - cell) * SIDES), SIDES)
            dice[cell], dice[cell + ahead] = dice[cell + ahead], dice[cell]
            cells.append(self.codes[dice[cell] * SIDES + side])
        return bytes(cells)


def letter_counts(lexicon: Lexicon) -> Counter[str]:
    def count() -> Counter[str]:
        return Counter({c: lexicon.lines.count(c) for c in set(lexicon.lines) if c.isalpha()})

    return lexicon.derived(letter_counts, count)


def _usual_dice(shape: Shape | None, language: Language) -> Dice | str | None:
    if language.code in data.names("dice"):
        dice = Dice.load(language.code or "")
        if shape in (None, dice.size):
            return dice
    return _BY_SHAPE.get(shape or (4, 4))


def _any_letters(lexicon: Lexicon | None) -> list[str]:
    """Return the list's commonest letters, and a to z unless it is in another script."""
    counts = Counter() if lexicon is None else letter_counts(lexicon)
    letters = sorted(counts, key=lambda c: (-counts[c], c))[: MAX_TILES - len(ascii_lowercase)]
    is_latin = not letters or letters[0].isascii()
    return sorted({*letters, *ascii_lowercase} if is_latin else letters)
