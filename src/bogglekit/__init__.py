"""An exact and very fast Boggle solver. The names in `__all__` are its public interface."""

from importlib import import_module
from typing import TYPE_CHECKING

from bogglekit.support.version import VERSION

__version__ = VERSION

# Each name is imported when it is first used, so that solving a board waits for no other job.
# Type checkers read the first list, and Python the second.
if TYPE_CHECKING:
    from bogglekit.analysis.best_boards import BestFound as BestFound, best as best
    from bogglekit.analysis.board_searches import ScoredBoard as ScoredBoard
    from bogglekit.analysis.distribution import Distribution as Distribution
    from bogglekit.analysis.longest_words import Longest as Longest, longest as longest
    from bogglekit.analysis.proof.class_search import Claim as Claim
    from bogglekit.analysis.proof.estimates import (
        Estimate as Estimate,
        estimate_proof as estimate_proof,
    )
    from bogglekit.analysis.proof.proving import Proof as Proof, prove as prove
    from bogglekit.analysis.rollability import Rollability as Rollability, rollable as rollable
    from bogglekit.analysis.rolling import roll as roll, rolls as rolls
    from bogglekit.analysis.surveys import Survey as Survey, survey as survey
    from bogglekit.analysis.wordless_boards import wordless as wordless
    from bogglekit.board import Board as Board
    from bogglekit.dice import Dice as Dice
    from bogglekit.errors import (
        BadBoardError as BadBoardError,
        BoggleError as BoggleError,
        Interrupted as Interrupted,
        TimeLimitError as TimeLimitError,
        UnsureError as UnsureError,
        WishError as WishError,
    )
    from bogglekit.game.judging import Judgement as Judgement, judge as judge
    from bogglekit.grading.assignments import Assignment as Assignment
    from bogglekit.grading.gradebook import save_gradebook as save_gradebook
    from bogglekit.grading.grader import (
        grade_class as grade_class,
        grade_submission as grade_submission,
    )
    from bogglekit.grading.grades import Grade as Grade, grade as grade
    from bogglekit.grading.mark_files import (
        save_feedback as save_feedback,
        save_gradescope as save_gradescope,
        save_marks as save_marks,
    )
    from bogglekit.grading.marks import ClassGrade as ClassGrade, StudentGrade as StudentGrade
    from bogglekit.grading.programs import (
        ProgramGrade as ProgramGrade,
        grade_program as grade_program,
    )
    from bogglekit.grading.source_folders import unpack_class as unpack_class
    from bogglekit.grading.trials import Trial as Trial
    from bogglekit.language import Language as Language
    from bogglekit.lexicon import Lexicon as Lexicon
    from bogglekit.puzzles.making import Made as Made, make as make
    from bogglekit.puzzles.sheets.pages import save_sheets as save_sheets
    from bogglekit.rules import Rules as Rules
    from bogglekit.rulings import Ruling as Ruling, check as check, check_words as check_words
    from bogglekit.solution import Solution as Solution, save_picture as save_picture
    from bogglekit.solver import (
        score_board as score_board,
        score_boards as score_boards,
        scoreBoard as scoreBoard,
        solve as solve,
    )
    from bogglekit.vocabulary.meanings import define as define
    from bogglekit.vocabulary.offensive import family_safe as family_safe
else:
    _NAMES = {
        "analysis.best_boards": ["BestFound", "best"],
        "analysis.board_searches": ["ScoredBoard"],
        "analysis.distribution": ["Distribution"],
        "analysis.longest_words": ["Longest", "longest"],
        "analysis.proof.class_search": ["Claim"],
        "analysis.proof.estimates": ["Estimate", "estimate_proof"],
        "analysis.proof.proving": ["Proof", "prove"],
        "analysis.rollability": ["Rollability", "rollable"],
        "analysis.rolling": ["roll", "rolls"],
        "analysis.surveys": ["Survey", "survey"],
        "analysis.wordless_boards": ["wordless"],
        "board": ["Board"],
        "dice": ["Dice"],
        "errors": [
            "BadBoardError",
            "BoggleError",
            "Interrupted",
            "TimeLimitError",
            "UnsureError",
            "WishError",
        ],
        "game.judging": ["Judgement", "judge"],
        "grading.assignments": ["Assignment"],
        "grading.gradebook": ["save_gradebook"],
        "grading.grades": ["Grade", "grade"],
        "grading.mark_files": ["save_feedback", "save_gradescope", "save_marks"],
        "grading.grader": ["grade_class", "grade_submission"],
        "grading.marks": ["ClassGrade", "StudentGrade"],
        "grading.programs": ["ProgramGrade", "grade_program"],
        "grading.source_folders": ["unpack_class"],
        "grading.trials": ["Trial"],
        "language": ["Language"],
        "lexicon": ["Lexicon"],
        "puzzles.making": ["Made", "make"],
        "puzzles.sheets.pages": ["save_sheets"],
        "rules": ["Rules"],
        "rulings": ["Ruling", "check", "check_words"],
        "solution": ["Solution", "save_picture"],
        "solver": ["score_board", "score_boards", "scoreBoard", "solve"],
        "vocabulary.meanings": ["define"],
        "vocabulary.offensive": ["family_safe"],
    }
    _MODULES = {name: module for module, names in _NAMES.items() for name in names}
    __all__ = sorted(_MODULES)

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module 'bogglekit' has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"bogglekit.{_MODULES[name]}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
