"""The search for a roll with no words."""

from itertools import count

from bogglekit.analysis.board_searches import FoundBoards, descent_run
from bogglekit.board import Board
from bogglekit.engine import native_engine
from bogglekit.errors import TimeLimitError
from bogglekit.geometry import Size
from bogglekit.lexicon import LexiconLike
from bogglekit.rules import DEFAULT_RULES, Rules, word_count_rules
from bogglekit.search_settings import SearchSettings
from bogglekit.support.messages import counted
from bogglekit.support.rng import seed_or_new
from bogglekit.tray import DiceLike, Tray

DEFAULT_SECONDS = 10.0


def wordless(
    lexicon: LexiconLike = None,
    *,
    rules: Rules | str = DEFAULT_RULES,
    dice: DiceLike = None,
    size: Size | None = None,
    seed: int | None = None,
    time_limit: float | None = DEFAULT_SECONDS,
) -> Board:
    """Return a roll with no words, found by annealing towards fewer words.

    It cannot show that there is no such board. If there is none, it runs until the time limit and
    raises `TimeLimitError`.
    """
    engine = native_engine("wordless")
    search = SearchSettings.of(lexicon, word_count_rules(Rules.of(rules)), 1, time_limit)
    tray = Tray.for_lexicon(search.lexicon, dice, size)
    seed = seed_or_new(seed)
    nearest: FoundBoards = []  # the board with the fewest words, once there is one
    try:
        for run in count():
            found, _ = engine.anneal(descent_run(tray, seed, run), search)
            nearest = sorted(nearest + found)[:1]
            if nearest and nearest[0][0] == 0:
                break
    except TimeLimitError as error:
        if not nearest:
            raise
        words, cells = nearest[0]
        near = f"the nearest, {tray.board(cells).line()}, has {counted(words, 'word')}"
        raise TimeLimitError(f"no wordless roll was found, and {error}; {near}") from None
    return tray.board(nearest[0][1])
