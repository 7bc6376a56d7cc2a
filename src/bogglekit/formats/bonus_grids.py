"""The grid that says which cells multiply a letter's points, or a word's."""

import re
from collections.abc import Iterable

from bogglekit.errors import BoggleError
from bogglekit.formats.tiles import HOLES, cut, tokens_of
from bogglekit.formats.whitespace import normalize
from bogglekit.support.messages import counted, quoted
from bogglekit.support.notes import note

Bonuses = tuple[tuple[str, ...], ...]
BonusesLike = str | Iterable[str | Iterable[str | None]]

NONE = "-"
TIMES = {NONE: (1, 1), "DL": (2, 1), "TL": (3, 1), "DW": (1, 2), "TW": (1, 3)}  # letter, word

_SHORT = {NONE: NONE, "DL": "D", "TL": "T", "DW": "2", "TW": "3"}
_NAMES = {
    **dict.fromkeys(HOLES, NONE),
    **{name: name for name in TIMES},
    **{short: name for name, short in _SHORT.items()},
    "2L": "DL",
    "3L": "TL",
    "2W": "DW",
    "3W": "TW",
}
_BONUS = r"[DT23][LW]|\S"


def bonus_line(bonuses: Bonuses) -> str:
    """On one line, as `2T3-/---D`."""
    return "/".join("".join(map(_SHORT.__getitem__, row)) for row in bonuses)


def no_bonus_tiles(name: str) -> BoggleError:
    return BoggleError(
        f"{name} has a bonus grid, which needs rules with bonus tiles, such as ruzzle"
    )


def split_off_bonuses(text: str, name: str, *, allowed: bool | None) -> tuple[str, str | None]:
    """A board's text, and that of the bonus grid after its last blank line if it has one.

    A grid that might be tiles is taken as bonuses only where the rules are known to have them.
    """
    gaps = list(re.finditer(r"\n[ \t,;]*\n", text.rstrip(" \t,;\n"))) if "\n" in text else []
    if not gaps or not text[: gaps[-1].start()].strip():
        return _split_in_half(text, name) if allowed else (text, None)
    above, below = text[: gaps[-1].start()], text[gaps[-1].end() :]
    marks = [mark for row in _rows(below[:10_000]) for mark in row]
    known = [mark for mark in marks if mark in _NAMES]
    if 4 * len(known) < 3 * len(marks) or len(marks) < len(_rows(above[-200:])[-1]) + 1:
        return text, None  # where a few are unknown, they are slips that reading it will name
    has_digit = any(mark[0] in "23" for mark in known)
    if allowed is False and has_digit and known == marks:
        raise no_bonus_tiles(name)
    is_plain = known == marks and (has_digit or any(len(mark) > 1 for mark in marks))
    return (above, below) if allowed or (allowed is None and is_plain) else (text, None)


def _split_in_half(text: str, name: str) -> tuple[str, str | None]:
    """Where the blank line was forgotten, a lower half of bonuses is still hardly rows of tiles."""
    lines = text.strip().split("\n")
    above, below = "\n".join(lines[: len(lines) // 2]), "\n".join(lines[len(lines) // 2 :])
    if len(lines) < 4 or len(lines) % 2 or NONE not in below:
        return text, None
    if not all(mark in _NAMES for row in _rows(below[:10_000]) for mark in row):
        return text, None
    note(f"{name}: its last {len(lines) // 2} lines were read as bonuses")
    return above, below


def read_bonuses(grid: BonusesLike, shape: tuple[int, int], name: str) -> Bonuses | None:
    """None if no cell has a bonus."""
    rows = _rows(normalize(grid)) if isinstance(grid, str) else list(map(_row, grid))
    height, width = shape
    for number, row in enumerate(rows, 1):
        if odd := next((mark for mark in row if mark not in _NAMES), None):
            raise BoggleError(
                f"row {number} of {name} has {quoted(odd)}, "
                "which is not one of DL TL DW TW -, or D T 2 3 -"
            )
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
    bonuses = tuple(tuple(map(_NAMES.__getitem__, row)) for row in rows)
    return bonuses if any(set(row) != {NONE} for row in bonuses) else None


def _rows(text: str) -> list[list[str]]:
    return [row for line in re.split("[\n/]", text) if (row := _row(line))] or [[]]


def _row(row: str | Iterable[str | None]) -> list[str]:
    if isinstance(row, str):
        return re.findall(_BONUS, " ".join(tokens_of(row)).upper())
    return [str(mark or NONE).strip().upper() or NONE for mark in row]
