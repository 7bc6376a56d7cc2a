"""Boards in the making: they hold the words to include, and the dice can show them."""

from collections.abc import Sequence
from typing import NamedTuple

from bogglekit.engine.interface import Search
from bogglekit.engine.tray import ANY, Tray, letter_counts
from bogglekit.errors import WishError
from bogglekit.puzzles.layouts import MOST_LETTERS, Layout
from bogglekit.support.messages import listed, quoted
from bogglekit.support.rng import Rng
from bogglekit.support.shapes import describe, neighbours

_FIRST_STEPS = 200  # of a layout; each failure gets more, so that one may show that there is none


class Draft(NamedTuple):
    cells: bytes
    dice: Sequence[int]  # by cell
    free: Sequence[int]  # the cells that no included word needs


class Drafts:
    def __init__(self, tray: Tray, search: Search, include: Sequence[str]) -> None:
        self._tray = tray
        self._include = include
        self._faces = [
            bytes(map(tray.tiles.index, die)) for die in tray.dice[: 1 if tray.pooled else None]
        ]
        if tray.name == ANY:
            self._faces = [_as_in_words(tray, search)]
        self._layout = Layout(
            tray, search, neighbours(tray.shape, diagonals=search.rules.diagonals)
        )
        if sum(map(len, include)) > MOST_LETTERS:
            raise WishError(f"the words to include have over the limit of {MOST_LETTERS} letters")

    def task(self) -> str:
        dice = "" if self._tray.name == ANY else f" of the {self._tray.name} dice"
        words = listed(list(map(quoted, self._include)))
        return f"include {words} on a {describe(self._tray.shape)} board{dice}"

    def fresh(self, rng: Rng, count: int) -> list[Draft]:
        """One layout of the words, with the other cells filled in different ways."""
        layout, steps = self._layout, _FIRST_STEPS
        while not (laid := layout.lay(self._include, rng, steps)):
            if laid is False:
                raise WishError(f"there is no way to {self.task()}")
            steps += steps // 8
        seats = dict(
            zip(layout.tiles, layout.matching.dice_for(list(layout.tiles.values())), strict=True)
        )
        fixed = {
            cell: self._tray.tiles.index(layout.matching.faces[die][layout.tiles[cell]])
            for cell, die in seats.items()
        }
        cells = range(self._tray.cells)
        free = [cell for cell in cells if cell not in seats]
        spare = sorted(set(cells) - set(seats.values()))
        drafts = []
        for _ in range(count):
            order = spare if self._tray.pooled else rng.shuffled(spare)
            by_cell = seats | dict(zip(free, order, strict=True))
            dice = [by_cell[cell] for cell in cells]
            tiles = (fixed[c] if c in fixed else self._face(dice[c], rng) for c in cells)
            drafts.append(Draft(bytes(tiles), dice, free))
        return drafts

    def changed(
        self, draft: Draft, suspects: Sequence[int] | None, rng: Rng, count: int
    ) -> list[Draft]:
        """Each has one die turned, or two swapped. Half of the changes are to the suspects."""
        aimed = [cell for cell in suspects or () if cell in draft.free] or draft.free
        drafts: list[Draft] = []
        for number in range(count):
            cells, dice = bytearray(draft.cells), list(draft.dice)
            first = rng.pick(aimed if number % 2 else draft.free)
            if rng.below(3) == 0:
                second = rng.pick(draft.free)
                cells[first], cells[second] = cells[second], cells[first]
                dice[first], dice[second] = dice[second], dice[first]
            else:
                cells[first] = self._face(dice[first], rng)
            if cells != draft.cells or not drafts:
                drafts.append(Draft(bytes(cells), dice, draft.free))
        return drafts

    def _face(self, die: int, rng: Rng) -> int:
        return rng.pick(self._faces[0 if self._tray.pooled else die])


def _as_in_words(tray: Tray, search: Search) -> bytes:
    """Each tile about as often as the list has its letter, and at least once."""
    counts = letter_counts(search.lexicon)
    shares = (500 * counts[tile] // max(1, counts.total()) for tile in tray.tiles)
    return b"".join(bytes([code]) * max(1, share) for code, share in enumerate(shares))
