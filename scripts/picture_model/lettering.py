"""The fonts, what a tile may say, and the masks that draw it."""

from functools import cache, lru_cache
from pathlib import Path
from random import Random
from string import ascii_lowercase, digits
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from bogglekit.vision import inputs
from bogglekit.vision.inputs import Array
from picture_model.paint import Point, axes_of, rounded, stamp

# File names from the Debian packages that the Makefile lists. Most dice and games use plain ones.
_PLAIN_FONTS = """
    LiberationSans-Bold LiberationSans-Regular NimbusSans-Bold NimbusSans-Regular FreeSansBold
    DejaVuSans DejaVuSans-Bold Roboto-Regular Roboto-Medium Roboto-Bold Roboto-Black Inter-Regular
    Inter-SemiBold Inter-Bold Inter-Black OpenSans-Light OpenSans-Regular OpenSans-Semibold
    OpenSans-Bold OpenSans-ExtraBold URWGothic-Demi URWGothic-Book Lato-Regular Lato-Bold Lato-Black
    LeagueSpartan-Medium LeagueSpartan-Bold
"""
_OTHER_FONTS = """
    JetBrainsMono-Regular JetBrainsMono-Medium JetBrainsMono-Bold FiraCode-Medium FiraCode-Bold
    Hack-Regular Hack-Bold Play-Regular Play-Bold
    Roboto-Light Roboto-Thin Lato-Light Inter-Light RobotoCondensed-Regular NimbusMonoPS-Bold
    LiberationSerif-Regular LiberationSerif-Bold LiberationMono-Regular LiberationMono-Bold
    DejaVuSansMono DejaVuSansMono-Bold DejaVuSerif DejaVuSerif-Bold FreeMono FreeMonoBold C059-Bold
    C059-Roman P052-Bold URWBookman-Demi NimbusSansNarrow-Bold NimbusSansNarrow-Regular
    RobotoCondensed-Bold RobotoSlab-Bold RobotoSlab-Regular ComicNeue-Bold ComicNeue-Regular
    Quicksand-Bold Quicksand-Regular Comfortaa-Bold Carlito-Regular Carlito-Bold Cabin-Bold
    Cantarell-Bold Cantarell-Regular Andika-Regular Andika-Bold ClearSans-Bold ClearSans-Regular
"""
# No network is trained on these, so that pictures drawn with them can test it.
_HELD_OUT_FONTS = """
    Karla-Bold Karla-Regular Manrope-Bold Manrope-Medium Manrope-ExtraBold Oxygen-Sans-Bold
    Oxygen-Sans Caladea-Bold PTS75F PTS55F
"""
_CAPITAL_PIXELS = 48
_FREQUENT = "eeeeaaaiiooottnnssrrlhdmmwwzznuc"  # with those that are hard to tell apart
_DICE_PAIRS = "qu", "qu", "qu", "th", "in", "er", "he", "an", "ch", "ll"
_TRIPLES = "ing est ers ion ent ter ate ies ted ess ous ght ill ant ist pre con the and ear"
# No zero, since a narrow O cannot be told from it.
_OTHERS = digits[1:] * 3 + "ÄÖÜÉÈÊÁÍÓÚÅØÇÆßŁŠŽĞ?!&%#@+"
# Cyrillic and Greek letters that look like no Latin one.
_FOREIGN = "БГДЖЗИИИЙЛЛПУФЦЧШЩЪЫЬЭЮЯЯΓΔΘΛΞΠΣΦΨΩ"
_SMALL_FOREIGN = "бвджзийлмнптфцчшщыьэюяβδεζθλμξπσφψωäöüéèçå"


class Face(NamedTuple):
    text: str  # as it is drawn
    tile: str  # as a board has it
    first: int  # its class, when it is upright
    later: tuple[int, int] = (0, 0)


class Glyph(NamedTuple):
    mask: Array
    drop: float  # of its centre below that of a capital, in heights of a capital


def pick_font(rng: Random, *, is_held_out: bool = False) -> str:
    names = _PLAIN_FONTS if rng.random() < 0.55 else _OTHER_FONTS
    return rng.choice((_HELD_OUT_FONTS if is_held_out else names).split())


