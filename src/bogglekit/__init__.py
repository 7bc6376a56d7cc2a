"""An exact and very fast Boggle solver."""

from importlib import import_module
from typing import TYPE_CHECKING

from bogglekit.board import Board
from bogglekit.errors import BadBoardError, BoggleError, TimeLimitError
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
    from bogglekit.explore.rollability import rollable
    from bogglekit.explore.rolling import roll, rolls
    from bogglekit.explore.surveys import survey
    from bogglekit.explore.wordless_boards import wordless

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
    "best",
    "longest",
    "roll",
    "rollable",
    "rolls",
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
    "longest": "explore.longest_words",
    "roll": "explore.rolling",
    "rollable": "explore.rollability",
    "rolls": "explore.rolling",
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
