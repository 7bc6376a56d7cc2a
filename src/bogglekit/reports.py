"""The results of `check` and `judge`, as JSON and for the terminal.

`grading.py` lists an answer's wrong words with the functions at the end.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from textwrap import fill, indent
from typing import TYPE_CHECKING

from rich.cells import cell_len, set_cell_size
from rich.padding import Padding
from rich.text import Text

from bogglekit.board import Board
from bogglekit.documents import (
    Document,
    Meaning,
    board_document,
    score_document,
    wildcards_document,
    with_meanings,
    word_documents,
)
from bogglekit.drawing.terminal import Report, draw_board
from bogglekit.language import Language
from bogglekit.solution import with_wildcard_letters
from bogglekit.support.messages import counted, listed, printable

if TYPE_CHECKING:
    from bogglekit.game.judging import Entry, Judgement
    from bogglekit.rulings import Ruling

_MAX_LETTERS = 60  # a longer word is cut short
_MAX_COLUMN_WIDTH = 30


def ruling_document(ruling: Ruling) -> Document:
    document = vars(ruling).copy()
    wildcards = wildcards_document(dict(document.pop("wildcards")))
    return document | wildcards


def check_document(board: Board, rulings: Iterable[Ruling], meaning: Meaning) -> Document:
    words = with_meanings(map(ruling_document, rulings), meaning)
    return {**board_document(board), "words": words}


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
            yield Text(
                indent(fill(text, max(20, width - 2), break_on_hyphens=False), "  "), "italic"
            )
        if ruling.path:
            filled = with_wildcard_letters(board, dict(ruling.wildcards))
            drawing = draw_board(filled, ruling.path, width - 2, language)
            yield Padding(drawing, (0, 0, 0, 2), expand=False)


def judgement_document(judgement: Judgement) -> Document:
    solution = judgement.solution
    return {
        **score_document(solution.board, solution.score),
        "players": [
            {
                "name": name,
                "score": score,
                "words": [
                    ruling_document(entry.ruling)
                    | {"points": entry.points, "shared_with": entry.shared_with}
                    for entry in entries
                ],
            }
            for name, score, entries in judgement.players
        ],
        "winners": judgement.winners,
        "missed": word_documents(solution, judgement.missed),
    }


def report_judgement(judgement: Judgement) -> Report:
    column_width = word_column_width(
        entry.ruling.word for player in judgement.players for entry in player.words
    )
    for name, score, entries in judgement.players:
        yield Text.assemble((printable(name), "bold cyan"), ": ", (counted(score, "point"), "bold"))
        yield from (_entry_line(entry, column_width) for entry in sorted(entries, key=_entry_order))
        yield Text("" if entries else "  no words\n", "dim")
    solution = judgement.solution
    if judgement.missed:
        missed = (f"{solution.spellings(w)[0]}({solution.points(w):,})" for w in judgement.missed)
        yield Text("The best that nobody found", "bold")
        # The space before each bracket goes in after wrapping, so that a word keeps its points.
        paragraph = fill(printable(", ".join(missed)), 66).replace("(", " (")
        yield Text(indent(paragraph, "  ") + "\n")
    if not any(player.score for player in judgement.players):
        yield Text("Nobody scored, so it is a tie.", "bold")
        return
    ranking = sorted(judgement.players, key=lambda player: -player.score)
    winners = listed(list(map(printable, judgement.winners)))
    result = f"{winners} {'wins' if len(judgement.winners) == 1 else 'tie'}"
    others = ", ".join(f"{p.name} {p.score:,}" for p in ranking[len(judgement.winners) :])
    yield Text.assemble(
        (f"{result} with {counted(ranking[0].score, 'point')}", "bold green"),
        f"; {printable(others)}." if others else ".",
    )


def _entry_order(entry: Entry) -> tuple[bool, bool]:
    """Sort words that score first, then shared words, and then invalid ones."""
    return not entry.ruling, bool(entry.shared_with)


def _entry_line(entry: Entry, column_width: int) -> Text:
    word = printable(entry.ruling.word)
    gap = " " * max(1, column_width - cell_len(word))
    if entry.shared_with:
        others = listed(list(map(printable, entry.shared_with)))
        struck = f"struck out: {others} {'has' if len(entry.shared_with) == 1 else 'have'} it too"
        return Text.assemble("  ", (word, "dim strike"), gap, (struck, "dim"))
    if entry.ruling:
        letters = "".join(letter for _, letter in entry.ruling.wildcards)
        wildcards = f" ?{letters}" if entry.ruling.wildcards else ""
        return Text.assemble("  ", word, gap, (f"+{entry.points:,}", "green"), wildcards)
    return rejection_line(entry.ruling, column_width)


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
