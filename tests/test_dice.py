import csv
import pickle

import pytest

from bogglekit import BoggleError, Dice
from bogglekit.dice import die_text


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
