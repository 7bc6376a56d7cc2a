"""An exact and very fast Boggle solver."""

from importlib import import_module
from typing import TYPE_CHECKING

from bogglekit.board import Board
from bogglekit.errors import BadBoardError, BoggleError, TimeLimitError, WishError
from bogglekit.language import Language
from bogglekit.lexicon import Lexicon
from bogglekit.rules import Rules
from bogglekit.solution import Solution
from bogglekit.solver import score_board, score_boards, scoreBoard, solve
from bogglekit.version import VERSION

if TYPE_CHECKING:
    from bogglekit.dice import Dice
    from bogglekit.explore.best_boards import best
    from bogglekit.explore.longest_words import longest
    from bogglekit.explore.proof.estimates import estimate_proof
    from bogglekit.explore.proof.proving import prove
    from bogglekit.explore.rollability import rollable
    from bogglekit.explore.rolling import roll, rolls
    from bogglekit.explore.surveys import survey
    from bogglekit.explore.wordless_boards import wordless
    from bogglekit.render.picture_files import save_picture, save_sheets
    from bogglekit.table.grading import grade
    from bogglekit.table.making import make
    from bogglekit.table.programs import grade_program
    from bogglekit.table.rounds import judge
    from bogglekit.table.verdicts import check, check_words

__version__ = VERSION

__all__ = [
    "BadBoardError",
    "Board",
    "BoggleError",
    "Dice",
    "Language",
    "Lexicon",
    "Rules",
    "Solution",
    "TimeLimitError",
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
    "Dice": "dice",
    "best": "explore.best_boards",
    "check": "table.verdicts",
    "check_words": "table.verdicts",
    "estimate_proof": "explore.proof.estimates",
    "grade": "table.grading",
    "grade_program": "table.programs",
    "judge": "table.rounds",
    "longest": "explore.longest_words",
    "make": "table.making",
    "prove": "explore.proof.proving",
    "roll": "explore.rolling",
    "rollable": "explore.rollability",
    "rolls": "explore.rolling",
    "save_picture": "render.picture_files",
    "save_sheets": "render.picture_files",
    "survey": "explore.surveys",
    "wordless": "explore.wordless_boards",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _LATER:
            raise AttributeError(f"module 'bogglekit' has no attribute {name!r}")
        return getattr(import_module(f"bogglekit.{_LATER[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
