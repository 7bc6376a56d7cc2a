"""An exact and very fast Boggle solver. The names in `__all__` are its public interface."""

from importlib import import_module
from typing import TYPE_CHECKING

from bogglekit.board import Board
from bogglekit.errors import BadBoardError, BoggleError, Interrupted, TimeLimitError, WishError
from bogglekit.language import Language
from bogglekit.lexicon import Lexicon
from bogglekit.rules import Rules
from bogglekit.solution import Solution
from bogglekit.solver import score_board, score_boards, scoreBoard, solve
from bogglekit.version import VERSION

if TYPE_CHECKING:
    from bogglekit.dice import Dice
    from bogglekit.explore.best_boards import BestFound, best
    from bogglekit.explore.distribution import Distribution
    from bogglekit.explore.found import ScoredBoard
    from bogglekit.explore.longest_words import Longest, longest
    from bogglekit.explore.proof.claims import Claim
    from bogglekit.explore.proof.estimates import Estimate, estimate_proof
    from bogglekit.explore.proof.proving import Proof, prove
    from bogglekit.explore.rollability import Rollability, rollable
    from bogglekit.explore.rolling import roll, rolls
    from bogglekit.explore.surveys import Survey, survey
    from bogglekit.explore.wordless_boards import wordless
    from bogglekit.render.picture_files import save_picture, save_sheets
    from bogglekit.table.grading import Grade, grade
    from bogglekit.table.judging import Judgement, judge
    from bogglekit.table.making import Made, make
    from bogglekit.table.programs import ProgramGrade, Trial, grade_program
    from bogglekit.table.verdicts import Ruling, check, check_words

__version__ = VERSION

__all__ = [
    "BadBoardError",
    "BestFound",
    "Board",
    "BoggleError",
    "Claim",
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
    "Survey",
    "TimeLimitError",
    "Trial",
    "WishError",
    "best",
    "check",
    "check_words",
    "estimate_proof",
    "grade",
    "grade_program",
    "judge",
    "longest",
    "make",
    "prove",
    "roll",
    "rollable",
    "rolls",
    "save_picture",
    "save_sheets",
    "scoreBoard",
    "score_board",
    "score_boards",
    "solve",
    "survey",
    "wordless",
]

# Imported when first used, so that solving a board does not wait for them.
_LATER = {
    "dice": ["Dice"],
    "explore.best_boards": ["BestFound", "best"],
    "explore.distribution": ["Distribution"],
    "explore.found": ["ScoredBoard"],
    "explore.longest_words": ["Longest", "longest"],
    "explore.proof.claims": ["Claim"],
    "explore.proof.estimates": ["Estimate", "estimate_proof"],
    "explore.proof.proving": ["Proof", "prove"],
    "explore.rollability": ["Rollability", "rollable"],
    "explore.rolling": ["roll", "rolls"],
    "explore.surveys": ["Survey", "survey"],
    "explore.wordless_boards": ["wordless"],
    "render.picture_files": ["save_picture", "save_sheets"],
    "table.grading": ["Grade", "grade"],
    "table.judging": ["Judgement", "judge"],
    "table.making": ["Made", "make"],
    "table.programs": ["ProgramGrade", "Trial", "grade_program"],
    "table.verdicts": ["Ruling", "check", "check_words"],
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for module, names in _LATER.items():
            if name in names:
                return getattr(import_module(f"bogglekit.{module}"), name)
        raise AttributeError(f"module 'bogglekit' has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
