"""The results of `grade`, for an answer or a program, as JSON and for the terminal."""

from collections.abc import Collection, Sequence
from pathlib import Path

from rich.text import Text

from bogglekit.board import Board
from bogglekit.documents import Document, board_document, ruling_document, word_documents
from bogglekit.drawing.terminal import Report, draw_board, path_text
from bogglekit.grading.diagnosis import likely_missed_word
from bogglekit.grading.grades import Grade
from bogglekit.grading.programs import ProgramGrade
from bogglekit.grading.slips import Cause
from bogglekit.grading.trials import Trial, WrongScore
from bogglekit.reports import as_sentence, padded_word, rejection_line, word_column_width
from bogglekit.support.messages import counted, printable, quoted

TOLD_IN_FULL = "crashed", "flooded", "no-output", "timed-out"  # which one message tells well
_MAX_LISTED = 25  # missing words, and as many extra ones


def grade_document(grade: Grade) -> Document:
    return {
        **board_document(grade.solution.board),
        "passed": grade.passed,
        "missing": word_documents(grade.solution, grade.missing),
        "extra": list(map(ruling_document, grade.extra)),
        "faults": [fault._asdict() for fault in grade.faults],
        "causes": [cause._asdict() for cause in grade.causes],
    }


def report_grade(grade: Grade) -> Report:
    yield from _report_mistakes(grade, "Likely cause")
    total = len(grade.solution.words)
    if total:
        found = f"it has {total - len(grade.missing):,} of the {counted(total, 'word')}"
    else:
        found = "the board has no words"
    if grade:
        how = "" if grade.is_lab3 else " as a plain list"
        yield Text.assemble(("Passed", "bold green"), f"{how}: {found}.")
    else:
        yield Text.assemble(("Failed", "bold red"), f": {found}; {grade.summary}.")


def _report_mistakes(grade: Grade, cause_heading: str) -> Report:
    """Yield the missing words, the extra words, the format's faults and the likely causes."""
    missing, extra = grade.missing[:_MAX_LISTED], grade.extra[:_MAX_LISTED]
    column_width = word_column_width([*missing, *(ruling.word for ruling in extra)])
    paths = (path_text(grade.solution.path(word)) for word in missing)
    missing_lines = [
        Text.assemble("  ", padded_word(word, column_width), (path, "dim"))
        for word, path in zip(missing, paths, strict=True)
    ]
    format_heading = "Format" if grade.is_lab3 else "Format (a plain list passes regardless)"
    for heading, lines, count in (
        ("Missing, with paths as (row,column) from 0", missing_lines, len(grade.missing)),
        ("Extra", [rejection_line(ruling, column_width) for ruling in extra], len(grade.extra)),
        (format_heading, [Text(f"  {as_sentence(f.message)}") for f in grade.faults], 0),
        (cause_heading, [Text(f"  {as_sentence(c.message)}") for c in grade.causes], 0),
    ):
        if lines:
            yield Text(heading, "bold cyan")
            yield from lines
            if count > len(lines):
                yield Text(f"  and {count - len(lines):,} more, which --json lists", "dim")
            yield Text()


def program_document(grade: ProgramGrade, kept_folder: Path | None) -> Document:
    return {
        "passed": grade.passed,
        "seed": grade.seed,
        "cases": list(map(_trial_document, grade.trials)),
        "smallest": grade.smallest and _trial_document(grade.smallest),
        "causes": [cause._asdict() for cause in grade.causes],
        "kept": kept_folder and str(kept_folder),
    }


def _trial_document(trial: Trial) -> Document:
    return {
        "name": trial.case.name,
        "outcome": trial.outcome,
        "message": trial.summary,
        "seconds": round(trial.seconds, 3),
        **({} if trial.grade is None else grade_document(trial.grade)),
        "passed": trial.outcome == "passed",
    }


