"""The statement that a proof is about."""

from dataclasses import dataclass

from bogglekit.analysis.objectives import Objective
from bogglekit.geometry import Shape
from bogglekit.lexicon import Lexicon
from bogglekit.rules import Rules


@dataclass(frozen=True)
class Claim:
    """The threshold of a proof, and the boards, words and rules that it covers."""

    at_least: int
    objective: Objective
    size: Shape
    lexicon: Lexicon
    rules: Rules
    dice: str  # `any` if each cell may have any of the tiles
    tiles: tuple[str, ...]  # as the rules read them, so `qu` for q where q reads qu
