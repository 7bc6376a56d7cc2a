"""The lines of a board file that hold the board, without its title, comments or ruling."""

import re
from typing import NamedTuple

from bogglekit.errors import BoggleError
from bogglekit.formats.tiles import HOLE, HOLES, WILDCARD, as_tile, split_letters, tokens_of
from bogglekit.support import limits

_BOARD_SIGNS = HOLES | {WILDCARD, "[", "]", "/"}


class Line(NamedTuple):
    number: int
    text: str
    tokens: list[str]


def check_token_count(text: str, name: str) -> None:
    """Refuses a vast board before it is split, which could take gigabytes."""
    if len(text) > 2 * limits.BOARD_CELLS:
        count = 0
        for at in range(0, len(text), limits.MEGABYTE):
            count += len(tokens_of(text[at : at + limits.MEGABYTE])) - 1  # one may be cut in two
            limits.check_cells(count, name)


def _check_letter_count(text: str, name: str) -> None:
    """The same for millions of short rows of letters run together, judged by the first of them."""
    if len(text) > limits.BOARD_CELLS and text.isascii() and "[" not in text:
        rows = text[:10_000].split("\n")[:-1]
        if rows and all(len(row) > 1 and row.isalpha() for row in rows):
            letters = text.encode().translate(None, b" \t\n,;|").lower()
            limits.check_cells(len(letters) - letters.count(b"qu"), name)


def without_list_syntax(text: str) -> str:
    """Rows of tiles in quotes, as Python and JSON write them, become a row on each line."""
    if not re.match(r"""\s*\[\s*\[\s*["']""", text):
        return text
    text = re.sub(r"""(["'])\s?\1""", HOLE, " ".join(text.split()))
    return text.replace("[", " ").replace("]", "\n")


def board_lines(text: str, name: str) -> list[Line]:
    _check_letter_count(text, name)
    check_token_count(text, name)
    lines = []
    number, counted_to = 1, 0
    for match in re.finditer(r"\S[^\n]*", text):
        number += text.count("\n", counted_to, match.start())
        counted_to = match.end()
        if (tokens := tokens_of(match[0])) and not _is_furniture(match[0]):
            lines.append(Line(number, match[0].rstrip(), tokens))
    lines = _without_comments(lines)
    if _has_short_ruling(lines):
        del lines[1]
    if not lines:
        raise BoggleError(f"{name} is empty")
    return lines


def size_header(line: Line) -> tuple[int, int] | None:
    """The rows and columns, if the line is two integers."""
    if not line.tokens[0][0].isdigit():
        return None
    match = re.fullmatch(r"([0-9]{1,100})(?: | ?[xX\u00d7] ?)([0-9]{1,100})", " ".join(line.tokens))
    return (int(match[1]), int(match[2])) if match else None


def without_prose(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """The board's lines, and the title and the footer that stood round them."""
    start, end = _title_length(lines), len(lines)
    above = lines[start:-1]
    is_square = len(above) > 1 and all(len(line.tokens) == len(above) for line in above)
    if is_square and _is_prose(lines[-1].tokens) and not any(_is_prose(n.tokens) for n in above):
        end -= 1
    return lines[start:end], lines[:start] + lines[end:]


def _title_length(lines: list[Line]) -> int:
    """How many lines at the top are prose, above lines that are not."""
    count = next((i for i, line in enumerate(lines) if not _is_prose(line.tokens)), len(lines) - 1)
    rest = lines[count:]
    if count == 0:
        return int(len(lines) > 1 and _is_heading(lines[0], lines[1:]))
    if any(_is_prose(line.tokens) for line in rest) and not (len(rest) == count == 1):
        return 0
    is_square = all(len(line.tokens) == len(lines) for line in lines)
    return 0 if is_square and not _has_stray_signs("".join(lines[0].tokens)) else count


def is_comment_line(text: str) -> bool:
    """For a line that would otherwise be a whole board."""
    return text.lstrip().startswith("# ") and _is_prose(tokens_of(text))


def _is_furniture(text: str) -> bool:
    """The ruling of a table, a Markdown fence, a // comment, or Excel's line for its separator."""
    if text.startswith(("```", "// ")):
        return True
    if text[0] in "+|" and "--" in text:
        return not text.strip("+|-=: \t")
    return len(text) < 8 and text.lower().startswith("sep=")


def _has_short_ruling(lines: list[Line]) -> bool:
    """Markdown's `| - | - |` is a row of holes, unless the table is a square without it."""
    return (
        len(lines) > 2
        and lines[1].text.startswith("|")
        and not lines[1].text.strip("|-: ")
        and len(lines) == len(lines[0].tokens) + 1
    )


def _has_stray_signs(token: str) -> bool:
    return any(c.isascii() and not c.isalpha() and c not in _BOARD_SIGNS for c in token)


def _is_prose(tokens: list[str]) -> bool:
    """Several words, where a row would have several tiles."""
    if (
        len(tokens) < 2
        or len(tokens) > 100
        or any("/" in t and not _has_stray_signs(t) for t in tokens)
    ):
        return False
    lengths = [0 if as_tile(token) != token else sum(map(str.isalpha, token)) for token in tokens]
    lengths = [length for length in lengths if length]
    return max(lengths, default=0) >= 3 and 2 * sum(n > 1 for n in lengths) >= len(lengths)


def _is_heading(first: Line, rest: list[Line]) -> bool:
    """A title of one word. Above letters run together it could be a bad row, so it needs a sign."""
    word = first.tokens[0]
    if len(first.tokens) > 1 or len(word) > 100 or "/" in word or sum(map(str.isalpha, word)) < 3:
        return False
    if word.endswith(":") or size_header(rest[0]) or "/" in rest[0].text:
        return True
    if any(len(line.tokens) > 1 for line in rest):
        return True
    set_apart = rest[0].number > first.number + 1 and rest[-1].number < rest[0].number + len(rest)
    other_case = (word.istitle() and not any(line.text.istitle() for line in rest)) or (
        word.startswith("#") and word.islower() and all(line.text.isupper() for line in rest)
    )
    width = len(rest[0].tokens[0])
    is_qu_row = word.startswith("Qu") and len(word) - 1 == width
    return set_apart or (other_case and not is_qu_row and len(rest) in (1, width))


def _without_comments(lines: list[Line]) -> list[Line]:
    """A line that starts with `#` is a row if it could be one of this board's."""
    plain = [line for line in lines if not line.text.startswith("#") and not size_header(line)]
    if not any(line.text.startswith("#") for line in lines):
        return lines
    model = plain[-1].tokens if plain else lines[-1].tokens

    def is_comment(line: Line) -> bool:
        tokens = line.tokens
        if not line.text.startswith("#") or len(lines) == 1:
            return False
        if len(tokens) == 1 == len(model) and "/" not in model[0]:
            widths = {len(split_letters(model[0], join_qu=qu)) for qu in (False, True)}
            own = {len(split_letters(tokens[0], join_qu=qu)) for qu in (False, True)}
            return min(abs(a - b) for a in widths for b in own) > 1 or (
                _has_stray_signs(tokens[0]) and not widths & own
            )
        if tokens[0] != "#" or (len(tokens) != len(model) and _has_stray_signs("".join(tokens))):
            return True
        return _is_prose(tokens) and (len(tokens) != len(model) or max(map(len, model)) < 3)

    return [line for line in lines if not is_comment(line)]
