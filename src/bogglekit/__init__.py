"""An exact and very fast Boggle solver."""

from bogglekit.board import Board
from bogglekit.errors import BadBoardError, BoggleError, TimeLimitError
from bogglekit.language import Language
from bogglekit.lexicon import Lexicon
from bogglekit.rules import Rules
from bogglekit.solution import Solution
from bogglekit.solver import score_board, score_boards, scoreBoard, solve

__version__ = "0.1.0"

__all__ = [
    "BadBoardError",
    "Board",
    "BoggleError",
    "Language",
    "Lexicon",
    "Rules",
    "Solution",
    "TimeLimitError",
    "scoreBoard",
    "score_board",
    "score_boards",
    "solve",
]
