"""The game of the day: its board, and the rules under which everybody plays it."""

from datetime import date
from itertools import count

from bogglekit.board import Board
from bogglekit.language import Language
from bogglekit.lexicon import Lexicon
from bogglekit.rules import Rules
from bogglekit.safe_boards import offensive_count, untraceable_words
from bogglekit.solver import score_board
from bogglekit.tray import Tray
from bogglekit.vocabulary.list_language import language_code_of

_COUNTING_RULES = Rules(points={4: 1})
_MIN_COMMON_WORDS = 50
_MIN_WORDS_FOR_EACH_CELL = 2.5  # in the list in use; a board with 50 common words has that many
_MAX_GOOD_ROLLS = 100  # that are tried, since a small list has enough words on none


def day_seed(day: date) -> int:
    return int(day.strftime("%Y%m%d"))


def daily_side(language: Language) -> int:
    """Return the side of the day's board, which is that of the language's dice."""
    return Tray.of(None, None, language).shape[0]


def daily_rules(language: Language) -> str:
    """Return the name of the rules of the box that has the language's dice."""
    return "classic" if daily_side(language) == 4 else "big"


def daily_board(lexicon: Lexicon, day: date) -> Board:
    """Return the day's first roll that is family-safe and has plenty of the list's words.

    In English it must have plenty of common words too, so all full lists get the same board.
    """
    tray, offensive = Tray.of(None, None, lexicon.language), untraceable_words(lexicon)
    rolls = (tray.board(tray.roll(day_seed(day), number)) for number in count())
    rolls = (board for board in rolls if not offensive_count(board, offensive))
    if language_code_of(lexicon) == "en":
        common = Lexicon.load("common")
        rolls = (board for board in rolls if _word_count(board, common) >= _MIN_COMMON_WORDS)
    tried = []
    for board in rolls:
        tried.append((_word_count(board, lexicon), board))
        if tried[-1][0] >= _MIN_WORDS_FOR_EACH_CELL * tray.cells or len(tried) == _MAX_GOOD_ROLLS:
            break
    return max(tried, key=lambda each: each[0])[1]


def _word_count(board: Board, lexicon: Lexicon) -> int:
    return score_board(board, lexicon, rules=_COUNTING_RULES)
