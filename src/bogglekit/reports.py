"""A solution and rulings as a terminal shows them, and the lines that other reports share."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from textwrap import fill, indent, wrap
from typing import TYPE_CHECKING

from rich.cells import cell_len, set_cell_size
from rich.padding import Padding
from rich.text import Text

from bogglekit.board import Board
from bogglekit.drawing.terminal import Report, draw_board, path_text
from bogglekit.language import Language
from bogglekit.rules import Rules
from bogglekit.solution import Meaning, Solution, in_order, with_wildcard_letters
from bogglekit.support.messages import counted, printable

if TYPE_CHECKING:
    from bogglekit.rulings import Ruling


_MAX_LETTERS = 60  # a longer word is cut short
_MAX_COLUMN_WIDTH = 30


def report_solution(
    solution: Solution, width: int, show: str | None, order: str | None, meaning: Meaning | None
) -> Report:
    """Yield the board, its words and the total.

    With no order, the words are in groups by length, or by points if those do not follow length.

    With a word to `show`, draw its path and leave out the other words, which would push the board
    off the screen.
    """
    if show:
        board = with_wildcard_letters(solution.board, solution.wildcards(show))
        yield draw_board(board, solution.path(show), width, solution.lexicon.language)
        yield _word_caption(solution, show)
        if meaning and (text := meaning(show)):
            yield Text(text, "dim")
    else:
        yield draw_board(solution.board, (), width, solution.lexicon.language)
        order = order or (None if solution.rules.scores_by_length else "points")
        yield from _words(solution, width, order, meaning)
    yield Text()
    yield Text.assemble(
        (solution.summary, "bold"),
        (f" ({printable(solution.rules.name)} rules)", "dim"),
    )


def _word_caption(solution: Solution, word: str) -> Text:
    spellings = printable("/".join(solution.spellings(word)))
    cells = path_text(solution.path(word))
    points = counted(solution.points(word), "point")
    return Text.assemble((spellings, "bold green"), f", {points}: ", (cells, "dim"))


def _words(
    solution: Solution, width: int, order: str | None, meaning: Meaning | None
) -> Iterator[Text]:
    """Yield the words in columns, or each on a line with its meaning, under any headings."""
    rules = solution.rules
    words = in_order(solution, order) if order else sorted(solution.words, key=len)
    has_headings = order == "length" or (order != "word" and rules.scores_by_length)
    for length, members in groupby(words, len if has_headings else lambda _: 0):
        group = list(members)
        yield Text()
        if has_headings:
            yield _length_heading(rules, length, len(group))
        with_points = not (has_headings and rules.scores_by_length)
        entries = [_entry(solution, word, with_points=with_points) for word in group]
        if meaning:
            yield from _meaning_lines(entries, map(meaning, group), width)
            continue
        lines = Text(_in_columns(entries, width))
        if solution.board.has_wildcards or with_points:
            lines.highlight_regex(r" (\?\S+|[\d,]+)", "dim")
        yield lines


def _length_heading(rules: Rules, length: int, word_count: int) -> Text:
    details = counted(word_count, "word")
    if rules.scores_by_length:
        points = counted(rules.points_for(length), "point")
        details += f", {points} each" if word_count > 1 else f", {points}"
    return Text.assemble((counted(length, "letter"), "bold cyan"), (f"  {details}", "dim"))


def _entry(solution: Solution, word: str, *, with_points: bool) -> str:
    entry = "/".join(solution.lexicon.spellings(word))
    if wildcard_letters := "".join(solution.wildcards(word).values()):
        entry += f" ?{wildcard_letters}"
    return printable(f"{entry} {solution.points(word):,}" if with_points else entry)


def _meaning_lines(
    entries: list[str], meanings: Iterable[str | None], width: int
) -> Iterator[Text]:
    """Yield each entry with its meaning, which wraps in a column beside it."""
    column_width = max(map(cell_len, entries), default=0) + 2
    for entry, meaning in zip(entries, meanings, strict=True):
        lines = wrap(meaning or "", max(20, width - column_width - 2), break_on_hyphens=False)
        text = ("\n  " + " " * column_width).join(lines)
        yield Text.assemble(
            "  ", (set_cell_size(entry, column_width) if text else entry, "bold"), text
        )


def _in_columns(words: list[str], width: int) -> str:
    """Return the words laid out in columns, which read down and then across.

    rich's `Columns` would take minutes over a huge board's words.
    """
    column_width = max(map(cell_len, words)) + 2
    height = math.ceil(len(words) / max(1, width // column_width))
    rows = (
        "".join(set_cell_size(word, column_width) for word in words[row::height])
        for row in range(height)
    )
    return "\n".join("  " + row.rstrip() for row in rows)


def report_rulings(
    board: Board, rulings: Sequence[Ruling], width: int, language: Language, meaning: Meaning
) -> Report:
    for number, ruling in enumerate(rulings):
        if number > 0:
            yield Text()
        verdict = f"valid, {counted(ruling.points, 'point')}" if ruling else ruling.verdict
        style = "bold green" if ruling else "bold red"
        yield Text.assemble((printable(ruling.word), "bold"), ": ", (verdict, style))
        yield Text(f"  {as_sentence(ruling.reason)}")
        if text := meaning(ruling.word):
            yield meaning_paragraph(text, width, margin=2)
        if ruling.path:
            filled = with_wildcard_letters(board, dict(ruling.wildcards))
            drawing = draw_board(filled, ruling.path, width - 2, language)
            yield Padding(drawing, (0, 0, 0, 2), expand=False)


def meaning_paragraph(meaning: str, width: int, *, margin: int) -> Text:
    """Return a word's meaning in italics, indented by the margin and wrapped to the width."""
    wrapped = fill(meaning, max(20, width - margin), break_on_hyphens=False)
    return Text(indent(wrapped, " " * margin), "italic")


def rejection_line(ruling: Ruling, column_width: int) -> Text:
    """Return a line with a word that does not count, its verdict and the reason."""
    return Text.assemble(
        "  ", padded_word(ruling.word, column_width), (ruling.verdict, "red"), f": {ruling.reason}"
    )


def word_column_width(words: Iterable[str]) -> int:
    return 2 + min(_MAX_COLUMN_WIDTH, max((cell_len(printable(word)) for word in words), default=0))


def padded_word(word: str, column_width: int) -> str:
    word = printable(word if len(word) <= _MAX_LETTERS else word[:_MAX_LETTERS] + "…")
    return set_cell_size(word, max(column_width, cell_len(word) + 1))


def as_sentence(text: str) -> str:
    """Return the text with a capital, and a full stop unless it is a question."""
    return text[:1].upper() + text[1:] + ("" if text.endswith("?") else ".")
