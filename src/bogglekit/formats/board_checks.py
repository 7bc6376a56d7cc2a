"""Refuses lines of tiles that make no board, or can be read in two ways, and says what to type."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain, groupby
from math import isqrt

from bogglekit.errors import AdviceError, BoggleError
from bogglekit.formats.board_lines import Line, Row, has_mixed_case, row_widths
from bogglekit.formats.tile_splitting import SEPARATORS
from bogglekit.geometry import is_square
from bogglekit.support.messages import counted, listed, quoted

SAMPLE_LINES = 50  # a board's form shows in its first lines

_LETTER = r"(?:qu|[^\W\d_])"
# Marks of a bonus or of none: short ones, long ones, and any small letter among capitals.
_MARKS = r"[-_.dtlw\d]", r"(?:[dt23][lw]|[-_.]{1,2})", r"(?-i:(?<![a-z])[-_.a-z](?![a-z]))"
_USE_A_GRID = "bonuses go in a second grid, after a blank line"

_MAX_NAMED_ROWS = 3


def check_lines(lines: list[Line], name: str, *, bonuses: bool) -> None:
    """Raise `BoggleError` for empty fields, a choice of letters, or bonuses among the letters."""
    lines = lines[:SAMPLE_LINES]
    for separator in SEPARATORS:
        if any(separator in line.text for line in lines):
            _check_fields([line.raw.split(separator) for line in lines], name)
    _check_no_choice(lines, name)
    text = "/".join("".join(line.tokens[:1000]).strip("/") for line in lines)[:10_000]
    has_small_marks = bonuses and re.search("[A-Z][dt]", text)
    if (has_small_marks and re.sub("Qu|[dtlw]", "", text).isupper()) or _has_marks(text):
        raise BoggleError(
            f"{name} could have a bonus or a separator by each letter ({quoted(lines[0].text)}), "
            f"or those could be tiles: {_USE_A_GRID}, and tiles are in one case, with * for a hole"
        )


def _check_fields(rows: list[list[str]], name: str) -> None:
    """Refuse a table with empty fields in differing places. To skip one would shift its row."""
    if len(set(map(len, rows))) > 1:  # so a separator may end a line
        rows = [re.sub(r"[\s/]+$", "", "/".join(row)).split("/") for row in rows]
    if len({tuple(at for at, field in enumerate(row) if not field.strip()) for row in rows}) > 1:
        raise BoggleError(
            f"{name} has empty fields, which could be holes or nothing: "
            "an empty field is not a hole, so write * in it or take it out"
        )


def _check_no_choice(lines: list[Line], name: str) -> None:
    """Refuse tokens that make a board if a few of them, such as `i/a`, are each one tile."""
    widths = [len(line.tokens) for line in lines]
    if not is_square(sum(widths)) and (len(lines) == 1 or len(set(widths)) > 1):
        return
    choice = r"(?i)[\[(]?(?:qu|\w)(?:/(?:qu|\w))+[\])]?/?"
    found = [(n, x) for n in lines if "/" in n.text for x in n.tokens if re.fullmatch(choice, x)]
    if 0 < len(found) <= min(len(lines) + 1, sum(widths) / 4):  # more are the ends of rows
        raise BoggleError(
            f"line {found[0][0].number} of {name} has {quoted(found[0][1].lower().strip('/'))}, "
            "and a tile cannot be a choice of letters: solve the board once for each, "
            "or put spaces round a / that ends a row"
        )


def _has_marks(text: str) -> bool:
    """Return whether letters and marks take turns in each of these rows, as in `RdB_O_/O_I2T_`."""
    forms = [f"(?:{_LETTER}{mark})+{_LETTER}?" for mark in _MARKS]
    forms += (f"(?:{mark}{_LETTER})+" for mark in _MARKS)
    return sum(map(text.count, "-_.123")) > 1 and any(
        all(re.fullmatch(form, row, re.IGNORECASE) for row in text.split("/")) for form in forms
    )


def check_one_board(lines: list[Line], name: str) -> None:
    """Raise `BoggleError` if blank lines part the rows into squares."""
    blocks = (list(b) for _, b in groupby(enumerate(lines), lambda each: each[1].number - each[0]))
    squares = [len(block) > 1 and len(block) in row_widths(block[0][1]) for block in blocks]
    if len(squares) > 1 and all(squares):
        raise several_boards_error(name, len(squares))


def check_title(first: Line, lines: list[Line], shape: tuple[int, int], name: str) -> None:
    """Raise `BoggleError` if the first line could be either a title or a part of the board."""
    letters, (height, width) = "".join(first.tokens), shape
    is_close = lines[0].number == first.number + 1
    if first is lines[0]:
        is_unsure = letters[0] == "#" and letters[1:].isalpha() and height == width + 1 > 3
    elif not letters.isalpha() or len(lines[0].tokens) == width > 1:
        is_unsure = False
    elif height == width > 2 or has_mixed_case(letters + lines[0].text):
        stands_out = lines[0].text.isupper() and not letters.isupper()
        is_unsure = is_close and len(letters) == width and not stands_out
    else:
        is_unsure = is_close or is_square(len(letters) + height * width)
    if is_unsure:
        raise BoggleError(
            f"line {first.number} of {name} ({quoted(first.text)}) could be a title or a row: end "
            "a title with a colon, or write each row alike, with * for a hole"
        )


def check_long_tiles(
    lines: list[Line], rows: Sequence[Sequence[str]], name: str, *, bonuses: bool, has_size: bool
) -> None:
    """Raise `BoggleError` if long tiles with no brackets could be bonuses, or single letters."""
    tiles = list(chain.from_iterable(row[:100] for row in rows[:SAMPLE_LINES]))
    if max(map(len, tiles)) == 1:
        return
    text = " ".join(line.text[:1000] for line in lines[:SAMPLE_LINES])
    bare = set(re.split(f"""[\\s/"'{SEPARATORS}]+""", text)) - set(re.findall(r"\[(\w+)]", text))
    long = [tile for tile in tiles if len(tile) > 1 and tile in bare and tile.lower() != "qu"]
    bonus = rf"(?i){_LETTER}?\W?[dt23][lw]\W?" + (f"|{_LETTER}[-_.dt23]" if bonuses else "")
    if tile := next((tile for tile in long if re.fullmatch(bonus, tile)), None):
        raise BoggleError(
            f"in {name}, {quoted(tile)} could hold a bonus or be one tile: "
            f"{_USE_A_GRID}, and a tile of several letters goes in brackets, as in [th]"
        )
    if any(separator in text for separator in SEPARATORS):  # which nobody types by a slip
        long = [tile for tile in long if len(tile) > 2]
    letters = "".join(tiles).lower()
    is_other_square = is_square(len(letters)) or is_square(len(letters) - letters.count("qu"))
    is_oblong, words = len(rows) != len(rows[0]), [tile for tile in long if len(tile) > 2]
    are_many = 4 * len(long) > len(tiles) and (is_other_square or is_oblong)
    if not has_size and (are_many or (words and (is_oblong or "/" in text))):
        raise BoggleError(
            f"in {name}, {quoted((words or long)[0])} could be one tile or several, or a remark: "
            "put a long tile in brackets, as in [th], or give only the rows, with no spaces"
        )


