from collections import Counter
from math import sqrt

import pytest

from bogglekit import BoggleError, Dice, roll, rolls
from bogglekit.support.rng import Rng

DISTINCT = Dice(["abcdef", "ghijkl", "mnopqr"], size="1x3")


def test_the_generator_is_splitmix64():
    """From a state of 0 its first outputs are 0xE220A8397B1DCDAF and 0x6E789E6AA1B965F4."""
    rng = Rng(0)
    assert [rng.below(2**32), rng.below(2**32)] == [0xE220A839, 0x6E789E6A]


def test_a_seed_gives_the_same_boards_in_every_release(engine):
    assert [board.line() for board in rolls(2, seed=1)] == [
        "acdi/iedp/avnn/izcy",
        "cgte/oudh/ofor/teen",
    ]
    assert roll(seed=2**64 - 1, size="2x3").line() == "eeh/rgo"
    assert roll(seed=3, dice="any", size=2).line() == "dy/ie"


def test_every_arrangement_is_equally_likely():
    """Chi-squared over all 3! x 6^3 of them, within four standard deviations either way."""
    kinds, each = 6 * 6**3, 40
    counts = Counter(board.rows for board in rolls(kinds * each, dice=DISTINCT, seed=0))
    chi_squared = sum((count - each) ** 2 / each for count in counts.values())
    assert len(counts) == kinds
    assert abs(chi_squared - (kinds - 1)) < 4 * sqrt(2 * (kinds - 1))


def test_successive_rolls_are_independent():
    firsts = [board[0, 0] for board in rolls(18 * 18 * 80, dice=DISTINCT, seed=5)]
    counts = Counter(zip(firsts[::2], firsts[1::2], strict=True))
    chi_squared = sum((count - 40) ** 2 / 40 for count in counts.values())
    assert abs(chi_squared - 323) < 4 * sqrt(2 * 323)


def test_without_a_seed_rolls_differ():
    assert roll() != roll()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"dice": "standard", "size": 5}, "16 dice, and a 5x5 board needs 25"),
        ({"seed": -1}, "seed"),
        ({"size": 0}, "not a size"),
    ],
)
def test_bad_options_are_named(options, cause):
    with pytest.raises(BoggleError, match=cause):
        roll(**options)
