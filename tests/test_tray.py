import pytest

from bogglekit.language import Language
from bogglekit.tray import Tray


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
