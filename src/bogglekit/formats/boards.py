"""Parses text into rows of tiles. docs/formats.md lists the rules; the first that fits wins."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from math import isqrt
from typing import NamedTuple

from bogglekit.errors import BoggleError
from bogglekit.formats.board_lines import (
    Line,
    board_lines,
    check_size,
    size_header,
    split_off_prose,
    without_list_syntax,
)
from bogglekit.formats.board_warnings import board_warnings, has_empty_fields
from bogglekit.formats.swapped_inputs import looks_like_word_list
from bogglekit.formats.tall_boards import MAX_HEADING_LINES, sample_of, split_tall
from bogglekit.formats.tiles import (
    WILDCARD,
    Rows,
    as_tiles,
    cut,
    is_square,
    split_letters,
    tile_problem,
    tiles_of_row,
    tokens_of,
)
from bogglekit.support import limits
from bogglekit.support.messages import counted, quoted
from bogglekit.support.notes import note
from bogglekit.support.shapes import Shape


class _Row(NamedTuple):
    """The tokens of one row, and its place for messages, such as `line 3`."""

    place: str
    tokens: list[str]


class _Reading(NamedTuple):
    lines: list[Line]  # that hold the tiles
    prose: list[Line]
    rows: Sequence[Sequence[str]]


def read_rows(text: str, name: str, *, wildcards: bool = False) -> Sequence[Sequence[str]]:
    """Return the rows of a board in any accepted form, with a note of anything skipped or guessed.

    The text must be normalized. `name` is for messages.
    """
    text = without_list_syntax(text)
    check_size(text, name)
    lines, prose, rows = _read_tall(text, name, wildcards) or _read_lines(text, name, wildcards)
    tiles = dict.fromkeys(chain.from_iterable(rows))
    _check_tiles(tiles, lines, name, wildcards)
    limits.check_cells(len(rows) * len(rows[0]), name)
    warnings = list(board_warnings(lines, rows, tiles))
    if prose:
        where = f"line {prose[0].number}" if len(prose) == 1 else counted(len(prose), "line")
        warnings.insert(0, f"skipped {where} as a title or remark ({quoted(prose[0].text)})")
    if warnings:
        note(f"{name}: {'; '.join(warnings)}")
    return rows


def _split_off_heading(text: str, name: str) -> tuple[list[Line], list[Line], Shape | None]:
    """Return the lines of tiles, the lines of prose, and the size that a header gives."""
    lines, prose = split_off_prose(board_lines(text, name))
    size = size_header(lines[0])
    if size is None:
        return lines, prose, None
    limits.check_cells(size[0] * size[1], f"the {size[0]}x{size[1]} board that {name} announces")
    return lines[1:], prose, size


def _read_tall(text: str, name: str, wildcards: bool) -> _Reading | None:
    """Read a board of very many rows that are all alike, from the lines of a sample of it."""
    if (sample := sample_of(text)) is None or (WILDCARD in text and not wildcards):
        return None
    try:
        lines, prose, size = _split_off_heading(sample, name)
    except BoggleError:
        return None
    if not lines or lines[0].number > MAX_HEADING_LINES:
        return None
    rows = split_tall(text.split("\n", lines[0].number - 1)[-1], size)
    return None if rows is None else _Reading(lines, prose, rows)


def _read_lines(text: str, name: str, wildcards: bool) -> _Reading:
    lines, prose, size = _split_off_heading(text, name)
    try:
        rows = _infer_rows(lines, name) if size is None else _rows_of_size(size, lines, name)
    except BoggleError as error:
        if not looks_like_word_list([line.tokens for line in lines], as_tiles=False):
            # An invalid character is a likelier cause than the shape, so report it first.
            _check_tiles(_ascii_characters(lines), lines, name, wildcards)
        if has_empty_fields(lines):
            raise BoggleError(f"{error}; an empty field is not a hole, but * is") from None
        raise
    return _Reading(lines, prose, rows)


def _infer_rows(lines: list[Line], name: str) -> Rows:
    """Return the rows of a board that has no size header, inferring its shape from the text."""
    if len(lines) > 1 and all("/" in line.text.strip("/") for line in lines):
        raise BoggleError(f"{name} has a board on each line: `boggle score --batch` takes many")
    if any("/" in line.text for line in lines):
        return _equal_rows(_split_at_slashes(lines), name)
    tokens = list(chain.from_iterable(line.tokens for line in lines))
    if len(tokens) == 1:
        return _square_of_letters(tokens[0], name)
    if rows := _rows_without_separators(lines, tokens):
        return _equal_rows(rows, name)
    widths = {len(line.tokens) for line in lines}
    is_rectangle = len(lines) > 1 and len(widths) == 1
    if is_square(len(tokens)):
        side = isqrt(len(tokens))
        if is_rectangle and len(lines) != side:
            shape = f"{len(lines)} {len(lines[0].tokens)}"
            note(
                f'{name} was read as {side}x{side}; a first line of "{shape}" would keep its shape'
            )
        return cut(as_tiles(tokens), side)
    if is_rectangle:
        return [as_tiles(line.tokens) for line in lines]
    raise _shape_error(lines, len(tokens), name)


def _rows_of_size(size: tuple[int, int], lines: list[Line], name: str) -> Rows:
    """Return the rows of a board whose header gives its size."""
    height, width = size
    needed = height * width
    announced = f"{name} announces {height}x{width}"
    if needed == 0:
        raise BoggleError(f"{announced}, which is an empty board")
    tokens = list(chain.from_iterable(line.tokens for line in lines))
    if any("/" in line.text for line in lines):
        rows = _equal_rows(_split_at_slashes(lines), name)
    elif (
        len(tokens) == needed
        or len(tokens) not in (1, height, len(lines))
        or not _count_multi_letter(tokens)
    ):
        rows = [as_tiles(line.tokens) for line in lines]
    else:
        places = [f"line {line.number}" for line in lines for _ in line.tokens]
        unsplit = [_Row(place, [token]) for place, token in zip(places, tokens, strict=True)]
        rows = _equal_rows(unsplit, name)
        if len(rows) * len(rows[0]) != needed:
            joined = [split_letters(token, join_qu=True) for token in tokens]
            if sum(map(len, joined)) == needed:
                rows = joined
    tiles = list(chain.from_iterable(rows))
    if len(tiles) != needed:
        raise BoggleError(
            f"{announced}, which is {counted(needed, 'tile')}, but has {len(tiles):,}"
        )
    if height != width and min(size) > 1 and [len(row) for row in rows] == [height] * width:
        raise BoggleError(f"{announced}, but has {width} rows of {height}: rows come first")
    return cut(tiles, width)


def _split_at_slashes(lines: list[Line]) -> list[_Row]:
    parts = (part for line in lines for part in " ".join(line.tokens).removesuffix("/").split("/"))
    return [_Row(f"row {number}", tokens_of(part)) for number, part in enumerate(parts, 1)]


def _count_multi_letter(tokens: list[str]) -> int:
    """Return how many of the tokens have more than one letter."""
    return sum(len(token) > 1 and len(split_letters(token[:100])) > 1 for token in tokens)


def _rows_without_separators(lines: list[Line], tokens: list[str]) -> list[_Row] | None:
    """Return a row for each token if the tokens look like whole rows (`rbo oit roh`), or None."""
    if len(lines) == len(tokens):
        rows = [_Row(f"line {line.number}", line.tokens) for line in lines]
        return rows if 2 * _count_multi_letter(tokens) > len(tokens) else None
    if len(lines) == 1 and len(tokens) <= limits.BOARD_SIDE:
        count = len(tokens)
        full_rows = sum(
            count in (len(t), len(split_letters(t[: 9 * count], join_qu=True))) for t in tokens
        )
        if 2 * full_rows > count:
            return [_Row(f"row {number}", [token]) for number, token in enumerate(tokens, 1)]
    return None


def _equal_rows(rows: list[_Row], name: str) -> Rows:
    """Split the rows into equally many tiles. `qu` is one tile where only that makes them equal."""
    _check_letter_count([row.tokens[0] for row in rows if len(row.tokens) == 1], name)
    plain = [tiles_of_row(row.tokens) for row in rows]
    lengths = Counter(map(len, plain))
    if len(lengths) == 1 and plain[0]:
        return plain
    joined = [tiles_of_row(row.tokens, join_qu=True) for row in rows]
    # Each row can be read in up to two ways. Take the width that the most rows can have.
    choices = [{len(a): a, len(b): b} for a, b in zip(joined, plain, strict=True)]
    votes = Counter(chain.from_iterable(choices))
    width = max(votes, key=lambda n: (n > 0, votes[n], n == len(rows), n))
    for row, choice in zip(rows, choices, strict=True):
        if width not in choice or width == 0:
            raise _unequal_rows_error(rows, row, max(choice), width, name)
    return [choice[width] for choice in choices]


def _square_of_letters(token: str, name: str) -> Rows:
    """Return the square board that one token such as `rbooitroh` spells."""
    _check_letter_count([token], name)
    plain = split_letters(token)
    for tiles in (plain, split_letters(token, join_qu=True)):
        if is_square(len(tiles)):
            return cut(tiles, isqrt(len(tiles)))
    raise BoggleError(
        f"{name} has {counted(len(plain), 'letter')} ({quoted(token)}), and "
        f"{_nearest_squares(len(plain))}; for another shape, join the rows with /"
    )


def _check_letter_count(tokens: list[str], name: str) -> None:
    """Raise `BoggleError` if there are too many letters, before memory is spent on their tiles."""
    if sum(map(len, tokens)) > limits.BOARD_CELLS:
        minimum_tiles = (
            token.count("[") or len(token) - token.lower().count("qu") for token in tokens
        )
        limits.check_cells(sum(minimum_tiles), name)


def _check_tiles(tiles: Iterable[str], lines: list[Line], name: str, wildcards: bool) -> None:
    """Raise `BoggleError` for the first invalid tile, naming its line."""
    for tile in dict.fromkeys(tiles):
        if problem := tile_problem(tile, wildcards=wildcards):
            line = next((line for line in lines if tile in " ".join(line.tokens)), lines[0])
            raise BoggleError(f"line {line.number} of {name} has {problem}")


def _ascii_characters(lines: list[Line]) -> Iterator[str]:
    """Yield the ASCII characters near the start of a board that can be checked as lone tiles."""
    for line in lines[:100]:
        yield from (c for c in "".join(line.tokens[:100])[:1000] if c.isascii() and c not in "/[]'")


def _unequal_rows_error(
    rows: list[_Row], bad_row: _Row, length: int, width: int, name: str
) -> BoggleError:
    if width == 0:
        return BoggleError(f"{name} is empty")
    text = quoted(" ".join(bad_row.tokens))
    problem = (
        f"the rows of {name} are not equally long: {bad_row.place} has "
        f"{counted(length, 'tile')} ({text}) where others have {width}"
    )
    if looks_like_word_list([row.tokens for row in rows], as_tiles=False):
        problem += "; it looks like a word list, so are the board and the list swapped?"
    return BoggleError(problem)


def _nearest_squares(count: int) -> str:
    """Return a clause that gives the square boards just below and above this many tiles."""
    side = isqrt(count)
    larger = f"{side + 1}x{side + 1} needs {(side + 1) ** 2:,}"
    return f"a {side}x{side} board needs {side**2:,} while {larger}"


def _shape_error(lines: list[Line], count: int, name: str) -> BoggleError:
    """Return the error for tiles that make neither a square nor a rectangle."""
    summary = f"{name} has {counted(count, 'tile')}"
    if len(lines) == 1:
        return BoggleError(
            f"{summary}, and {_nearest_squares(count)}; for another shape, join the rows with /"
        )
    widths = Counter(len(line.tokens) for line in lines)
    width = max(widths, key=lambda n: (widths[n], n == len(lines), n))
    bad = next(line for line in lines if len(line.tokens) != width)
    found = f"only {len(bad.tokens)}" if len(bad.tokens) < width else len(bad.tokens)
    needs = f"a {len(lines)}x{width} board needs {len(lines) * width:,}"
    if len(lines) * width == count or 2 * widths[width] < len(lines):
        needs = _nearest_squares(count)
    return BoggleError(
        f"{summary}, and {needs}: line {bad.number} has {found} ({quoted(bad.text)})"
    )
