"""Keeps offensive words off a board: none may be traceable on one that is family-safe."""

from collections.abc import Callable, Container, Iterable, Mapping
from functools import cache

from bogglekit.board import Board
from bogglekit.errors import WishError
from bogglekit.geometry import Shape, cut, neighbours
from bogglekit.language import Language
from bogglekit.lexicon import Lexicon
from bogglekit.rules import Rules
from bogglekit.solver import score_board, solve
from bogglekit.support.messages import listed, quoted
from bogglekit.support.notes import note
from bogglekit.support.rng import Rng
from bogglekit.vocabulary.offensive import KINDS, listed_words, offensive_words

# The rules for finding offensive words. Children trace any word that they see, however short,
# whatever rules the game has.
TRACING_RULES = Rules(min_length=1, points={1: 1})

_NEVER_INCLUDED = "slurs", "obscenities", "adult"  # a history lesson may need "massacre"
_ROUNDS_OF_CHANGES = 200  # a 32x32 board needs some 50


def untraceable_words(lexicon: Lexicon, included: Iterable[str] = ()) -> Lexicon:
    """Return the words that must not be traceable on a board with these included words.

    They are those of the list's language, and the English ones, which children everywhere know.
    One that an included word contains is allowed, or else no board could have "class".
    """
    words, folded = _to_avoid(lexicon), lexicon.language.folded
    allowed = {bad for word in included for bad in _inside(folded(word), words)}
    allowed |= {bad.replace("qu", "q") for bad in allowed}
    if allowed:
        return Lexicon(words - allowed, lexicon.language)
    return _as_lexicon(words, lexicon.language)


def offensive_count(board: Board, untraceable: Lexicon) -> int:
    """Return how many of these words can be traced on the board."""
    return score_board(board, untraceable, rules=TRACING_RULES)


def check_includable(lexicon: Lexicon, included: Iterable[str]) -> None:
    """Raise `WishError` for an offensive word, and warn of words that have one inside them."""
    holders = []
    for word in included:
        folded = lexicon.language.folded(word)
        if folded in offensive_words(lexicon, _NEVER_INCLUDED):
            raise WishError(
                f"no family-safe board can include {quoted(word)}; --no-family-safe allows it"
            )
        if set(_inside(folded, _to_avoid(lexicon))) - {folded}:
            holders.append(quoted(word))
    if holders:
        note(f"an offensive word can be traced inside {listed(holders)}; no key lists it")


def remove_offensive_words(
    tiles: list[str],
    columns: int,
    untraceable: Lexicon,
    new_tile: Callable[[int], str],
    rng: Rng,
    fixed: Container[int] = (),
) -> None:
    """Change a tile of each of the words on a board, until there is none or it seems hopeless.

    The tiles are in reading order. `new_tile` gives one for a cell, which is never a `fixed` one.
    """
    for _ in range(_ROUNDS_OF_CHANGES):
        solution = solve(Board.literal(cut(tiles, columns)), untraceable, rules=TRACING_RULES)
        paths = ([r * columns + c for r, c in solution.path(word)] for word in solution.words)
        choices = [free for path in paths if (free := [c for c in path if c not in fixed])]
        if not choices:
            return
        for cell in sorted(set(map(rng.pick, choices))):
            tiles[cell] = new_tile(cell)


class Tracer:
    """Tells whether a new tile completes one of some words, looking only at the tiles near it."""

    def __init__(self, words: Lexicon, shape: Shape) -> None:
        self._neighbours = neighbours(shape, diagonals=True)
        self._words = words.derived(Tracer, lambda: _parts_of(words))

    def is_in_a_word(self, cell: int, letters: Mapping[int, str]) -> bool:
        """Return whether a word runs through the cell. `letters` has those of each filled cell."""
        whole, starts, parts = self._words

        def free_beside(end: int, path: tuple[int, ...]) -> Iterable[int]:
            return (near for near in self._neighbours[end] if near in letters and near not in path)

        def can_finish(text: str, path: tuple[int, ...]) -> bool:
            return text in whole or (
                text in starts
                and any(
                    can_finish(text + letters[near], (*path, near))
                    for near in free_beside(path[-1], path)
                )
            )

        def can_start(text: str, path: tuple[int, ...]) -> bool:
            return text in parts and (
                can_finish(text, path)
                or any(
                    can_start(letters[near] + text, (near, *path))
                    for near in free_beside(path[0], path)
                )
            )

        return can_start(letters[cell], (cell,))


def _parts_of(lexicon: Lexicon) -> tuple[set[str], set[str], set[str]]:
    """Return the words, their prefixes, and all their runs of letters."""
    starts = {word[:end] for word in lexicon for end in range(1, len(word) + 1)}
    return set(lexicon), starts, {text[at:] for text in starts for at in range(len(text))}


def _to_avoid(lexicon: Lexicon) -> frozenset[str]:
    """Return the words, and each also with q for qu, since some rules read that tile so."""

    def words() -> frozenset[str]:
        plain = offensive_words(lexicon) | listed_words("en", KINDS, lexicon.language)
        return plain.union(word.replace("qu", "q") for word in plain)

    return lexicon.derived(_to_avoid, words)


@cache
def _as_lexicon(words: frozenset[str], language: Language) -> Lexicon:
    return Lexicon(words, language)


def _inside(word: str, words: frozenset[str]) -> list[str]:
    """Return those of the words that are part of this one, forwards or backwards."""
    parts = {word[start:end] for end in range(len(word) + 1) for start in range(end)}
    return sorted(words.intersection([*parts, *(part[::-1] for part in parts)]))
