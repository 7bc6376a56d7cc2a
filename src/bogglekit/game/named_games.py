"""What each set of rules means to a player: a line about it, its board and its timer."""

from typing import NamedTuple

from bogglekit.game.rounds import DEFAULT_SECONDS
from bogglekit.rules import Rules, is_bundled
from bogglekit.support.messages import counted

RULES_FOR_PLAYERS = "classic"


class Game(NamedTuple):
    about: str
    side: int = 4  # of its square board
    seconds: float = DEFAULT_SECONDS


_GAMES = {
    "classic": Game("The game in the box. Words need 3 letters, and score 1 to 11 points."),
    "big": Game("The 5 × 5 game in the box. Words need 4 letters, and score 1 to 11 points.", 5),
    "super-big": Game(
        "The 6 × 6 game in the box. Words need 4 letters, and from 9 on score 2 a letter.", 6, 240
    ),
    "course": Game("The course assignment. Words need 4 letters, and score their length less 3."),
    "word-hunt": Game(
        "The phone game. Words need 3 letters, and score 100, 400, 800 and up.", 4, 80
    ),
    "ruzzle": Game("The phone game. Each letter has a value, and bonus tiles multiply it.", 4, 120),
}


def game_of(rules: Rules) -> Game:
    """Return the game that the rules belong to. House rules are described from their values.

    A game's rules that have been changed, as by --min-length, keep its board and its timer.
    """
    game = _GAMES.get(rules.name, Game(""))
    if is_bundled(rules.name) and rules == Rules.load(rules.name):
        return game
    diagonals = "" if rules.diagonals else ", with no diagonals"
    scoring = "by their length" if rules.scores_by_length else "by their letters and bonus tiles"
    needed = counted(rules.min_length, "letter")
    return game._replace(about=f"House rules. Words need {needed}{diagonals}, and score {scoring}.")
