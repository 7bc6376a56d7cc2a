"""Verdicts on words, from `check` and `judge`, as JSON and for the terminal."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from textwrap import fill, indent
from typing import TYPE_CHECKING

from rich.cells import cell_len, set_cell_size
from rich.padding import Padding
from rich.text import Text

from bogglekit.board import Board
from bogglekit.render.solver import (
    Document,
    board_document,
    score_document,
    wildcards_document,
    word_documents,
)
from bogglekit.render.terminal import Report, draw_board
from bogglekit.solution import with_wildcard_letters
from bogglekit.support.messages import counted, listed, printable

if TYPE_CHECKING:
    from bogglekit.game.judging import Entry, Judgement
    from bogglekit.game.verdicts import Ruling

_MOST_LETTERS = 60
_MOST_WIDTH = 30  # of a column of words


def ruling_document(ruling: Ruling) -> Document:
    document = vars(ruling).copy()
    wildcards = wildcards_document(dict(document.pop("wildcards")))
    return document | wildcards


def check_document(board: Board, rulings: Iterable[Ruling]) -> Document:
    return {**board_document(board), "words": list(map(ruling_document, rulings))}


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


def report_rulings(board: Board, rulings: Sequence[Ruling], width: int) -> Report:
    for number, ruling in enumerate(rulings):
        if number:
            yield Text()
        verdict = f"valid, {counted(ruling.points, 'point')}" if ruling else ruling.verdict
        style = "bold green" if ruling else "bold red"
        yield Text.assemble((printable(ruling.word), "bold"), ": ", (verdict, style))
        yield Text(f"  {as_sentence(ruling.reason)}")
        if ruling.path:
            yield Padding(
                draw_board(
                    with_wildcard_letters(board, dict(ruling.wildcards)), ruling.path, width - 2
                ),
                (0, 0, 0, 2),
                expand=False,
            )


def report_judgement(judgement: Judgement) -> Report:
    column = word_column_width(
        entry.ruling.word for player in judgement.players for entry in player.words
    )
    for name, score, entries in judgement.players:
        yield Text.assemble((printable(name), "bold cyan"), ": ", (counted(score, "point"), "bold"))
        yield from (_entry(entry, column) for entry in sorted(entries, key=_entry_order))
        yield Text("" if entries else "  no words\n", "dim")
    solution = judgement.solution
    if judgement.missed:
        missed = (f"{solution.spellings(w)[0]}({solution.points(w):,})" for w in judgement.missed)
        yield Text("The best that nobody found", "bold")
        yield Text(indent(fill(printable(", ".join(missed)), 66), "  ").replace("(", " (") + "\n")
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
    return not entry.ruling, bool(entry.shared_with)


def _entry(entry: Entry, column: int) -> Text:
    word = printable(entry.ruling.word)
    gap = " " * max(1, column - cell_len(word))
    if entry.shared_with:
        others = listed(list(map(printable, entry.shared_with)))
        struck = f"struck out: {others} {'has' if len(entry.shared_with) == 1 else 'have'} it too"
        return Text.assemble("  ", (word, "dim strike"), gap, (struck, "dim"))
    if entry.ruling:
        wild = f" ?{''.join(letter for _, letter in entry.ruling.wildcards)}" * bool(
            entry.ruling.wildcards
        )
        return Text.assemble("  ", word, gap, (f"+{entry.points:,}", "green"), wild)
    return rejection_line(entry.ruling, column)


def rejection_line(ruling: Ruling, column: int) -> Text:
    return Text.assemble(
        "  ", padded_word(ruling.word, column), (ruling.verdict, "red"), f": {ruling.reason}"
    )


def word_column_width(words: Iterable[str]) -> int:
    return 2 + min(_MOST_WIDTH, max((cell_len(printable(word)) for word in words), default=0))


def padded_word(word: str, column: int) -> str:
    word = printable(word if len(word) <= _MOST_LETTERS else word[:_MOST_LETTERS] + "…")
    return set_cell_size(word, max(column, cell_len(word) + 1))


def as_sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith("?") else ".")
