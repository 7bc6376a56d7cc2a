"""Parses text into rows of tiles, by the first rule of docs/reference/formats.md that fits."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from math import isqrt

from bogglekit.errors import BoggleError
from bogglekit.formats import board_checks as checks
from bogglekit.formats.board_lines import Line, Row, check_size, line_with_gap, split_off_heading
from bogglekit.formats.program_text import without_program_syntax
from bogglekit.formats.swapped_inputs import WordListError, looks_like_word_list
from bogglekit.formats.tile_splitting import (
    as_tiles,
    split_letters,
    tiles_of_row,
    tokens_of,
    with_hyphens,
)
from bogglekit.geometry import cut, is_square
from bogglekit.support import limits
from bogglekit.support.messages import counted, quoted
from bogglekit.support.notes import if_clean, note
from bogglekit.tiles import Rows, tile_problem


def read_rows(text: str, name: str, *, wildcards: bool = False, bonuses: bool = False) -> Rows:
    """Return the rows of a board in any accepted form, with a note of anything skipped.

    The text must be normalized. `bonuses` says whether the rules have them. `name` is for messages.
    """
    check_size(text, name)
    text = with_hyphens(without_program_syntax(text, name))
    lines, prose, size = split_off_heading(text, name)
    checks.check_lines(lines, name, bonuses=bonuses)
    rows = _read_lines(lines, size, name, wildcards)
    checks.check_long_tiles(lines, rows, name, bonuses=bonuses, has_size=bool(size))
    if not size:
        checks.check_title(min(prose[:1] + lines[:1]), lines, (len(rows), len(rows[0])), name)
    tiles = dict.fromkeys(chain.from_iterable(rows))
    _check_tiles(tiles, lines, name, wildcards)
    limits.check_cells(len(rows) * len(rows[0]), name)
    warnings = []
    if prose:
        where = f"line {prose[0].number}" if len(prose) == 1 else counted(len(prose), "line")
        warnings.append(f"skipped {where} as a title or remark ({quoted(prose[0].text)})")
    if gapped := line_with_gap(lines):
        warnings.append(f"the gap on line {gapped.number} was passed over, so write * for a hole")
    longest = max(tiles, key=len)
    if len(longest.replace("·", "")) > 2 and any(longest in line.tokens for line in lines):
        warnings.append(f"{quoted(longest)} was read as one tile")
    if warnings:
        note(f"{name}: {'; '.join(warnings)}")
    return rows


def _read_lines(lines: list[Line], size: tuple[int, ...], name: str, wildcards: bool) -> Rows:
    """Return the rows, or raise `BoggleError` for the likeliest reason that there are none."""
    try:
        if len(size) == 2:
            return _rows_of_size(size, lines, name)
        checks.check_one_board(lines, name)
        return _rows_after_number(size[0], lines, name) if size else _infer_rows(lines, name)
    except BoggleError as error:
        words = [[token] for token in lines[0].tokens[:100]] if len(lines) == 1 else []
        if not size and looks_like_word_list(words or [n.tokens for n in lines], as_tiles=False):
            raise WordListError(f"{error}; it looks like a word list") from None
        for line in lines[: checks.SAMPLE_LINES]:  # a bad character is likelier than a bad shape
            text = re.sub(r"\[([^][/]+)]|[/']", r"\1", "".join(line.tokens[:100])[:1000])
            bad = (c for c in text if c.isascii() and (len(text) < 1000 or c not in "[]"))
            _check_tiles(bad, [line], name, wildcards)
        if type(error) is BoggleError and "hole" not in str(error) and line_with_gap(lines):
            raise BoggleError(f"{error}; a space is not a hole, but * is") from None
        raise


def _infer_rows(lines: list[Line], name: str) -> Rows:
    """Return the rows of a board that has no size header, inferring its shape from the text."""
    if any("/" in line.text for line in lines):
        return _equal_rows(_split_at_slashes(lines, name), name)
    tokens = list(chain.from_iterable(line.tokens for line in lines))
    if len(tokens) == 1:
        return _square_of_letters(tokens[0], name)
    if rows := _rows_without_separators(lines, tokens):
        return _equal_rows(rows, name)
    is_rectangle = len(lines) > 1 and len({len(line.tokens) for line in lines}) == 1
    if is_square(len(tokens)):
        side = isqrt(len(tokens))
        if is_rectangle and len(lines) != side:
            shape = f'"{len(lines)} {len(lines[0].tokens)}"'
            note(f"{name} was read as {side}x{side}; a first line of {shape} would keep its shape")
        return cut(as_tiles(tokens), side)
    if is_rectangle:
        return [as_tiles(line.tokens) for line in lines]
    raise checks.shape_error(lines, len(tokens), name)


def _rows_after_number(number: int, lines: list[Line], name: str) -> Rows:
    """Return the rows of a board under one number: its side, or else what it counts."""
    rows = if_clean(lambda: _infer_rows(lines, name)) if lines else None
    if rows is not None and len(rows) * len(rows[0]) != number**2:
        height, width = len(rows), len(rows[0])
        is_on_each_line = height == number and width > 4 and is_square(width)
        if number > 1 and width > 1 and (height == number * width or is_on_each_line):
            raise checks.several_boards_error(name, number)
        if number in (1, height, height * width):
            note(f"{name} starts with {number:,}, and was read as one {height}x{width} board")
            return rows
        raise checks.wrong_count_error(name, (number, number), height * width)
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
        rows = _equal_rows(_split_at_slashes(lines, name), name)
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
        raise checks.wrong_count_error(name, size, len(tiles))
    if height != width and min(size) > 1 and [len(row) for row in rows] == [height] * width:
        raise BoggleError(f"{announced}, but has {width} rows of {height}: rows come first")
    return cut(tiles, width)


def _split_at_slashes(lines: list[Line], name: str) -> list[Row]:
    """Return the rows between slashes. A line may break only after one."""
    texts = [" ".join(line.tokens) for line in lines]
    is_whole = (text[-1] == "/" and "/" in text[:-1] for text in texts)
    if len(lines) > 1 and (all(is_whole) or any(text[-1] != "/" for text in texts[:-1])):
        raise checks.line_break_error(next(line for line in lines if "/" in line.text), name)
    parts = "".join(texts).removesuffix("/").split("/")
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
    letters = 2 if is_square(count) and len(lines) < count else 1
    unbroken = _count_longer((line.tokens[0] for line in lines if len(line.tokens) == 1), letters)
    if 2 * unbroken > len(lines) or (unbroken and (not is_square(count) or line_with_gap(lines))):
        return [Row(f"line {line.number}", line.tokens) for line in lines]
    return None


def _equal_rows(rows: list[Row], name: str) -> Rows:
    """Split the rows into equally many tiles. `qu` is one tile where only that makes them equal.

    If any row is letters without spaces, a space in another is a slip, and parts no tiles.
    """
    unbroken = [row.tokens[0] for row in rows if len(row.tokens) == 1]
    _check_unsplit_size(unbroken, name)
    tokens = [row.tokens for row in rows]
    if len(unbroken) < len(rows) and _count_longer(unbroken, 1):
        tokens = [["".join(each)] for each in tokens]
    plain = list(map(tiles_of_row, tokens))
    lengths = Counter(map(len, plain))
    if len(lengths) == 1 and plain[0]:
        return plain
    joined = [tiles_of_row(each, join_qu=True) for each in tokens]
    # Each row can be read in up to two ways. Take the width that the most rows can have.
    choices = [{len(a): a, len(b): b} for a, b in zip(joined, plain, strict=True)]
    votes = Counter(chain.from_iterable(choices))
    width = max(votes, key=lambda n: (n > 0, votes[n], n == len(rows), n))
    pairs = zip(rows, choices, strict=True)
    bad_rows = [(row, max(choice)) for row, choice in pairs if width not in choice]
    if bad_rows or width == 0:
        raise checks.unequal_rows_error(bad_rows, width, name)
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
        f"{checks.nearest_squares(len(plain))}; for another shape, join the rows with /"
    )


def _check_unsplit_size(tokens: list[str], name: str) -> None:
    """Raise `BoggleError` if there are too many letters, before memory is spent on their tiles."""
    if sum(map(len, tokens)) > limits.BOARD_CELLS:
        counts = (token.count("[") or len(token) - token.lower().count("qu") for token in tokens)
        limits.check_cells(sum(counts), name)


def _check_tiles(tiles: Iterable[str], lines: list[Line], name: str, wildcards: bool) -> None:
    """Raise `BoggleError` for the first invalid tile, naming its line."""
    for tile in dict.fromkeys(tiles):
        if problem := tile_problem(tile, wildcards=wildcards):
            line = next((line for line in lines if tile in " ".join(line.tokens)), lines[0])
            raise BoggleError(f"line {line.number} of {name} has {problem}")
