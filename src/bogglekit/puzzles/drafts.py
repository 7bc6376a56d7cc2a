"""What `make` is asked for, and candidate boards that hold its words and that the dice can show."""

from collections.abc import Sequence
from typing import NamedTuple

from bogglekit.board import Board
from bogglekit.errors import WishError
from bogglekit.geometry import cut, describe
from bogglekit.lexicon import Lexicon
from bogglekit.puzzles.layouts import Layout
from bogglekit.safe_boards import remove_offensive_words
from bogglekit.search_settings import SearchSettings
from bogglekit.support import limits
from bogglekit.support.messages import counted, listed, quoted
from bogglekit.support.rng import Rng
from bogglekit.tray import ANY, Tray, letter_counts

# The step limit of the first try at a layout. Each later try gets more, so that one can finish its
# search and show that there is no layout.
_MIN_FIRST_STEPS = 200
_FIRST_STEPS_FOR_EACH_LETTER = 3
_MAX_WORDS_NAMED = 6  # in a message


class Wishes(NamedTuple):
    min_words: int
    max_words: int | None
    include: tuple[str, ...]  # in lower case, the longest first
    every_tile: bool
    family_safe: bool

    def check(self, lexicon: Lexicon) -> None:
        """Raise `WishError` if it is plain that the wishes cannot be met."""
        min_words, max_words, words = self.min_words, self.max_words, self.include
        limits.check_whole("min_words", min_words, 0, 100 * limits.LIST_WORDS)
        limits.check_whole("max_words", max_words or 0, 0, 100 * limits.LIST_WORDS)
        if min_words > len(lexicon):
            has = f"the list has only {len(lexicon):,}"
            raise WishError(
                f"no board has at least {counted(min_words, 'word')} (min-words): {has}"
            )
        for needed, wish in (
            (min_words, f"at least {min_words:,} (min-words)"),
            (len(words), f"the {len(words)} to include"),
            (1 if self.every_tile else 0, "every tile in one (every-tile)"),
        ):
            if max_words is not None and needed > max_words:
                most = f"at most {counted(max_words, 'word')} (max-words)"
                raise WishError(f"no board has both {most} and {wish}")

    def word_count_gap(self, words: int) -> int:
        """Return how many words too few or too many this is, or 0 if it is in range."""
        too_many = 0 if self.max_words is None else words - self.max_words
        return max(0, self.min_words - words, too_many)

    def failures(self, words: int, offensive_count: int, unused: int) -> list[str]:
        """Return a phrase for each wish that the nearest board fails, given its counts."""
        had = f"the nearest had {counted(words, 'word')}"
        failures = []
        if words < self.min_words:
            failures.append(f"{had}, not at least {self.min_words:,} (min-words)")
        if self.max_words is not None and words > self.max_words:
            failures.append(f"{had}, not at most {self.max_words} (max-words)")
        if offensive_count:
            failures.append("an offensive word could be traced (family-safe)")
        if unused:
            failures.append(f"the nearest had {counted(unused, 'tile')} in no word (every-tile)")
        return failures


class Draft(NamedTuple):
    cells: bytes  # the index of each cell's tile
    dice: Sequence[int]  # the index of each cell's die
    free: Sequence[int]  # the cells that no included word needs


