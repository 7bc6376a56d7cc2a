"""What a search makes large. Each objective is some rules, under which it is the score."""

from typing import Literal

from bogglekit.errors import BoggleError
from bogglekit.rules import Rules

Objective = Literal["score", "words"]


def counting_words(rules: Rules) -> Rules:
    """Rules under which the score is the number of words."""
    return rules.replace(points={1: 1}, per_extra_letter=0, letter_points=())


def aiming_at(objective: str, rules: Rules) -> Rules:
    """Rules under which the score is the objective."""
    if objective not in ("score", "words"):
        raise BoggleError(f"the objective must be score or words, not {objective!r}")
    return counting_words(rules) if objective == "words" else rules
