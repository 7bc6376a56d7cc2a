"""Parses text into rows of tiles. docs/formats.md lists the rules; the first that fits wins."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise
from math import isqrt
from typing import NamedTuple

from bogglekit.errors import AdviceError, BoggleError
from bogglekit.formats.board_errors import (
    nearest_squares,
    several_boards_error,
    shape_error,
    unequal_rows_error,
    wrong_count_error,
)
from bogglekit.formats.board_lines import (
    Line,
    Row,
    board_lines,
    check_size,
    size_header,
    split_off_prose,
)
from bogglekit.formats.board_warnings import board_warnings, has_empty_fields, line_with_gap
from bogglekit.formats.program_text import without_program_syntax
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
    with_hyphens,
)
from bogglekit.support import limits
from bogglekit.support.messages import counted, quoted
from bogglekit.support.notes import if_clean, note


class _Reading(NamedTuple):
    lines: list[Line]  # that hold the tiles
    prose: list[Line]
    rows: Sequence[Sequence[str]]


def read_rows(text: str, name: str, *, wildcards: bool = False) -> Sequence[Sequence[str]]:
    """Return the rows of a board in any accepted form, with a note of anything skipped or guessed.

    The text must be normalized. `name` is for messages.
    """
    check_size(text, name)
    text = with_hyphens(without_program_syntax(text, name))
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


def _split_off_heading(text: str, name: str) -> tuple[list[Line], list[Line], tuple[int, ...]]:
    """Return the lines of tiles, the lines of prose, and the one or two numbers of any header."""
    lines, prose = split_off_prose(board_lines(text, name))
    numbers = size_header(lines[0])
    if len(numbers) == 1 and len(lines) > 1 and len(more := size_header(lines[1])) == 1:
        is_one_case = numbers == (1,) and len(lines) > 3  # a count of boards, and then the side
        lines, numbers = lines[1:], more if is_one_case else numbers + more
    if len(numbers) == 2:
        height, width = numbers
        limits.check_cells(height * width, f"the {height}x{width} board that {name} announces")
    return lines[1:] if numbers else lines, prose, numbers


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
        if len(size) == 2:
            rows = _rows_of_size(size, lines, name)
        else:
            rows = _rows_after_number(size[0], lines, name) if size else _infer_rows(lines, name)
    except BoggleError as error:
        if not looks_like_word_list([line.tokens for line in lines], as_tiles=False):
            # An invalid character is a likelier cause than the shape, so report it first.
            _check_tiles(_ascii_characters(lines), lines, name, wildcards)
        _check_no_choice_of_letters(lines, name)
        problem = error.problem if isinstance(error, AdviceError) else error
        if has_empty_fields(lines):
            raise BoggleError(f"{problem}; an empty field is not a hole, but * is") from None
        if line_with_gap(lines):
            raise BoggleError(f"{problem}; a space is not a hole, but * is") from None
        raise
    return _Reading(lines, prose, rows)


def _infer_rows(lines: list[Line], name: str) -> Rows:
    """Return the rows of a board that has no size header, inferring its shape from the text."""
    if len(lines) > 1 and all("/" in line.text.strip("/") for line in lines):
        raise AdviceError(
            f"{name} has a board on each line: give one at a time",
            "`boggle score --batch` takes many",
        )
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
    raise shape_error(lines, len(tokens), name)


def _rows_after_number(number: int, lines: list[Line], name: str) -> Rows:
    """Return the rows of a board under one number: its side, or else what it counts."""
    starts = [i for i, line in enumerate(lines) if i == 0 or line.number > lines[i - 1].number + 1]
    if 1 < number == len(starts) and all(b - a > 1 for a, b in pairwise([*starts, len(lines)])):
        raise several_boards_error(name, number)
    rows = if_clean(lambda: _infer_rows(lines, name)) if lines else None
    if rows is not None and len(rows) * len(rows[0]) != number**2:
        height, width = len(rows), len(rows[0])
        is_on_each_line = height == number and width > 4 and is_square(width)
        if number > 1 and width > 1 and (height == number * width or is_on_each_line):
            raise several_boards_error(name, number)
        if number in (1, height, height * width):
            note(f"{name} starts with {number:,}, and was read as one {height}x{width} board")
            return rows
        raise wrong_count_error(name, (number, number), height * width)
    return _rows_of_size((number, number), lines, name)


def _rows_of_size(size: Sequence[int], lines: list[Line], name: str) -> Rows:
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
        or not _count_longer(tokens, 1)
    ):
        rows = [as_tiles(line.tokens) for line in lines]
    else:
        places = [f"line {line.number}" for line in lines for _ in line.tokens]
        unsplit = [Row(place, [token]) for place, token in zip(places, tokens, strict=True)]
        rows = _equal_rows(unsplit, name)
        if len(rows) * len(rows[0]) != needed:
            joined = [split_letters(token, join_qu=True) for token in tokens]
            if sum(map(len, joined)) == needed:
                rows = joined
    tiles = list(chain.from_iterable(rows))
    if len(tiles) != needed:
        raise wrong_count_error(name, size, len(tiles))
    if height != width and min(size) > 1 and [len(row) for row in rows] == [height] * width:
        raise BoggleError(f"{announced}, but has {width} rows of {height}: rows come first")
    return cut(tiles, width)


def _split_at_slashes(lines: list[Line]) -> list[Row]:
    parts = (part for line in lines for part in " ".join(line.tokens).removesuffix("/").split("/"))
    return [Row(f"row {number}", tokens_of(part)) for number, part in enumerate(parts, 1)]


def _count_longer(tokens: Iterable[str], letters: int) -> int:
    """Return how many of the tokens have more than this many letters."""
    return sum(
        len(token) > letters and len(split_letters(token[:100])) > letters for token in tokens
    )


def _rows_without_separators(lines: list[Line], tokens: list[str]) -> list[Row] | None:
    """Return the rows if the tokens look like whole rows (`rbo oit roh`), and otherwise None."""
    count = len(tokens)
    if len(lines) == 1:
        # Short tokens are tiles if they can be: `th er in an`.
        if 2 * _count_longer(tokens, 2 if is_square(count) else 1) <= count:
            return None
        return [Row(f"row {number}", [token]) for number, token in enumerate(tokens, 1)]
    unbroken = _count_longer((line.tokens[0] for line in lines if len(line.tokens) == 1), 1)
    if not unbroken or (2 * unbroken <= len(lines) and not line_with_gap(lines)):
        return None
    # A space in such a row is a slip, as in `Qu iet`, or a gap that leaves the row short.
    rows = [Row(f"line {line.number}", ["".join(line.tokens)]) for line in lines]
    if len(lines) == count or line_with_gap(lines) or if_clean(lambda: _equal_rows(rows, "")):
        return rows
    return None


def _equal_rows(rows: list[Row], name: str) -> Rows:
    """Split the rows into equally many tiles. `qu` is one tile where only that makes them equal."""
    _check_unsplit_size([row.tokens[0] for row in rows if len(row.tokens) == 1], name)
    plain = [tiles_of_row(row.tokens) for row in rows]
    lengths = Counter(map(len, plain))
    if len(lengths) == 1 and plain[0]:
        return plain
    joined = [tiles_of_row(row.tokens, join_qu=True) for row in rows]
    # Each row can be read in up to two ways. Take the width that the most rows can have.
    choices = [{len(a): a, len(b): b} for a, b in zip(joined, plain, strict=True)]
    votes = Counter(chain.from_iterable(choices))
    width = max(votes, key=lambda n: (n > 0, votes[n], n == len(rows), n))
    pairs = zip(rows, choices, strict=True)
    bad_rows = [(row, max(choice)) for row, choice in pairs if width not in choice]
    if bad_rows or width == 0:
        raise unequal_rows_error(rows, bad_rows, width, name)
    return [choice[width] for choice in choices]


def _square_of_letters(token: str, name: str) -> Rows:
    """Return the square board that one token such as `rbooitroh` spells."""
    _check_unsplit_size([token], name)
    plain = split_letters(token)
    for tiles in (plain, split_letters(token, join_qu=True)):
        if is_square(len(tiles)):
            return cut(tiles, isqrt(len(tiles)))
    raise BoggleError(
        f"{name} has {counted(len(plain), 'letter')} ({quoted(token)}), and "
        f"{nearest_squares(len(plain))}; for another shape, join the rows with /"
    )


def _check_unsplit_size(tokens: list[str], name: str) -> None:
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


def _check_no_choice_of_letters(lines: list[Line], name: str) -> None:
    """Raise `BoggleError` if the tokens would make a board, but for a tile such as `i/a`."""
    widths = [len(line.tokens) for line in lines]
    if not is_square(sum(widths)) and (len(lines) == 1 or len(set(widths)) > 1):
        return
    for line in lines[:100]:
        for token in line.tokens[:100] if len(line.tokens) > 1 else ():
            if re.fullmatch(r"\w{1,3}/\w{1,3}", token):
                raise BoggleError(
                    f"line {line.number} of {name} has {quoted(token.lower())}, and a tile cannot "
                    "be a choice of letters: solve the board once for each"
                )


def _ascii_characters(lines: list[Line]) -> Iterator[str]:
    """Yield the ASCII characters near the start of a board that can be checked as lone tiles."""
    for line in lines[:100]:
        yield from (c for c in "".join(line.tokens[:100])[:1000] if c.isascii() and c not in "/[]'")
