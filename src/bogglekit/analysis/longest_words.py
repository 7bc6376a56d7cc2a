"""The longest words that the dice can show.

One path can snake through every cell, so a word can be shown exactly when it splits into faces
that each have a die of their own. Every long enough word is tried, so the answer is exact.
"""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from bogglekit.board import Board
from bogglekit.dice import DiceMatching
from bogglekit.geometry import Size, cut, snake
from bogglekit.lexicon import LexiconLike
from bogglekit.rules import DEFAULT_RULES, Rules
from bogglekit.search_settings import SearchSettings
from bogglekit.tiles import TileMatcher
from bogglekit.tray import DiceLike, Tray


class ShownWord(NamedTuple):
    word: str
    spellings: tuple[str, ...]
    board: Board


@dataclass(frozen=True)
class Longest:
    """The longest words that the dice can show."""

    letters: int  # 0 if no word can be shown
    words: tuple[ShownWord, ...]
    using_every_die: int  # the number of words, of any length, that can use every die
    dice: str
    cells: int


def longest(
    lexicon: LexiconLike = None,
    *,
    rules: Rules | str = DEFAULT_RULES,
    dice: DiceLike = None,
    size: Size | None = None,
    time_limit: float | None = None,
) -> Longest:
    """Return all the longest words that the dice can show, each with a board."""
    search = SearchSettings.of(lexicon, rules, 1, time_limit)
    tray = Tray.for_lexicon(search.lexicon, dice, size)
    speller = _DiceSpeller(tray, search)
    by_length = defaultdict(list)
    for word in search.lexicon:
        if search.rules.min_length <= len(word) <= speller.max_letters:
            by_length[len(word)].append(word)

    shown: list[ShownWord] = []
    for length in sorted(by_length, reverse=True):
        for word in by_length[length]:
            if tiles := speller.split(word, 1):
                shown.append(ShownWord(word, search.lexicon.spellings(word), speller.board(tiles)))
        if shown:
            break
    letters = len(shown[0].word) if shown else 0
    long_enough = (word for n in range(tray.cells, letters + 1) for word in by_length[n])
    every_die = sum(speller.split(word, tray.cells) is not None for word in long_enough)
    return Longest(letters, tuple(shown), every_die, tray.name, tray.cells)


class _DiceSpeller:
    """Spells words with the faces of the dice, using each die at most once."""

    def __init__(self, tray: Tray, search: SearchSettings) -> None:
        self._tray = tray
        self._deadline = search.deadline
        self._matching = DiceMatching(tray.dice, search.read)
        self._matcher = TileMatcher(self._matching.dice_with)
        self.max_letters = sum(max(map(len, faces)) for faces in self._matching.faces)

    def split(self, word: str, min_tiles: int) -> list[str] | None:
        """Return the word as `min_tiles` tiles or more, each on a die of its own, or else None."""
        matching = self._matching
        matching.tile_on_die.clear()
        tiles: list[str] = []
        position = 0
        untried = [self._matcher.tiles_at(word, position)]
        while untried:
            self._deadline.check()
            if not untried[-1]:
                untried.pop()
                if tiles:
                    position -= len(tiles[-1])
                    matching.remove(tiles.pop())
                continue
            tile = untried[-1].pop()
            letters_left = len(word) - position - len(tile)
            if len(tiles) + 1 + letters_left >= min_tiles and matching.add(tile):
                tiles.append(tile)
                position += len(tile)
                if not letters_left:
                    return tiles
                untried.append(self._matcher.tiles_at(word, position))
        return None

    def board(self, tiles: list[str]) -> Board:
        """Return a board with the tiles of the last `split` along a snake, then the other dice."""
        faces = self._matching.faces
        shown = [
            faces[die][tile]
            for die, tile in zip(self._matching.dice_for(tiles), tiles, strict=True)
        ]
        shown += (
            next(iter(faces[die].values()))
            for die in range(len(faces))
            if die not in self._matching.tile_on_die
        )
        cells = sorted(zip(snake(self._tray.shape), shown, strict=True))
        return Board.literal(cut([face for _, face in cells], self._tray.shape[1]))
