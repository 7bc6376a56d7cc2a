import csv
import pickle

import pytest

from bogglekit import BoggleError, Dice
from bogglekit.dice import die_text
from bogglekit.language import Language
from bogglekit.tray import Tray


def test_the_bundled_sets_are_the_published_ones(shared):
    with (shared / "dice.tsv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            dice = Dice.load(row["set"])
            assert dice.size == (int(row["side"]),) * 2
            assert " ".join(map(die_text, dice.dice)) == row["dice"].lower().replace("#", "*")


def test_faces_may_be_blank_or_long(write):
    text = 'size = "1x2"\ndice = ["ab[th]#_.", ["Qu", "", "a", "b", "c", "d"]]'
    dice = Dice.load(write("mine.toml", text))
    assert dice.dice == (("a", "b", "th", "*", "*", "*"), ("Qu", "*", "a", "b", "c", "d"))
    assert eval(repr(dice)) == pickle.loads(pickle.dumps(dice)) == dice


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no dice"),
        ('dice = "abcdef"', "must be a list"),
        ("dice = [7]", "die 1 is neither"),
        ('dice = ["abcde"]', "die 1 .* 5 faces"),
        ('dice = ["himnquu"]', r"7 faces.*\[qu\]"),
        ('dice = ["abcde1"]', 'digit "1"'),
        ('dice = ["abcdef", "abcdef"]', "need a size"),
        ('size = 3\ndice = ["abcdef"]', "3x3 board needs 9"),
        ('size = "big"\ndice = ["abcdef"]', "not a size"),
        ('faces = ["abcdef"]', 'unknown key "faces"'),
    ],
)
def test_a_malformed_file_gets_its_cause(write, text, cause):
    with pytest.raises(BoggleError, match=f"mine.toml.*{cause}"):
        Dice.load(write("mine.toml", text))


@pytest.mark.parametrize(
    ("dice", "size", "language", "searching", "name", "shape"),
    [
        (None, None, None, False, "standard", (4, 4)),
        (None, 5, None, False, "big", (5, 5)),
        (None, "6", None, True, "super-big", (6, 6)),
        (None, "3x4", None, False, "standard, with repeats", (3, 4)),
        (None, (3, 4), None, True, "any", (3, 4)),
        (None, None, "es", False, "es", (5, 5)),
        (None, 4, "es", False, "standard", (4, 4)),
        ("big", None, "fr", False, "big", (5, 5)),
        ("standard", "2x8", None, False, "standard", (2, 8)),
        ("any", None, None, False, "any", (4, 4)),
    ],
)
def test_the_dice_and_the_size_follow_from_each_other(dice, size, language, searching, name, shape):
    tray = Tray.of(dice, size, Language.of(language), searching=searching)
    assert (tray.name, tray.shape) == (name, shape)
