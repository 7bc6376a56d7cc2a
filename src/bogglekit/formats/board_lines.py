"""Finds the lines of a board file that hold tiles, skipping titles, comments and table borders."""

import re
from itertools import chain
from typing import NamedTuple

from bogglekit.errors import BoggleError
from bogglekit.formats.tile_splitting import as_tile, check_token_count, tiles_of_row, tokens_of
from bogglekit.support import limits
from bogglekit.tiles import HOLES, WILDCARD, has_letter

_BOARD_SYMBOLS = HOLES | {WILDCARD, "[", "]", "/"}
_MAX_DRAWN_SIDE = 100  # nobody lays out a larger board by eye


class Line(NamedTuple):
    """A line of a file that is not blank. `number` counts from 1."""

    number: int
    text: str
    tokens: list[str]
    raw: str  # with the white space at its ends


class Row(NamedTuple):
    """The tokens of one row, and its place for messages, such as `line 3`."""

    place: str
    tokens: list[str]


def check_size(text: str, name: str) -> None:
    """Raise `BoggleError` for a board that is far too large, before it is split."""
    if len(text) > limits.BOARD_CELLS and "[" not in text:
        rows = re.split("[\n/]+", text[:10_000])[:-1]
        if rows and all(len(row) > 1 and row.isalpha() for row in rows):
            not_cells = sum(map(text.count, [*" \t\n,;|/", "qu", "Qu", "qU", "QU"]))
            limits.check_cells(len(text) - not_cells, name)
    check_token_count(text, name)


def split_off_heading(text: str, name: str) -> tuple[list[Line], list[Line], tuple[int, ...]]:
    """Return the lines of tiles, the lines of prose, and the numbers of a size header."""
    lines, prose = _split_off_prose(_board_lines(text, name))
    numbers = _size_header(lines[0])
    if len(numbers) == 1 and len(lines) > 1 and len(more := _size_header(lines[1])) == 1:
        is_one_case = numbers == (1,) and len(lines) > 3  # a count of boards, and then the side
        lines, numbers = lines[1:], more if is_one_case else numbers + more
    if len(numbers) == 2:
        height, width = numbers
        limits.check_cells(height * width, f"the {height}x{width} board that {name} announces")
    return lines[1:] if numbers else lines, prose, numbers


def _board_lines(text: str, name: str) -> list[Line]:
    """Return the lines that are not blank, comments or markup. Raise `BoggleError` if none are."""
    lines = []
    number, counted_to = 1, 0
    for match in re.finditer(r"\S[^\n]*", text):
        number += text.count("\n", counted_to, match.start())
        counted_to = match.end()
        if (tokens := tokens_of(match[0])) and not _is_markup(match[0]):
            raw = text[text.rfind("\n", 0, match.start()) + 1 : match.end()]
            lines.append(Line(number, match[0].rstrip(), tokens, raw))
    lines = _without_rulers(_without_comments(lines))
    # A Markdown table's `| - | - |` could be a row of holes, unless it is square without it.
    is_tall = len(lines) > 2 and len(lines) == len(lines[0].tokens) + 1
    if is_tall and re.fullmatch(r"\|[-|: ]*", lines[1].text):
        del lines[1]
    if not lines:
        raise BoggleError(f"{name} is empty")
    return lines


def _size_header(line: Line) -> tuple[int, ...]:
    """Return the numbers of a line such as `3 4`, `3x4` or `4`, and none for any other line."""
    if not line.tokens[0][0].isdigit():
        return ()
    size = r"([0-9]{1,100})(?:(?: | ?[xX\u00d7] ?)([0-9]{1,100}))?"
    match = re.fullmatch(size, " ".join(line.tokens))
    return tuple(map(int, filter(None, match.groups()))) if match else ()


def row_widths(line: Line) -> set[int]:
    """Return how many tiles the line would have as a row, with `qu` as two tiles or as one."""
    return {len(tiles_of_row(line.tokens, join_qu=qu)) for qu in (False, True)}


def line_with_gap(lines: list[Line]) -> Line | None:
    """Return the first line with a blank that may be meant as a hole, if tiles stand in columns."""
    if not 1 < len(lines) <= _MAX_DRAWN_SIDE or any(
        len(line.raw) > 8 * _MAX_DRAWN_SIDE or "[" in line.text for line in lines
    ):
        return None
    has_unbroken_row = any(len(line.tokens) == 1 and len(line.tokens[0]) > 2 for line in lines)
    tile = r"[Qq][Uu]|[^\s,;|]" if has_unbroken_row else r"[^\s,;|]+"
    columns = [[match.start() for match in re.finditer(tile, line.raw)] for line in lines]
    full = max(columns, key=len)
    if not set(full).issuperset(chain.from_iterable(columns)):
        return None
    pairs = zip(lines, columns, strict=True)
    return next((line for line, used in pairs if used != full[: len(used)]), None)


