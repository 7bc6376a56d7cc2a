"""Reads dice from plain text: a die on each line, or many with commas or spaces between."""

import re
from itertools import chain

from bogglekit.formats.tile_splitting import split_letters, tokens_of
from bogglekit.geometry import cut, is_square
from bogglekit.support.messages import quoted
from bogglekit.support.notes import note

SIDES = 6

_MIN_SET = 9  # dice. Fewer between blank lines are a row of one set

_Dice = list[list[str]]


def plain_dice(text: str, name: str) -> list[_Dice]:
    """Return the faces of each die of each set in the text, which must be normalized.

    Blank lines, titles and comments part the sets, unless they only part the rows of one.
    """
    lines = [line.strip() for line in text.split("\n")]
    if titles := _titles(lines):
        note(f"{name}: skipped the title {quoted(lines[min(titles)])}")
    groups: list[_Dice] = [[]]
    for at, line in enumerate(lines):
        # A # is a blank face if that makes whole dice, and otherwise starts a comment.
        whole, cut_short = _dice_of(line), _dice_of(re.split(r"(?:^|\s)#", line)[0])
        dice = whole if _are_whole(whole) or not _are_whole(cut_short) else cut_short
        if dice and at not in titles and not line.startswith(("//", "```")):
            groups[-1] += dice
        elif groups[-1]:
            groups.append([])
    groups = [group for group in groups if group]
    return groups if _are_sets(list(map(len, groups))) else [list(chain.from_iterable(groups))]


def _are_sets(counts: list[int]) -> bool:
    """Return whether groups of this many dice are each a set, and not the parts of one."""
    if len(counts) < 2 or max(counts) < _MIN_SET or set(counts) == {len(counts)}:
        return False
    return not is_square(sum(counts)) or all(is_square(n) and n >= _MIN_SET for n in counts)


def _titles(lines: list[str]) -> set[int]:
    """Return the indexes of lines such as `Big Boggle` and `5x5:`, unless most are like that."""
    filled = [at for at, line in enumerate(lines) if line]
    like_titles = [
        at
        for at in filled
        if re.match(r"(# )?[A-Z][a-z]{3}|[A-Z][a-z]{2} [A-Za-z]|\d+x\d|.*:$", lines[at])
    ]
    if 2 * len(like_titles) > len(filled) - 1:
        return set()
    return {
        at
        for at in like_titles
        if at == 0 or not lines[at - 1] or not _are_whole(_dice_of(lines[at]))
    }


def _are_whole(dice: _Dice) -> bool:
    return all(len(faces) == SIDES for faces in dice)


def _dice_of(line: str) -> _Dice:
    """Return a line's dice, without a count or a die's number, or the brackets of a list."""
    line = re.sub(r"""(?i)^(die\s*)?\d+[.):]?(?![^\s,;])|^[\[({]++(?=\s*+["'])""", " ", line)
    tokens = tokens_of(re.sub(r"""(?<=["'])\s*+[\])}]++|^[\[\]{}][,;]?$""", " ", line))
    if any(len(split_letters(token)) > 2 for token in tokens):
        return list(map(_faces_of, tokens))
    faces = [token.strip("[]") for token in tokens]
    return cut(faces, SIDES if len(faces) % SIDES == 0 else len(faces))


def _faces_of(die: str) -> list[str]:
    """Split a die into letters, unless it takes `qu`, or faces such as `An`, to make six."""
    letters = split_letters(die)
    readings = letters, split_letters(die, join_qu=True), re.findall("[A-Z][a-z]*|.", die)
    return next((faces for faces in readings if len(faces) == SIDES), letters)
