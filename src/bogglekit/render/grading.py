"""What check, judge, grade and make find, for people."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from textwrap import fill, indent
from typing import TYPE_CHECKING

from rich.cells import cell_len, set_cell_size
from rich.padding import Padding
from rich.text import Text

from bogglekit.board import Board
from bogglekit.drawing.tiles import with_letters
from bogglekit.render.terminal import Report, draw_board, path_text
from bogglekit.support.messages import counted, listed, printable

if TYPE_CHECKING:
    from pathlib import Path

    from bogglekit.game.judging import Entry, Judgement
    from bogglekit.game.verdicts import Ruling
    from bogglekit.grading.grades import Grade
    from bogglekit.grading.programs import ProgramGrade, Trial

_MOST_LISTED = 25  # of missing words, and of extra ones
_MOST_LETTERS = 60
_MOST_WIDTH = 30  # of a column of words


def report_rulings(board: Board, rulings: Sequence[Ruling], width: int) -> Report:
    for number, ruling in enumerate(rulings):
        if number:
            yield Text()
        verdict = f"valid, {counted(ruling.points, 'point')}" if ruling else ruling.verdict
        style = "bold green" if ruling else "bold red"
        yield Text.assemble((printable(ruling.word), "bold"), ": ", (verdict, style))
        yield Text(f"  {_sentence(ruling.reason)}")
        if ruling.path:
            yield Padding(
                draw_board(with_letters(board, dict(ruling.wildcards)), ruling.path, width - 2),
                (0, 0, 0, 2),
                expand=False,
            )


def report_judgement(judgement: Judgement) -> Report:
    column = _column(entry.ruling.word for player in judgement.players for entry in player.words)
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
    return _failure(entry.ruling, column)


def _failure(ruling: Ruling, column: int) -> Text:
    return Text.assemble(
        "  ", _padded(ruling.word, column), (ruling.verdict, "red"), f": {ruling.reason}"
    )


def report_grade(grade: Grade) -> Report:
    yield from _findings(grade, "Likely cause")
    total = len(grade.solution.words)
    right = f"it has {total - len(grade.missing):,} of the {counted(total, 'word')}"
    right = right if total else "the board has no words"
    if grade:
        how = "" if grade.is_lab3 else " as a plain list"
        yield Text.assemble(("Passed", "bold green"), f"{how}: {right}.")
    else:
        yield Text.assemble(("Failed", "bold red"), f": {right}; {grade.summary}.")


def _findings(grade: Grade, cause_heading: str) -> Report:
    missing, extra = grade.missing[:_MOST_LISTED], grade.extra[:_MOST_LISTED]
    column = _column([*missing, *(ruling.word for ruling in extra)])
    paths = (path_text(grade.solution.path(word)) for word in missing)
    lost = [
        Text.assemble("  ", _padded(word, column), (path, "dim"))
        for word, path in zip(missing, paths, strict=True)
    ]
    format_heading = "Format" if grade.is_lab3 else "Format (a plain list passes regardless)"
    for heading, lines, count in (
        ("Missing, with paths as (row,column) from 0", lost, len(grade.missing)),
        ("Extra", [_failure(ruling, column) for ruling in extra], len(grade.extra)),
        (format_heading, [Text(f"  {_sentence(f.message)}") for f in grade.faults], 0),
        (cause_heading, [Text(f"  {_sentence(c.message)}") for c in grade.causes], 0),
    ):
        if lines:
            yield Text(heading, "bold cyan")
            yield from lines
            if count > len(lines):
                yield Text(f"  and {count - len(lines):,} more, which --json lists", "dim")
            yield Text()


def trial_line(trial: Trial, *, is_repeat: bool) -> Text:
    style = "red" if trial.failed else "green" if trial.outcome == "passed" else "dim"
    seconds = f"{trial.seconds:5.2f} s" if trial.outcome != "skipped" else " " * 7
    return Text.assemble(
        (trial.outcome.ljust(11), style),
        trial.case.name.ljust(26),
        (seconds, "dim"),
        "  the same" if is_repeat else f"  {trial.summary}".rstrip(),
    )


def report_program(grade: ProgramGrade, kept: Path | None) -> Report:
    """What follows the line for each trial."""
    yield Text()
    if (smallest := grade.smallest) is not None:
        words = smallest.case.words
        few = f" ({printable(', '.join(words))})" if 0 < len(words) <= 5 else ""
        about = f"{smallest.case.name}, with a dictionary of {counted(len(words), 'word')}{few}"
        yield Text.assemble(("The smallest failure", "bold"), f": {about}")
        if len(smallest.case.rows) <= 10:
            yield draw_board(Board(smallest.case.rows), (), 80)
        if smallest.grade is None:
            yield Text(_sentence(smallest.message) + "\n")
        else:
            yield from _findings(smallest.grade, "Likely cause, going by all the cases")
        yield Text(f"Its files are in {printable(str(kept))}.")
    passed = sum(trial.outcome == "passed" for trial in grade.trials)
    verdict = ("Passed", "bold green") if grade else ("Failed", "bold red")
    yield Text.assemble(verdict, f": it was right on {passed} of the {len(grade.trials)} cases.")


def _column(words: Iterable[str]) -> int:
    return 2 + min(_MOST_WIDTH, max((cell_len(printable(word)) for word in words), default=0))


def _padded(word: str, column: int) -> str:
    word = printable(word if len(word) <= _MOST_LETTERS else word[:_MOST_LETTERS] + "…")
    return set_cell_size(word, max(column, cell_len(word) + 1))


def _sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith("?") else ".")
