"""What check, judge, grade and make find, as JSON."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from bogglekit.board import Board
from bogglekit.render.solver import (
    Document,
    board_document,
    score_document,
    scored_document,
    wildcards_document,
    word_documents,
)

if TYPE_CHECKING:
    from pathlib import Path

    from bogglekit.game.judging import Judgement
    from bogglekit.game.verdicts import Ruling
    from bogglekit.grading.grades import Grade
    from bogglekit.grading.programs import ProgramGrade, Trial
    from bogglekit.puzzles.making import Made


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


def grade_document(grade: Grade) -> Document:
    return {
        **board_document(grade.solution.board),
        "passed": grade.passed,
        "missing": word_documents(grade.solution, grade.missing),
        "extra": list(map(ruling_document, grade.extra)),
        "faults": [fault._asdict() for fault in grade.faults],
        "causes": [cause._asdict() for cause in grade.causes],
    }


def program_document(grade: ProgramGrade, kept: Path | None) -> Document:
    return {
        "passed": grade.passed,
        "seed": grade.seed,
        "cases": list(map(_trial_document, grade.trials)),
        "smallest": grade.smallest and _trial_document(grade.smallest),
        "kept": kept and str(kept),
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


def made_document(made: Made) -> Document:
    boards = [scored_document(s.board, s.score, len(s.words)) for s in made.solutions]
    return {"seed": made.seed, "boards": boards}
