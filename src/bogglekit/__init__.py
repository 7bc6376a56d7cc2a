"""An exact and very fast Boggle solver. The names in `__all__` are its public interface."""

from importlib import import_module
from typing import TYPE_CHECKING

from bogglekit.board import Board
from bogglekit.errors import (
    BadBoardError,
    BoggleError,
    Interrupted,
    TimeLimitError,
    UnsureError,
    WishError,
)
from bogglekit.language import Language
from bogglekit.lexicon import Lexicon
from bogglekit.rules import Rules
from bogglekit.solution import Solution
from bogglekit.solver import score_board, score_boards, scoreBoard, solve
from bogglekit.support.version import VERSION

if TYPE_CHECKING:
    from bogglekit.analysis.best_boards import BestFound, best
    from bogglekit.analysis.distribution import Distribution
    from bogglekit.analysis.found_boards import ScoredBoard
    from bogglekit.analysis.longest_words import Longest, longest
    from bogglekit.analysis.proof.claims import Claim
    from bogglekit.analysis.proof.estimates import Estimate, estimate_proof
    from bogglekit.analysis.proof.proving import Proof, prove
    from bogglekit.analysis.rollability import Rollability, rollable
    from bogglekit.analysis.rolling import roll, rolls
    from bogglekit.analysis.surveys import Survey, survey
    from bogglekit.analysis.wordless_boards import wordless
    from bogglekit.dice import Dice
    from bogglekit.drawing.files import save_picture, save_sheets
    from bogglekit.game.judging import Judgement, judge
    from bogglekit.grading.assignments import Assignment
    from bogglekit.grading.gradebook import save_gradebook
    from bogglekit.grading.grades import Grade, grade
    from bogglekit.grading.mark_files import save_feedback, save_gradescope, save_marks
    from bogglekit.grading.marking import grade_class, grade_submission
    from bogglekit.grading.marks import ClassGrade, StudentGrade
    from bogglekit.grading.programs import ProgramGrade, grade_program
    from bogglekit.grading.source_folders import unpack_class
    from bogglekit.grading.trials import Trial
    from bogglekit.puzzles.making import Made, make
    from bogglekit.rulings import Ruling, check, check_words
    from bogglekit.vocabulary.meanings import define
    from bogglekit.vocabulary.offensive import family_safe

__version__ = VERSION

__all__ = [
    "Assignment",
    "BadBoardError",
    "BestFound",
    "Board",
    "BoggleError",
    "Claim",
    "ClassGrade",
    "Dice",
    "Distribution",
    "Estimate",
    "Grade",
    "Interrupted",
    "Judgement",
    "Language",
    "Lexicon",
    "Longest",
    "Made",
    "ProgramGrade",
    "Proof",
    "Rollability",
    "Rules",
    "Ruling",
    "ScoredBoard",
    "Solution",
    "StudentGrade",
    "Survey",
    "TimeLimitError",
    "Trial",
    "UnsureError",
    "WishError",
    "best",
    "check",
    "check_words",
    "define",
    "estimate_proof",
    "family_safe",
    "grade",
    "grade_class",
    "grade_program",
    "grade_submission",
    "judge",
    "longest",
    "make",
    "prove",
    "roll",
    "rollable",
    "rolls",
    "save_feedback",
    "save_gradebook",
    "save_gradescope",
    "save_marks",
    "save_picture",
    "save_sheets",
    "scoreBoard",
    "score_board",
    "score_boards",
    "solve",
    "survey",
    "unpack_class",
    "wordless",
]

# Imported when first used, so that solving a board does not wait for them.
_LAZY_IMPORTS = {
    "analysis.best_boards": ["BestFound", "best"],
    "analysis.distribution": ["Distribution"],
    "analysis.found_boards": ["ScoredBoard"],
    "analysis.longest_words": ["Longest", "longest"],
    "analysis.proof.claims": ["Claim"],
    "analysis.proof.estimates": ["Estimate", "estimate_proof"],
    "analysis.proof.proving": ["Proof", "prove"],
    "analysis.rollability": ["Rollability", "rollable"],
    "analysis.rolling": ["roll", "rolls"],
    "analysis.surveys": ["Survey", "survey"],
    "analysis.wordless_boards": ["wordless"],
    "dice": ["Dice"],
    "game.judging": ["Judgement", "judge"],
    "game.verdicts": ["Ruling", "check", "check_words"],
    "grading.assignments": ["Assignment"],
    "grading.grades": ["Grade", "grade"],
    "grading.marking": ["grade_class", "grade_submission"],
    "grading.marks": ["ClassGrade", "StudentGrade"],
    "grading.programs": ["ProgramGrade", "grade_program"],
    "grading.source_folders": ["unpack_class"],
    "grading.trials": ["Trial"],
    "puzzles.making": ["Made", "make"],
    "render.gradebook": ["save_gradebook"],
    "render.mark_files": ["save_feedback", "save_gradescope", "save_marks"],
    "render.picture_files": ["save_picture", "save_sheets"],
    "vocabulary.meanings": ["define"],
    "vocabulary.offensive": ["family_safe"],
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for module, names in _LAZY_IMPORTS.items():
            if name in names:
                return getattr(import_module(f"bogglekit.{module}"), name)
        raise AttributeError(f"module 'bogglekit' has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
