import csv
import pickle

import pytest

from bogglekit import BoggleError, Dice, roll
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


@pytest.mark.parametrize(
    "text",
    [
        "AAEEGN\nHIMNQuU\nELRTTY\nEIO###\n",
        "# 1987\n#dice\nAAEEGN # the best\nHIMNQuU\nELRTTY\nE I O # # #",
        "aaeegn, himnquu, elrtty, eio***",
        "AAEEGN HIMN[Qu]U\nELRTTY EIO...",
        "A A E E G N\nH I M N Qu U\nE L R T T Y\nE I O * * *",
        "A,A,E,E,G,N,H,I,M,N,Qu,U,E,L,R,T,T,Y,E,I,O,-,-,-",
        "# my own dice\n4\n1. AAEEGN\n2. HIMNQuU\n\n3. ELRTTY\n4. EIO***",
        '[\n  "AAEEGN", "HIMNQuU",\n  "ELRTTY", "EIO***"\n]',
        '["AAEEGN", "HIMNQuU", "ELRTTY", "EIO***"]',
    ],
)
def test_dice_may_be_plain_text(write, notes, text):
    dice = Dice.load(write("mine.txt", text))
    assert [die_text(die).lower() for die in dice.dice] == [
        "aaeegn",
        "himn[qu]u",
        "elrtty",
        "eio***",
    ]
    assert (dice.name, dice.size, notes) == ("mine", (2, 2), [])


def test_plain_dice_that_make_no_square_get_a_size_and_a_note(write, notes):
    dice = Dice.load(write("mine.txt", "AnErHeInQuTh\n" * 12))
    assert (dice.size, dice.dice[0][:2]) == ((3, 4), ("An", "Er"))
    assert notes == ["mine.txt has 12 dice, which make no square but a 3x4 board"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("AAEEGN\nHIMNU\nELRTTY\nELRTTY", r'in mine.txt, die 2 \("HIMNU"\) has 5 faces'),
        ("", "no dice"),
    ],
)
def test_a_fault_in_plain_dice_is_named(write, text, cause):
    with pytest.raises(BoggleError, match=cause):
        Dice.load(write("mine.txt", text))


def test_a_title_above_plain_dice_is_skipped(write, notes):
    assert len(Dice.load(write("mine.txt", "Classic Boggle\n" + "AAEEGN\n" * 4)).dice) == 4
    assert notes == ['mine.txt: skipped the title "Classic Boggle"']


SMALL, BIG = "AAAAAA\n" * 16, "BBBBBB\n" * 25


@pytest.mark.parametrize(
    "text",
    [
        f"{SMALL}\n{BIG}",
        f"{BIG}\n\n{SMALL}\n" + "CCCCCC\n" * 36,
        f"Boggle\n{SMALL}\nBig Boggle\n{BIG}",
        f"4x4:\n{SMALL}5x5:\n{BIG}",
        f"# classic\n{SMALL}# the big one\n{BIG}",
        f"16\n{SMALL}25\n{BIG}",
        "AAAAAA, " * 16 + "\n\n" + "BBBBBB, " * 25,
    ],
)
def test_the_size_chooses_one_of_several_sets(write, notes, text):
    path = write("mine.txt", text)
    assert Dice.load(path, size=4).dice == (("A",) * 6,) * 16
    assert roll(dice=path, size=5).line() == "/".join(["bbbbb"] * 5)
    for size in None, 3:
        with pytest.raises(BoggleError, match=r"sets, of (16 and 25|25, 16 and 36) dice.*4x4"):
            Dice.load(path, size=size)


def test_two_sets_of_one_size_are_refused(write):
    with pytest.raises(BoggleError, match="2 sets, of 16 and 16 dice: give each a file"):
        Dice.load(write("mine.txt", f"{SMALL}\n{SMALL}"), size=4)


@pytest.mark.parametrize("groups", [[4, 4, 4, 4], [8, 8], [10, 6], [1] * 16])
def test_blank_lines_may_part_the_rows_of_one_set(write, groups):
    assert Dice.load(write("mine.txt", "\n".join("AAEEGN\n" * n for n in groups))).size == (4, 4)


def test_dice_that_fill_only_one_row_need_that_size(write):
    path = write("mine.txt", SMALL + BIG)
    with pytest.raises(BoggleError, match="41 dice, which fill only one row"):
        Dice.load(path)
    assert Dice.load(path, size="1x41").size == (1, 41)


def test_a_sets_name_cannot_control_the_terminal():
    with pytest.raises(BoggleError, match=r"the \\x1b\[2J set has 4 dice"):
        Dice(["abcdef"] * 4, size=3, name="\x1b[2J")
