"""What a search maximizes. Each objective is expressed as rules under which it is the score."""

from typing import Literal

from bogglekit.errors import BoggleError
from bogglekit.rules import Rules

Objective = Literal["score", "words"]


def word_count_rules(rules: Rules) -> Rules:
    """Return rules under which the score is the number of words."""
    return rules.replace(points={1: 1}, per_extra_letter=0, letter_points=())


def rules_for_objective(objective: str, rules: Rules) -> Rules:
    """Return rules under which the score is the objective."""
    if objective not in ("score", "words"):
        raise BoggleError(f"the objective must be score or words, not {objective!r}")
    return word_count_rules(rules) if objective == "words" else rules