def several_boards_error(name: str, count: int) -> BoggleError:
    return AdviceError(
        f"{name} has {count:,} boards: give one at a time",
        "`boggle score --batch` takes many, each on a line",
    )


def wrong_count_error(name: str, size: Sequence[int], count: int) -> BoggleError:
    needed = counted(size[0] * size[1], "tile")
    return BoggleError(
        f"{name} announces {size[0]}x{size[1]}, which is {needed}, but has {count:,}"
    )


def unequal_rows_error(bad_rows: list[tuple[Row, int]], width: int, name: str) -> BoggleError:
    """Return the error for some rows, each given with its length, that are not of this width."""
    if width == 0:
        return BoggleError(f"{name} is empty")
    faults = [
        f"{row.place} has {counted(length, 'tile')} ({quoted(' '.join(row.tokens))})"
        for row, length in bad_rows[:_MAX_NAMED_ROWS]
    ]
    problem = f"the rows of {name} are not equally long: {listed(faults)} where others have {width}"
    if len(bad_rows[0][0].tokens) > 1:
        problem += "; a space is not a hole, but * is, and two letters are one tile only as [th]"
    return BoggleError(problem)


def line_break_error(line: Line, name: str) -> BoggleError:
    """Return the error for rows that are parted both by slashes and by line breaks."""
    return AdviceError(
        f"{name} has both a / and a line break between tiles (line {line.number} is "
        f"{quoted(line.text.lower())}): if it is one board, use only one of them, and if it has a "
        "board on each line or a choice of letters, give one at a time",
        "`boggle score --batch` takes many boards",
    )


def nearest_squares(count: int) -> str:
    """Return a clause that gives the square boards just below and above this many tiles."""
    side = isqrt(count)
    larger = f"{side + 1}x{side + 1} needs {(side + 1) ** 2:,}"
    return f"a {side}x{side} board needs {side**2:,} while {larger}"


def shape_error(lines: list[Line], count: int, name: str) -> BoggleError:
    """Return the error for tiles that make neither a square nor a rectangle."""
    summary = f"{name} has {counted(count, 'tile')}"
    if len(lines) == 1:
        return BoggleError(
            f"{summary}, and {nearest_squares(count)}; for another shape, join the rows with /"
        )
    widths = Counter(len(line.tokens) for line in lines)
    width = max(widths, key=lambda n: (widths[n], n == len(lines), n))
    bad = next(line for line in lines if len(line.tokens) != width)
    found = f"only {len(bad.tokens)}" if len(bad.tokens) < width else len(bad.tokens)
    needs = f"a {len(lines)}x{width} board needs {len(lines) * width:,}"
    if len(lines) * width == count or 2 * widths[width] < len(lines):
        needs = nearest_squares(count)
    return BoggleError(
        f"{summary}, and {needs}: line {bad.number} has {found} ({quoted(bad.text)})"
    )
