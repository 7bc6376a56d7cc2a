"""Reads and writes bonus grids, which say which cells multiply a letter's or a word's points."""

import re
from collections import deque
from collections.abc import Iterable
from itertools import islice

from bogglekit.errors import BoggleError
from bogglekit.formats.tile_splitting import DASHES, tokens_of
from bogglekit.formats.whitespace import normalize
from bogglekit.geometry import cut
from bogglekit.support.messages import counted, quoted
from bogglekit.tiles import HOLES, MULTIPLIERS, NO_BONUS, Bonuses

BonusesLike = str | Iterable[str | Iterable[str | None]]

_SHORT_NAMES = {NO_BONUS: NO_BONUS, "DL": "D", "TL": "T", "DW": "2", "TW": "3"}
# Each way to write a bonus, with its usual name.
BONUS_NAMES = {
    **dict.fromkeys([*HOLES, *DASHES], NO_BONUS),
    **{name: name for name in MULTIPLIERS},
    **{short: name for name, short in _SHORT_NAMES.items()},
    "2L": "DL",
    "3L": "TL",
    "2W": "DW",
    "3W": "TW",
}
_MARK_PATTERN = r"[DT23][LW]|\S"


def bonus_line(bonuses: Bonuses) -> str:
    """Return the grid in its one-line form, such as `2T3-/---D`."""
    return "/".join("".join(_SHORT_NAMES[bonus] for bonus in row) for row in bonuses)


def split_off_bonuses(text: str, name: str, *, allowed: bool | None) -> tuple[str, str | None]:
    """Return the board's text, and that of any bonus grid after the last blank line.

    `allowed` says whether the rules have bonus tiles, and is None if the rules are not known. A
    grid that could also be tiles is taken as bonuses only if it is True.
    """
    # The board's size is not checked yet, and a list of millions of lines would take gigabytes.
    blank_lines = deque(re.finditer(r"\n[ \t,;]*\n", text.rstrip(" \t,;\n")), maxlen=1)
    if not blank_lines or not text[: blank_lines[-1].start()].strip():
        if allowed is not None:
            _check_not_a_grid(_lower_half(text.strip()), name, allowed)
        return text, None
    above, below = text[: blank_lines[-1].start()], text[blank_lines[-1].end() :]
    marks = [mark for row in _parse_rows(below[:10_000]) for mark in row]
    known = [mark for mark in marks if mark in BONUS_NAMES]
    # A long tile is one cell, and so is a letter whose capital is two, such as ß.
    last_row = _parse_rows(re.sub(r"\[[^]]+]|(?![ -~])\w", "x", above[-200:]))[-1]
    # Up to a quarter may be unknown: those are typing errors, which `read_bonuses` reports.
    if 4 * len(known) < 3 * len(marks) or len(marks) <= len(last_row):
        return text, None
    is_unambiguous = known == marks and any(len(mark) > 1 or mark in "23" for mark in marks)
    if allowed or (allowed is None and is_unambiguous):
        return above, below
    if allowed is False:
        _check_not_a_grid(below, name, allowed)
    return text, None


def _lower_half(text: str) -> str:
    """Return the second half of the lines, or nothing if their number is odd."""
    half, is_odd = divmod(text.count("\n") + 1, 2)
    return "" if is_odd else text[next(islice(re.finditer("\n", text), half - 1, None)).end() :]


def _check_not_a_grid(text: str, name: str, allowed: bool) -> None:
    """Raise `BoggleError` if the end of a board, which is to be read as tiles, could be bonuses."""
    rows = _parse_rows(text[:10_000])
    marks = {mark for row in rows for mark in row}
    is_grid = len(rows) > 1 and marks <= BONUS_NAMES.keys() and marks & {NO_BONUS, *DASHES, *"23"}
    if is_grid and (allowed or any(map(str.isalnum, marks))):
        needs = "a blank line above it" if allowed else "rules with bonus tiles, such as ruzzle"
        raise BoggleError(
            f"{name} could end in a bonus grid, which needs {needs}, "
            "or in more tiles, which need * for their holes"
        )


def read_bonuses(grid: BonusesLike, shape: tuple[int, int], name: str) -> Bonuses | None:
    """Return the bonuses for a board of this shape, or None if no cell has one."""
    rows = _parse_rows(normalize(grid)) if isinstance(grid, str) else list(map(_parse_row, grid))
    height, width = shape
    if not any(rows):
        raise BoggleError(f"{name} is empty")
    for number, row in enumerate(rows, 1):
        if unknown := next((mark for mark in row if mark not in BONUS_NAMES), None):
            raise BoggleError(
                f"row {number} of {name} has {quoted(unknown)}, "
                "which is not one of DL TL DW TW -, or D T 2 3 -"
            )
    rows = [_with_dashes_split(row, height * width if len(rows) == 1 else width) for row in rows]
    if len(rows) == 1 and len(rows[0]) == height * width:
        rows = cut(rows[0], width)
    if len(rows) != height:
        raise BoggleError(f"{name} has {counted(len(rows), 'row')}, and the board has {height}")
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            raise BoggleError(
                f"row {number} of {name} has {counted(len(row), 'cell')}, "
                f"and the board's rows have {width}"
            )
    bonuses = tuple(tuple(BONUS_NAMES[mark] for mark in row) for row in rows)
    return bonuses if any(set(row) != {NO_BONUS} for row in bonuses) else None


def _with_dashes_split(row: list[str], cells: int) -> list[str]:
    """Return the row with two cells for each dash if it then fits, as phones make one of `--`."""
    split = [part for mark in row for part in (NO_BONUS * 2 if mark in DASHES else [mark])]
    return split if len(split) == cells else row


def _parse_rows(text: str) -> list[list[str]]:
    return [row for line in re.split("[\n/]", text) if (row := _parse_row(line))] or [[]]


def _parse_row(row: str | Iterable[str | None]) -> list[str]:
    if isinstance(row, str):
        return re.findall(_MARK_PATTERN, " ".join(tokens_of(row)).upper())
    return [str(mark or NO_BONUS).strip().upper() or NO_BONUS for mark in row]
