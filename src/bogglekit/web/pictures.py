"""Reads a board from a picture for the page. Only a server does this, since it needs OpenCV."""

from base64 import b64encode
from typing import Annotated, NotRequired

from bogglekit.board import Board
from bogglekit.documents import board_document
from bogglekit.geometry import Cell
from bogglekit.support.json_types import About, JsonObject
from bogglekit.support.notes import notes_to
from bogglekit.tiles import Rows
from bogglekit.web.workspace import Workspace


class PictureReading(JsonObject):
    board: str
    bonuses: NotRequired[str]
    rows: Rows
    bonus_rows: Rows | None
    unsure: tuple[Cell, ...]
    alternatives: Annotated[list[list[str]], About("What else each unsure tile may be")]
    notes: list[str]
    preview: Annotated[str, About("The board alone, straightened: a JPEG, in base64")]


def picture_reading(data: bytes, workspace: Workspace, *, with_bonuses: bool) -> PictureReading:
    from bogglekit.vision.reader import STRANGE_TILE, read_picture

    notes: list[str] = []
    with notes_to(notes.append):
        reading = read_picture(
            data, "the picture", with_bonuses=with_bonuses, deadline=workspace.deadline
        )
    return {
        **board_document(Board.literal(reading.rows).with_bonuses(reading.bonuses)),
        "rows": reading.rows,
        "bonus_rows": reading.bonuses,
        "unsure": reading.unsure,
        "alternatives": list(reading.alternatives.values()),
        "notes": [*notes, *([STRANGE_TILE] if reading.has_strange_tile else [])],
        "preview": b64encode(reading.preview()).decode(),
    }