class TrialLines:
    """Makes the line for each case in turn, and says nothing twice.

    `told_below` has the outcomes and the messages that a failure below the lines explains.
    """

    def __init__(self, told_below: Collection[str] = ()) -> None:
        self._told_below = told_below
        self._said: list[str] = []

    def line(self, trial: Trial) -> Text:
        if trial.failed:
            style = "red"
        elif trial.outcome == "passed":
            style = "green"
        else:
            style = "dim"
        seconds = f"{trial.seconds:5.2f} s" if trial.outcome != "skipped" else " " * 7
        return Text.assemble(
            (trial.outcome.ljust(11), style),
            printable(trial.case.name).ljust(26),
            (seconds, "dim"),
            f"  {self._comment(trial)}".rstrip(),
        )

    def _comment(self, trial: Trial) -> str:
        comment = trial.summary
        if not comment or trial.outcome in self._told_below or comment in self._told_below:
            return ""
        if trial.outcome == "passed":  # the only fault that passes
            comment = "a line ends in a space, which costs no mark"
        said = trial.gist or comment
        if said in self._said and not _has_wrong_words(trial):
            return "the same" if said == self._said[-1] else "as above"
        self._said.append(said)
        return comment


def _has_wrong_words(trial: Trial) -> bool:
    return trial.grade is not None and bool(trial.grade.missing or trial.grade.extra)


def report_failure(heading: str, trial: Trial, causes: Sequence[Cause] = ()) -> Report:
    """Yield a failing case, and what the program got wrong in it.

    The program's causes help to tell which word a score that is too low has missed.
    """
    words = trial.case.words
    word_list = f" ({printable(', '.join(words))})" if 0 < len(words) <= 5 else ""
    details = f"{printable(trial.case.name)}, with a dictionary of {counted(len(words), 'word')}"
    yield Text.assemble((heading, "bold"), f": {details}{word_list}")
    if isinstance(trial, WrongScore):
        yield from _report_score(trial, causes)
        return
    if len(rows := trial.case.rows) <= 10:
        yield draw_board(Board.literal(rows).lower(), (), 80, None)
    if trial.grade is None:
        yield Text(as_sentence(trial.message) + "\n")
    else:
        yield from _report_mistakes(trial.grade, "Likely cause, going by all the cases")


def _report_score(trial: WrongScore, causes: Sequence[Cause]) -> Report:
    """Yield the board with the path of a word that is likely missed, and the board's words."""
    solution, missed = trial.solution, likely_missed_word(trial, causes)
    path = solution.path(missed) if missed else ()
    if len(trial.rows) <= 10:
        yield draw_board(solution.board, path, 80, None)
    yield Text(as_sentence(trial.message))
    if missed:
        worth = counted(solution.points(missed), "point")
        yield Text(f"It likely misses {quoted(missed)}, for {worth}, at {path_text(path)}.")
    if not solution.words:
        yield Text("The board has no words.\n")
        return
    shown = sorted(sorted(solution.words, key=lambda word: word != missed)[:_MAX_LISTED])
    words = ", ".join(f"{printable(word)} {solution.points(word):,}" for word in shown)
    more = len(solution.words) - len(shown)
    rest = f", and {more:,} more" if more else ""
    yield Text(f"The board's words, with their points: {words}{rest}.\n")


def report_program(grade: ProgramGrade, kept_folder: Path | None) -> Report:
    """Yield the smallest failure and the verdict, which follow the lines of the cases."""
    yield Text()
    smallest, others = grade.smallest, dict[str, Trial]()
    if smallest is not None:
        yield from report_failure("The smallest failure", smallest, grade.causes)
    shown = () if smallest is None or smallest.grade is None else smallest.grade.causes
    yield from (Text(as_sentence(c.message)) for c in grade.causes if c not in shown)
    for trial in grade.trials:
        if trial.outcome in TOLD_IN_FULL and (
            smallest is None or trial.outcome != smallest.outcome
        ):
            others.setdefault(trial.outcome, trial)
    yield from (Text(f"In {quoted(t.case.name)}, {t.message}.") for t in others.values())
    if kept_folder is not None:
        yield Text(f"The smallest failure's files are in {printable(str(kept_folder))}.")
    passed = sum(trial.outcome == "passed" for trial in grade.trials)
    verdict = ("Passed", "bold green") if grade else ("Failed", "bold red")
    yield Text.assemble(verdict, f": it was right on {passed} of the {len(grade.trials)} cases.")
