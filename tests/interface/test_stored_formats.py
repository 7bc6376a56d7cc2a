"""Files of every released format still open. The checkpoints' samples are tried with the searches
that resume from them, and the link's and the round's with the page.
"""

import pytest

from bogglekit import Dice, Rules


def test_rules_of_version_1(samples):
    rules = Rules.load(samples / "rules-1.toml")
    assert (rules.name, rules.q, rules.diagonals, rules.wildcards) == ("Sunday", "qu", False, True)
    assert list(map(rules.points_for, range(2, 11))) == [0, 1, 1, 2, 2, 2, 10, 12, 14]
    assert rules.points_of_letters("quiz") == 22


def test_dice_of_version_1(samples):
    dice = Dice.load(samples / "dice-1.toml")
    assert (dice.name, dice.size) == ("pocket", (2, 3))
    assert list(map(" ".join, dice.dice)) == [
        "a a e e g n",
        "h i m n qu u",
        "e i o * * *",
        "an er he in qu *",
        "r s t l n d",
        "Ä Ö Ü ß é ñ",
    ]


@pytest.mark.parametrize("flag", ["--rules", "--dice"])
def test_a_file_from_a_later_release_is_refused(boggle, write, flag):
    result = boggle("rollable", "a", flag, write("new.toml", "version = 2\ncolour = 'red'"))
    assert result.err == "boggle: new.toml has version 2, and this bogglekit reads version 1\n"