def pick_face(rng: Random, *, is_die: bool, is_small: bool = False, is_plain: bool = False) -> Face:
    """Return what a tile says. A plain one has a single letter or Qu."""
    draw = 1 if is_plain else rng.random()
    letter = _pick_letter(rng)
    if draw < 0.025 or (not is_die and 0.95 < draw < 1):
        foreign = _SMALL_FOREIGN if is_small else _FOREIGN
        signs = _OTHERS if is_die else rng.choice([_OTHERS, foreign, foreign])
        return Face(rng.choice([*signs, str(rng.randint(10, 99))]), "?", inputs.OTHER)
    if draw < 0.04:
        return Face("■" if is_die else "·", "*", inputs.BLOCK)
    if draw < 0.05:
        return Face("", "*", inputs.BLANK)
    if draw < 0.06 and not is_small:
        letter = "ñ"
    elif draw < 0.14 or (is_plain and letter == "q"):
        letter = "qu" if is_plain else rng.choice(_DICE_PAIRS)
    elif draw < 0.26 and not is_die:
        letter = rng.choice(
            [letter + _pick_letter(rng)] * 8 + [rng.choice(_TRIPLES.split()), letter + "/e"]
        )
        letter = letter.replace("/e", "/" + _pick_letter(rng))
    is_titled = rng.random() < (0.85 if is_die or letter == "qu" else 0.25)
    text = letter if is_small else letter.title() if is_titled else letter.upper()
    if len(letter) > 1 and not is_die and not is_plain and rng.random() < 0.2:
        # It may only begin or end a word, which no board of ours can say.
        return Face(rng.choice([f"-{text}", f"{text}-"]), "?", inputs.OTHER)
    second, third = (inputs.LATER.index(letter[n : n + 1]) for n in (1, 2))
    if is_small:
        return Face(text, letter, inputs.SMALL + ascii_lowercase.index(letter[0]), (second, third))
    return Face(text, letter, inputs.capital_class(letter[0], 0), (second, third))


def _pick_letter(rng: Random) -> str:
    return rng.choice(ascii_lowercase * 2 + _FREQUENT)


def some_words(rng: Random) -> str:
    def word() -> str:
        letters = "".join(_pick_letter(rng) for _ in range(rng.randint(2, 8)))
        return rng.choice(
            [letters, letters, letters.title(), letters.upper(), str(rng.randint(0, 999))]
        )

    return " ".join(word() for _ in range(rng.randint(1, 4)))


@cache
def _font(name: str) -> ImageFont.FreeTypeFont:
    paths = sorted(Path("/usr/share/fonts").rglob(f"{name}.[ot]tf"))
    if not paths:
        raise SystemExit(
            f"the font {name} is missing: install the packages that the Makefile lists"
        )
    height = -ImageFont.truetype(paths[0], 100).getbbox("H", anchor="ls")[1]
    return ImageFont.truetype(paths[0], round(100 * _CAPITAL_PIXELS / height))


@lru_cache(20_000)
def glyph(font: str, text: str) -> Glyph:
    if text in ("■", "·"):
        mask = rounded(0.02) if text == "■" else rounded(0.5)[::4, ::4]
        return Glyph(np.pad(mask, 2), 0)
    if not text.isascii() and _mask_of(font, text) == _mask_of(font, "\uffff"):  # it is missing
        font = "DejaVuSans-Bold" if "Bold" in font else "LiberationSans-Regular"
    left, top, right, bottom = map(int, _font(font).getbbox(text, anchor="ls"))
    picture = Image.new("L", (right - left + 8, bottom - top + 8))
    ImageDraw.Draw(picture).text((4 - left, 4 - top), text, 255, _font(font), anchor="ls")
    return Glyph(np.asarray(picture, np.float32) / 255, (top + bottom) / 2 / _CAPITAL_PIXELS + 0.5)


def _mask_of(font: str, text: str) -> bytes:
    return bytes(_font(font).getmask(text))


def underlined(plain: Glyph, gap: int, thickness: int, length: float) -> Glyph:
    """Return the glyph over a line, or over a dot if the length is small."""
    height, width = plain.mask.shape
    mask = np.pad(plain.mask, ((0, gap + thickness), (0, 0)))
    inset = round((width - max(thickness, length * (width - 8))) / 2)
    mask[height - 4 + gap : height - 4 + gap + thickness, max(0, inset) : width - inset] = 1
    return Glyph(mask, plain.drop + (gap + thickness) / 4 / _CAPITAL_PIXELS)


def thickened(plain: Glyph, pixels: int) -> Glyph:
    """Return the glyph with wider strokes, as when ink spreads."""
    return plain._replace(mask=cv2.dilate(plain.mask, np.ones((pixels + 1,) * 2, np.uint8)))


def write(
    canvas: Array,
    shape: Glyph,
    ink: Array,
    centre: Array | Point,
    height: float,
    max_width: float = 1e9,
    stretch: float = 1,
) -> None:
    """Draw a glyph whose capitals are so high, or smaller and narrower if it must be to fit."""
    rows, columns = shape.mask.shape
    scale = height / _CAPITAL_PIXELS
    fit = min(1, max_width / ((columns - 8) * scale * stretch))
    tall = scale * fit**0.8
    at = np.add(centre, (0, shape.drop * _CAPITAL_PIXELS * tall))
    stamp(canvas, shape.mask, ink, at, axes_of(columns * scale * stretch * fit, rows * tall))
