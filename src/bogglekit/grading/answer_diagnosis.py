"""Names the slips behind one answer, from the words that each slip would lose or add.

Causes are named only if between them they account for exactly the words that are wrong.
"""

from collections.abc import Callable, Collection, Iterator, Sequence, Set
from itertools import pairwise

from bogglekit.board import Board
from bogglekit.formats.tiles import HOLE
from bogglekit.game.tile_inventory import DIRECTIONS, Direction, TileInventory, wrapped_inventories
from bogglekit.game.verdicts import Referee, Ruling
from bogglekit.grading import causes
from bogglekit.grading.causes import Cause
from bogglekit.solver import solve_within
from bogglekit.support.shapes import Cell

_MIN_PATTERN_WORDS = 3  # fewer wrong words than this would fit many causes by chance
_MAX_WRAPPED_CELLS = 10_000


def likely_causes(referee: Referee, missing: Set[str], extra: Sequence[Ruling]) -> list[Cause]:
    """Return the causes that explain the missing and extra words, or none if any is unexplained."""
    if (missing or extra) and _reads_first_letters(referee, missing, extra):
        return [causes.LONG_TILES]
    found = list(_extra_word_causes(referee, extra))
    if missing:
        has_some = len(missing) < len(referee.solution.words)
        candidates = (
            _missing_word_causes(referee, missing) if has_some else _misread_board_causes(referee)
        )
        found.append(next((cause for cause, lost in candidates if lost == missing), None))
    if None in found:  # some wrong words are unexplained
        return []
    return [cause for cause in found if cause is not None]


def _reads_first_letters(referee: Referee, missing: Set[str], extra: Sequence[Ruling]) -> bool:
    """Return whether the answer is what reading only each tile's first letter would give.

    This is the only cause that both loses words and adds some.
    """
    extra_words = {referee.language.fold_lower(ruling.word) for ruling in extra}
    given = {*referee.solution.words, *extra_words} - missing
    first_letters = referee.board.map(lambda tile: tile[0])
    return given == set(solve_within(first_letters, referee.search).words)


def _missing_word_causes(referee: Referee, missing: Set[str]) -> Iterator[tuple[Cause, Set[str]]]:
    """Yield each cause, the likeliest first, with the words that it would lose."""
    yield from _misread_board_causes(referee)
    words = set(referee.solution.words)
    min_length = referee.search.rules.min_length
    shortest_words = {word for word in words if len(word) == min_length}
    yield causes.loses_shortest_words(min_length), shortest_words
    if len(missing) < _MIN_PATTERN_WORDS:
        return
    longer = {w for w in words if any(w[:end] in words for end in range(min_length, len(w)))}
    yield causes.STOPS_AT_WORD, longer
    shortest = min(map(len, missing))
    yield causes.stops_at_length(shortest - 1), {word for word in words if len(word) >= shortest}
    for direction in DIRECTIONS:
        if all(direction in _steps(referee.solution.path(word)) for word in missing):
            others = [step for step in referee.directions if step != direction]
            # A word that has a walk without that step may still have no path.
            lost = {word for word in words if not referee.inventory.has_walk(word, others)}
            if lost <= missing and len(lost) >= 0.75 * len(missing):
                yield causes.never_steps(direction), missing


def _misread_board_causes(referee: Referee) -> Iterator[tuple[Cause, Set[str]]]:
    """Yield each cause that ignores some tiles or steps, with the words that it would lose."""
    board, search, words = referee.board, referee.search, set(referee.solution.words)

    def lost_without(is_lost: Callable[[Cell], bool]) -> set[str]:
        rows = (
            (HOLE if is_lost((r, c)) else tile for c, tile in enumerate(row))
            for r, row in enumerate(board.rows)
        )
        smaller = Board.literal(rows, wildcards=board.has_wildcards)
        return words.difference(solve_within(smaller, search).words)

    straight = search._replace(rules=search.rules.replace(diagonals=False))
    lost = words.difference(solve_within(board, straight).words)
    yield causes.NO_DIAGONALS, lost
    yield causes.LONG_TILES, lost_without(lambda at: len(search.read(board[at])) > 1)
    lost = lost_without(lambda at: not board[at].islower())
    if len(lost) >= min(_MIN_PATTERN_WORDS, len(words)):
        yield causes.CAPITALS, lost
    height, width = board.shape
    for edge, (row, column) in causes.EDGES.items():
        lost = lost_without(
            lambda at: row in (at[0], at[0] - height) or column in (at[1], at[1] - width)  # noqa: B023
        )
        if _MIN_PATTERN_WORDS <= len(lost) < len(words):
            yield causes.never_visits(edge), lost


def _extra_word_causes(referee: Referee, extra: Sequence[Ruling]) -> Iterator[Cause | None]:
    """Yield a cause for each kind of extra word in the answer, or None where none fits."""

    def words(*verdicts: str) -> list[str]:
        return [referee.language.fold_lower(r.word) for r in extra if r.verdict in verdicts]

    lexicon, min_length = referee.search.lexicon, referee.search.rules.min_length
    if short := words("too-short"):
        fits = all(referee.inventory.has_walk(word, DIRECTIONS) for word in short)
        yield causes.counts_short_words(min_length) if fits else None
    if unknown := words("not-in-dictionary"):
        fits = len(unknown) >= _MIN_PATTERN_WORDS and all(map(lexicon.contains_prefix, unknown))
        yield causes.PREFIXES if fits else None
    if untraced := words("missing-letter", "reuses-tile", "not-adjacent"):
        yield _untraceable_word_cause(referee, untraced)


def _untraceable_word_cause(referee: Referee, words: list[str]) -> Cause | None:
    def all_walk(
        directions: Collection[Direction], inventory: TileInventory = referee.inventory
    ) -> bool:
        return all(inventory.has_walk(word, directions) for word in words)

    if all_walk(referee.directions):
        return causes.REUSED_TILES
    if all_walk(DIRECTIONS):
        return causes.DIAGONALS
    if all_walk([*DIRECTIONS, (0, 0)]):
        return Cause("reused-tiles", "a tile is used twice running: is a cell its own neighbour?")
    if len(words) < _MIN_PATTERN_WORDS or any(map(referee.inventory.missing_letters, words)):
        return None
    if any(all_walk(DIRECTIONS, inventory) for inventory in _wrapped_boards(referee)):
        return causes.WRAPS_ROUND
    return causes.SKIPS


def _wrapped_boards(referee: Referee) -> list[TileInventory]:
    """Return the wrapped views of the board, or none if it is too narrow or too large.

    On a narrow board, wrapping makes every cell touch every other, so it would explain any jump.
    """
    rows, columns = referee.board.shape
    is_distinguishable = min(rows, columns) > 3 and rows * columns <= _MAX_WRAPPED_CELLS
    return wrapped_inventories(referee.board.map(referee.search.read)) if is_distinguishable else []


def _steps(path: Sequence[Cell]) -> set[Cell]:
    return {(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(path)}
