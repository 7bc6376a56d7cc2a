"""Pictures for tests, drawn with plain Pillow and with none of the training script's code."""

import io
from random import Random

from PIL import Image, ImageDraw, ImageFont

from bogglekit import Board, data

PITCH = 100
FONT = data.path("fonts", next(name for name in data.names("fonts") if "bold" in name.lower()))


def draw(
    line, *, as_dice=False, tile="ivory", ink="navy", ground="steelblue", size=54, case=str.title
):
    """Return a board with a margin. Dice are turned at random, and underline M, W and Z.

    It is given as a line, or as rows of any text, in which an empty one is a gap.
    """
    board, rng = Board.parse(line) if isinstance(line, str) else Board.literal(line), Random(1)
    rows, columns = board.shape
    picture = Image.new("RGB", ((columns + 2) * PITCH, (rows + 2) * PITCH), ground)
    for row, column in board.cells():
        face, text = Image.new("RGB", (PITCH, PITCH), ground), case(board[row, column])
        if not text:
            continue
        pen = ImageDraw.Draw(face)
        pen.rounded_rectangle((7, 7, 93, 93), 16, tile)
        if text == "*":
            pen.rectangle((30, 30, 70, 70), ink)
        else:
            pen.text(
                (50, 50), text, ink, ImageFont.truetype(FONT, size - 12 * (len(text) - 1)), "mm"
            )
        if as_dice and text in "MWZ":
            pen.rectangle((32, 75, 68, 79), ink)
        turned = face.rotate(90 * rng.randrange(4)) if as_dice else face
        picture.paste(turned, ((column + 1) * PITCH, (row + 1) * PITCH))
    return picture


def smudged(picture, row, column):
    """Return the picture with glare that hides one tile's letter."""
    left, top = (column + 1) * PITCH, (row + 1) * PITCH
    ImageDraw.Draw(picture).ellipse((left + 12, top + 12, left + 88, top + 88), "white")
    return picture


def saved(picture, kind="PNG", **options):
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()