class DraftGenerator:
    def __init__(self, tray: Tray, search: SearchSettings, wishes: Wishes) -> None:
        self.tiles = list(tray.tiles)  # and then any with accents that the words need
        self._tray = tray
        self._include = wishes.include
        if tray.name == ANY:
            self._faces = [_tiles_by_frequency(tray, search)]
        else:
            dice = tray.dice[:1] if tray.pooled else tray.dice  # in a pool, every die is the same
            self._faces = [bytes(map(tray.tiles.index, die)) for die in dice]
        self._layout = Layout(tray, search, family_safe=wishes.family_safe)

    def board(self, draft: Draft) -> Board:
        return Board.literal(cut([self.tiles[code] for code in draft.cells], self._tray.shape[1]))

    def describe_task(self) -> str:
        """Return the words and the board as a phrase for messages, which starts with `include`."""
        words = listed(list(map(quoted, self._include)))
        if len(self._include) > _MAX_WORDS_NAMED:
            words = f"the {len(self._include):,} words"
        dice = "" if self._tray.name == ANY else f" of the {self._tray.name} dice"
        safe = " that is family-safe" if self._layout.met_offensive_word else ""
        advice = "--spread shares them among several, and " if len(self._include) > 1 else ""
        board = f"a {describe(self._tray.shape)} board{dice}{safe}"
        return f"include {words} on {board} ({advice}--size gives more room)"

    def new_drafts(self, rng: Rng, count: int) -> list[Draft]:
        """Return drafts that share one layout of the words, with the other cells at random."""
        steps = max(_MIN_FIRST_STEPS, _FIRST_STEPS_FOR_EACH_LETTER * sum(map(len, self._include)))
        while not (placed := self._layout.place_words(self._include, rng, steps)):
            if placed is False:
                raise WishError(f"there is no way to {self.describe_task()}")
            steps += steps // 8
        die_by_cell, fixed = {}, {}
        for cell, (die, tile) in self._layout.dice_and_faces().items():
            if tile not in self.tiles:
                self.tiles.append(tile)
            die_by_cell[cell], fixed[cell] = die, self.tiles.index(tile)
        cells = range(self._tray.cells)
        free = [cell for cell in cells if cell not in die_by_cell]
        spare_dice = sorted(set(cells) - set(die_by_cell.values()))
        drafts = []
        for _ in range(count):
            order = spare_dice if self._tray.pooled else rng.shuffled(spare_dice)
            all_dice = die_by_cell | dict(zip(free, order, strict=True))
            dice = [all_dice[cell] for cell in cells]
            tiles = (fixed[c] if c in fixed else self._random_face(dice[c], rng) for c in cells)
            drafts.append(Draft(bytes(tiles), dice, free))
        return drafts

    def without(self, words: Lexicon, draft: Draft, rng: Rng) -> Draft:
        """Return the draft with dice turned so that it spells none of the words, if that works."""
        tiles = [self.tiles[code] for code in draft.cells]
        fixed = set(range(len(tiles))).difference(draft.free)

        def turned(cell: int) -> str:
            return self.tiles[self._random_face(draft.dice[cell], rng)]

        remove_offensive_words(tiles, self._tray.shape[1], words, turned, rng, fixed)
        return draft._replace(cells=bytes(map(self.tiles.index, tiles)))

    def mutations(
        self, draft: Draft, target_cells: Sequence[int] | None, rng: Rng, count: int
    ) -> list[Draft]:
        """Return up to `count` copies of the draft, each with one die turned or two swapped.

        Half of the changes are to the target cells.
        """
        targets = [cell for cell in target_cells or () if cell in draft.free] or draft.free
        drafts: list[Draft] = []
        for number in range(count):
            cells, dice = bytearray(draft.cells), list(draft.dice)
            first = rng.pick(targets if number % 2 else draft.free)
            if rng.below(3) == 0:
                second = rng.pick(draft.free)
                cells[first], cells[second] = cells[second], cells[first]
                dice[first], dice[second] = dice[second], dice[first]
            else:
                cells[first] = self._random_face(dice[first], rng)
            if cells != draft.cells or not drafts:
                drafts.append(Draft(bytes(cells), dice, draft.free))
        return drafts

    def _random_face(self, die: int, rng: Rng) -> int:
        return rng.pick(self._faces[0 if self._tray.pooled else die])


def _tiles_by_frequency(tray: Tray, search: SearchSettings) -> bytes:
    """Return each tile's index about as often as the list has its letter, and at least once."""
    counts = letter_counts(search.lexicon)
    shares = (500 * counts[tile] // max(1, counts.total()) for tile in tray.tiles)
    return b"".join(bytes([code]) * max(1, share) for code, share in enumerate(shares))
