"""Reads a file as text. Beautiful Soup names its encoding."""

import codecs
from collections.abc import Iterator

from bogglekit.errors import BoggleError
from bogglekit.formats.files import Source, is_dawg, is_picture, is_zip, read_all
from bogglekit.formats.whitespace import normalize
from bogglekit.support import limits
from bogglekit.support.limits import MEGABYTE, too_large
from bogglekit.support.messages import quoted
from bogglekit.support.notes import note

DEFAULT_CODE_PAGE = "windows-1252"

_NON_ASCII = bytes(range(128, 256))
_MAX_LINE_LENGTH = 500  # in a sample


def encoding_of(data: bytes, otherwise: str) -> str:
    """Return the encoding of a byte order mark, or UTF-8 if the bytes are that, or `otherwise`."""
    # UTF-16 with no mark can be valid UTF-8, but has nulls.
    candidates = [otherwise] if b"\0" in data else ["utf-8", otherwise]
    if data.isascii():
        return candidates[0]
    from bs4 import UnicodeDammit  # the import takes longer than a whole command

    # Any bytes are valid Latin-1, so bs4 never goes on to guess from the letters or from a tag.
    # The padding is for an empty file, since bs4 misreads a mark that has nothing after it.
    found = UnicodeDammit(data.ljust(8), user_encodings=[*candidates, "latin-1"])
    is_utf_8 = found.original_encoding == "utf-8"
    return found.detector.sniffed_encoding or ("utf-8" if is_utf_8 else otherwise)


class TextReader:
    """Decodes files. One that is not Unicode is read as `encoding`, or else as `code_page`.

    Falling back on the code page is a guess, so it gives a note, once for each file.
    """

    def __init__(self, encoding: str | None = None, code_page: str = DEFAULT_CODE_PAGE) -> None:
        if encoding is not None:
            try:
                b"\0\0\0\0".decode(encoding, "ignore")
            except (LookupError, ValueError):
                raise BoggleError(f"{quoted(encoding)} is not the name of an encoding") from None
        self._otherwise = encoding or code_page
        self._guess = None if encoding else code_page
        self._warned_files: set[str] = set()

    def read(self, source: Source, limit: int, what: str) -> str:
        """Return a whole file or workbook as normalized text."""
        return self.text_of(source.read(limit, what, may_be_workbook=True), source, limit, what)

    def text_of(self, data: bytes, source: Source, limit: int, what: str) -> str:
        """Return the bytes that were read from a file or workbook as normalized text."""
        if is_zip(data):
            from bogglekit.formats.workbooks import workbook_text

            text = workbook_text(data, source.name, limit, what)
        else:
            text = data.decode() if source.is_bundled else self.decode(data, source.name)
        return normalize(text, source.name)

    def decode(self, data: bytes, name: str) -> str:
        """Return the bytes as text, with any byte order mark. `name` is for messages."""
        encoding = encoding_of(data, self._otherwise)
        return "".join(self._decoded(iter([data]), data, encoding, name))

    def stream(self, source: Source, limit: int, what: str) -> Iterator[str]:
        """Yield normalized chunks of whole lines as they arrive, each without its last line end.

        The first lines decide the encoding. `limit` applies to each line, not to the file.
        """
        with source.open() as file:
            start = file.peek()
            start = start.rstrip(_NON_ASCII) or start  # it may end within a letter
            encoding = encoding_of(start, self._otherwise)
            # `read1` returns what has arrived, so that each line from a pipe is answered at once.
            # `io.TextIOWrapper` has no such call: it gives one line, or waits for a full block.
            blocks = iter(lambda: file.read1(MEGABYTE), b"")
            texts = self._decoded(blocks, start, encoding, source.name)
            for chunk in _whole_lines(texts, limit, source.name, what):
                if text := normalize(chunk, source.name):
                    yield text.removesuffix("\n")

    def _decoded(
        self, blocks: Iterator[bytes], start: bytes, encoding: str, name: str
    ) -> Iterator[str]:
        """Yield the text of each block of a file that opens with `start`. Refuse binary data."""
        if is_dawg(start):
            raise BoggleError(f"{name} is not text but a binary word list")
        lines_done, text = 0, ""
        try:
            for text in codecs.iterdecode(blocks, encoding):
                if "\0" in text:
                    raise BoggleError(
                        f"{name} is not text but binary data; "
                        "for UTF-16 without its mark, try --encoding utf-16-le or utf-16-be"
                    )
                if encoding == self._guess and name not in self._warned_files:
                    self._warned_files.add(name)
                    problem = _not_text(name, start, "utf-8")
                    note(f"{problem}, so it was read as {encoding}; --encoding names another")
                yield text
                lines_done += text.count("\n")
        except UnicodeError as error:
            problem = _not_text(name, getattr(error, "object", b""), encoding, lines_done)
            or_flag = (
                ", or name its encoding with --encoding" if encoding == self._otherwise else ""
            )
            raise BoggleError(
                f"{problem}: unless it is binary data, save it as UTF-8{or_flag}"
            ) from None


def _whole_lines(texts: Iterator[str], limit: int, name: str, what: str) -> Iterator[str]:
    """Regroup texts so that each ends at a line end. Refuse a line of over `limit` characters."""
    unfinished = ""
    for text in texts:
        # A final \r waits for the next text, which may start with its \n.
        if end := max(text.rfind("\n"), text.rfind("\r", 0, -1)) + 1:
            yield unfinished + text[:end]
            unfinished = ""
        unfinished += text[end:]
        if len(unfinished) > limit:
            raise too_large(f"a line of {name}", limit, what)
    yield unfinished.rstrip("\x1a")  # a final Ctrl-Z is not a line


def _not_text(name: str, data: bytes, encoding: str, lines_above: int = 0) -> str:
    """Return the start of a message, which names the first line that the encoding cannot read."""
    readable = data.decode(encoding, "replace").partition("\ufffd")[0]
    line = lines_above + normalize(readable).count("\n") + 1
    return f"{name} is not {encoding.upper()} text (see line {line})"


def text_or_picture(source: Source, text_reader: TextReader) -> str | bytes:
    """Return the file's normalized text, or its bytes if it is a picture."""
    with source.open(may_be_picture=True, may_be_workbook=True) as file:
        if is_picture(file.peek()):
            return read_all(file, source.name, limits.PICTURE_BYTES, "a picture")
        data = read_all(file, source.name, limits.BOARD_BYTES, "a board")
    return text_reader.text_of(data, source, limits.BOARD_BYTES, "a board")


def sample_lines(text: str, count: int) -> list[str]:
    """Return about this many lines that are not blank, or all those of a short text.

    The start alone would mislead: it may be a preamble, or the entries that start with digits.
    """
    if len(text) < 100 * count:
        lines = text.split("\n")
    else:
        offsets = range(0, len(text), len(text) // count)
        starts = (text.rfind("\n", 0, offset) + 1 for offset in offsets)
        lines = [text[at : at + _MAX_LINE_LENGTH].partition("\n")[0] for at in starts]
    return [line.rstrip() for line in lines if line.strip(" \t,;|")]
