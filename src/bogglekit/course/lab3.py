"""The files of the `lab3` assignment: the board that it reads, and the output that it writes."""

from collections.abc import Iterable, Iterator
from math import isqrt

from bogglekit.errors import BoggleError
from bogglekit.formats.swapped_inputs import looks_like_word_list
from bogglekit.formats.tile_splitting import check_token_count
from bogglekit.geometry import cut, is_square
from bogglekit.solution import Solution
from bogglekit.support import limits
from bogglekit.support.messages import counted
from bogglekit.support.notes import note
from bogglekit.tiles import Rows


def read_square(text: str, name: str) -> Rows:
    """Return the rows of a board file, which has a square number of tiles with spaces between."""
    check_token_count(text, name)
    tokens = text.split()
    if not tokens:
        raise BoggleError(f"{name} is empty")
    limits.check_cells(len(tokens), name)
    side = isqrt(len(tokens))
    mistake = _likely_mistake(tokens)
    if not is_square(len(tokens)):
        raise BoggleError(
            f"{name} has {counted(len(tokens), 'tile')}, and a square board needs "
            f"{side**2:,} or {(side + 1) ** 2:,}{f'; they {mistake}' if mistake else ''}"
        )
    if mistake:
        note(f"{name} was read as {side}x{side}, a token to a tile, but its tokens {mistake}")
    return cut(tokens, side)


def _likely_mistake(tokens: list[str]) -> str | None:
    """Return what else the tokens could be, as the end of a sentence that starts "they"."""
    count, sample = len(tokens), tokens[:100]
    as_long_as_a_row = sum(len(token) == count for token in sample)
    if (count > 1 and 2 * as_long_as_a_row > len(sample)) or any(
        len(token) > 2 and separator in token for token in sample for separator in "/,;"
    ):
        return "look like whole rows, and lab3 needs spaces between tiles"
    if count > 2 and tokens[0].isdigit() and tokens[1].isdigit() and is_square(count - 2):
        return "start with a size, which lab3 does not take and `boggle solve` does"
    if count > 3 and looks_like_word_list([tokens], as_tiles=True):
        return "look like words or whole rows, and lab3 needs spaces between tiles"
    return None


def lab3_lines(rows: Iterable[Iterable[str]], solution: Solution) -> Iterator[str]:
    """Yield the output: the board's rows, a blank line, and the sorted words."""
    for row in rows:
        yield " ".join(row) + "\n"
    yield "\n"
    for word in sorted(spellings[0] for spellings in solution.all_spellings()):
        yield word + "\n"
