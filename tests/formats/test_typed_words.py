import pytest

from bogglekit.formats.typed_words import read_typed_words


@pytest.mark.parametrize(
    "text",
    [
        "boot\ndon't\nriot\n",
        "boot,don't;  riot.",
        "1. boot\n2) don't\n3 - riot",
        "- boot\n* don't\n\u2022 riot",
        '"boot","don\'t","riot",,\n',
        "boot (1)\ndon't: 2\nriot 1 point",
        "# round two\nAnn's words: boot, don't\n\nriot!",
        "Name: Ann's\nboot\ndon't\nriot\nTotal: 3",
        "sep=;\nboot;don't;riot",
        '["boot", "don\'t", "riot"]',
    ],
)
def test_numbering_points_and_labels_round_typed_words_are_ignored(text, notes):
    assert read_typed_words(text, "ann.txt") == ["boot", "don't", "riot"]
    assert len(notes) == (1 if "Ann's" in text else 0)