def _split_off_prose(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """Return the board's lines and, separately, the lines of any title and footer."""
    start, end = _count_title_lines(lines), len(lines)
    above = lines[start:-1]
    is_square = len(above) > 1 and all(len(line.tokens) == len(above) for line in above)
    if is_square and _is_prose(lines[-1].tokens) and not any(_is_prose(n.tokens) for n in above):
        end -= 1
    return lines[start:end], lines[:start] + lines[end:]


def _count_title_lines(lines: list[Line]) -> int:
    """Return how many lines at the top are a title: prose above lines that are not prose."""
    count = next((i for i, line in enumerate(lines) if not _is_prose(line.tokens)), len(lines) - 1)
    if len(lines) == 1 or (count <= 1 and _is_row_with_spaces(lines[0], lines[1:])):
        return 0
    if count == 0:
        return 1 if _is_one_word_title(lines[0], lines[1:]) else 0
    if any(_is_prose(line.tokens) for line in lines[count:]) and len(lines) > 2:
        return 0
    is_square = all(len(line.tokens) == len(lines) for line in lines)
    return 0 if is_square and not _has_invalid_symbols("".join(lines[0].tokens)) else count


def _is_row_with_spaces(first: Line, rest: list[Line]) -> bool:
    """Return whether a line fits as a row but for its spaces, and has `Qu` or makes a square."""
    letters = "".join(first.tokens)
    widths = row_widths(first._replace(tokens=[letters])) & row_widths(rest[0])
    is_needed = len(rest) + 1 in widths or (bool(widths) and "Qu" in first.tokens)
    is_alike = letters.isalpha() and not has_mixed_case(letters + rest[0].text)
    return is_needed and is_alike and rest[0].number == first.number + 1


def has_mixed_case(text: str) -> bool:
    """Return whether the text has both capitals and small letters, apart from `Qu`."""
    text = text.replace("Qu", "")
    return text not in (text.lower(), text.upper())


def is_comment_line(text: str) -> bool:
    """Return whether a line is a `#` comment, in a file that has a whole board on each line."""
    return text.lstrip().startswith("# ") and _is_prose(tokens_of(text))


def _is_markup(text: str) -> bool:
    """Return whether a line is a table border, a code fence, a // comment or Excel's `sep=`."""
    if text.startswith(("```", "// ")):
        return True
    if text[0] in "+|" and "--" in text:
        return not text.strip("+|-=: \t")
    return len(text) < 8 and text.lower().startswith("sep=")


def _without_rulers(lines: list[Line]) -> list[Line]:
    """Return the lines without those such as `-----`, unless they could be rows of holes."""
    rulers = [n for n in lines if not n.text.strip("-=_~+.'/\\") and re.search("[-=_~]{3}", n.text)]
    row = next((line for line in reversed(lines) if has_letter(line.text)), None)
    if not rulers or row is None or "/" in row.text:
        return lines
    width = len(tiles_of_row(row.tokens))
    dropped = {line.number for line in rulers if len(line.text) > width or set(line.text) - HOLES}
    return [line for line in lines if line.number not in dropped]


def _has_invalid_symbols(token: str) -> bool:
    """Return whether the token has an ASCII character that no board can contain."""
    return any(c.isascii() and not c.isalpha() and c not in _BOARD_SYMBOLS for c in token)


def _is_prose(tokens: list[str]) -> bool:
    """Return whether the tokens look like the words of a sentence rather than a row of tiles."""
    if not 2 <= len(tokens) <= 100:
        return False
    if any("/" in token and not _has_invalid_symbols(token) for token in tokens):
        return False
    words = [token for token in tokens if as_tile(token) == token and has_letter(token)]
    lengths = [sum(map(str.isalpha, word)) for word in words]
    return max(lengths, default=0) >= 3 and 2 * sum(n > 1 for n in lengths) >= len(lengths)


def _is_one_word_title(first: Line, rest: list[Line]) -> bool:
    """Return whether the first line is a title of one word.

    Above rows without separators it could be a mistyped row. There it needs other evidence: a
    colon, a blank line below it, or a different case.
    """
    word = first.tokens[0]
    if len(first.tokens) > 1 or len(word) > 100 or "/" in word or sum(map(str.isalpha, word)) < 3:
        return False
    if word.endswith(":") or _size_header(rest[0]):
        return True
    unbroken = sum(len(line.tokens) == 1 and len(line.tokens[0]) > 2 for line in rest)
    if 2 * unbroken < len(rest) and any(len(line.tokens) > 1 for line in rest):
        return True
    set_apart = rest[0].number > first.number + 1 and rest[-1].number < rest[0].number + len(rest)
    other_case = word.replace("Qu", "q").istitle() and not any(n.text.istitle() for n in rest)
    return set_apart or (other_case and len(rest) in (1, len(rest[0].tokens[0])))


def _without_comments(lines: list[Line]) -> list[Line]:
    """Return the lines without `#` comments.

    `#` is also a hole, so a line that could be a row of this board is kept.
    """
    if len(lines) == 1 or not any(line.text.startswith("#") for line in lines):
        return lines
    rows = [line for line in lines if not line.text.startswith("#") and not _size_header(line)]
    row = (rows or lines)[-1]

    def is_comment(line: Line) -> bool:
        tokens, is_invalid = line.tokens, _has_invalid_symbols("".join(line.tokens))
        if len(tokens) == len(row.tokens) == 1 and "/" not in row.text:
            misfit = min(abs(a - b) for a in row_widths(row) for b in row_widths(line))
            return misfit > (0 if is_invalid else 1)
        if len(tokens) != len(row.tokens):
            return tokens[0] != "#" or is_invalid or _is_prose(tokens)
        return tokens[0] != "#" or (_is_prose(tokens) and max(map(len, row.tokens)) < 3)

    return [line for line in lines if not (line.text.startswith("#") and is_comment(line))]
