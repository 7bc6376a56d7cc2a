"""Reads a board's file, which is text, a workbook or a picture."""

from bogglekit.formats.files import Source, is_picture, read_all
from bogglekit.formats.text import TextReader
from bogglekit.support import limits


def text_or_picture(source: Source, text_reader: TextReader) -> str | bytes:
    """Return the file's normalized text, or its bytes if it is a picture."""
    with source.open(may_be_picture=True, may_be_workbook=True) as file:
        if is_picture(file.peek()):
            return read_all(file, source.name, limits.PICTURE_BYTES, "a picture")
        data = read_all(file, source.name, limits.BOARD_BYTES, "a board")
    return text_reader.text_of(data, source, limits.BOARD_BYTES, "a board")
