"""Makes a board on which a player can practise some words."""

from collections.abc import Iterable

from bogglekit.board import Board
from bogglekit.engine.interface import Search
from bogglekit.errors import BoggleError
from bogglekit.formats.tile_splitting import cut
from bogglekit.puzzles.layouts import Layout, longest_first
from bogglekit.safe_boards import remove_offensive_words, untraceable_words
from bogglekit.solver import solve_within
from bogglekit.support.rng import Rng, seed_or_new
from bogglekit.tray import ANY, Tray
from bogglekit.vocabulary.offensive import suitable

MAX_WORDS = 6

_SIDE = 4
_TRIES, _STEPS = 3, 100  # to place one more word
_FILLS = 10  # of the other cells, of which the one with the most words is kept


def board_with(
    words: Iterable[str], search: Search, *, family_safe: bool = True
) -> tuple[Board, list[str]]:
    """Return a board with as many of the words as fit easily, and those words.

    The earlier words come first. Any that would not count under the search's rules is left out,
    and so is any that a game does not volunteer.
    """
    language = search.lexicon.language
    folded = {language.folded(word): language.lower(word) for word in words}
    offered = suitable(folded, search.lexicon, family_safe=family_safe)
    wanted = [w for w in offered if w in search.lexicon and len(w) >= search.rules.min_length]
    tray, rng = Tray.for_lexicon(search.lexicon, ANY, _SIDE), Rng(seed_or_new(None), 0)
    layout = Layout(tray, search, family_safe=family_safe)
    placed: list[str] = []
    tiles: dict[int, str] = {}
    for word in wanted:
        group = longest_first([*placed, word])
        if len(group) <= MAX_WORDS and any(
            layout.place_words(group, rng, _STEPS) for _ in range(_TRIES)
        ):
            placed, tiles = [*placed, word], dict(layout.tiles)
    if not placed:
        raise BoggleError(
            "none of those words fits a board and counts under this list and these rules"
        )
    spare_tiles = list(tiles.values())  # letters like those of the words
    untraceable = untraceable_words(search.lexicon, placed)

    def filled() -> Board:
        cells = [tiles.get(cell) or rng.pick(spare_tiles) for cell in range(tray.cells)]
        if family_safe:
            remove_offensive_words(
                cells, _SIDE, untraceable, lambda _: rng.pick(tray.tiles), rng, tiles
            )
        return Board.literal(cut(cells, _SIDE))

    boards = (filled() for _ in range(_FILLS))
    richest = max(boards, key=lambda board: len(solve_within(board, search).words))
    return richest, [folded[word] for word in placed]
