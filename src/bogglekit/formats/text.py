"""From bytes to text that has plain line ends and nothing invisible in it."""

import codecs
import io
import re
import unicodedata
from collections.abc import Iterator

from bogglekit.errors import BoggleError
from bogglekit.formats.files import Source, too_large
from bogglekit.support.messages import quoted
from bogglekit.support.notes import note

USUAL_CODE_PAGE = "windows-1252"

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark begins this one
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_LINE_ENDS = "\r\v\f\x85\u2028\u2029"
_ODD_SPACES = "\x1c\x1d\x1e\x1f\xa0\u1680\u2000-\u200a\u202f\u205f\u3000"
_INVISIBLE = "\xad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff"


def normalize(text: str) -> str:
    """NFC, with `\\n` for each line end, and a space or a tab for all other white space."""
    if "\r" in text:  # several times as fast as `replace`
        text = io.IncrementalNewlineDecoder(None, translate=True).decode(text, final=True)
    for end in _LINE_ENDS:
        text = text.replace(end, "\n") if end in text else text
    if not text.isascii() or any(separator in text for separator in "\x1c\x1d\x1e\x1f"):
        if re.search(f"[{_INVISIBLE}{_ODD_SPACES}]", text):
            text = re.sub(f"[{_ODD_SPACES}]", " ", re.sub(f"[{_INVISIBLE}]", "", text))
        text = unicodedata.normalize("NFC", text)
    return text.rstrip("\x1a\n") + "\n" if "\x1a" in text[-8:] else text


class TextReader:
    """How to read bytes that are not UTF-8 and have no mark: as told, or else as a guess."""

    def __init__(self, encoding: str | None = None, code_page: str = USUAL_CODE_PAGE) -> None:
        if encoding is not None:
            try:
                b"\0\0\0\0".decode(encoding, "ignore")
            except (LookupError, ValueError):
                raise BoggleError(f"{quoted(encoding)} is not the name of an encoding") from None
        self.encoding = encoding
        self.code_page = code_page

    def read(self, source: Source, limit: int, what: str) -> str:
        data = source.read(limit, what)
        return normalize(_Decoder(self, source.name).decode(data, final=True))

    def stream(self, source: Source, limit: int, what: str) -> Iterator[str]:
        """The text in runs of whole lines, less each run's last line end. The limit is a line's."""
        decoder = _Decoder(self, source.name)
        unfinished: list[str] = []
        after_return = False
        for chunk in source.chunks():
            if not (text := decoder.decode(chunk, final=False)):
                continue
            if after_return:
                text = text.removeprefix("\n")
            after_return = text.endswith("\r")
            end = max(text.rfind(line_end) for line_end in "\n" + _LINE_ENDS) + 1
            if end:
                yield normalize("".join(unfinished) + text[:end]).removesuffix("\n")
                unfinished.clear()
            unfinished.append(text[end:])
            if sum(map(len, unfinished)) > limit:
                raise too_large(f"a line of {source.name}", limit, what)
        if last := normalize("".join(unfinished) + decoder.decode(b"", final=True)).removesuffix(
            "\n"
        ):
            yield last


class _Decoder:
    """Decodes a file whole or in chunks. It is UTF-8 until a byte shows that it cannot be."""

    def __init__(self, text_reader: TextReader, name: str) -> None:
        self._decoding = text_reader
        self._name = name
        self._encoding = "utf-8"
        self._decoder: codecs.IncrementalDecoder = codecs.getincrementaldecoder("utf-8")()
        self._fresh = True
        self._settled = False
        self._lines = 0

    def decode(self, data: bytes, *, final: bool) -> str:
        if self._fresh:
            self._fresh = False
            marked = next((name for mark, name in _MARKS if data.startswith(mark)), None)
            if marked:
                self._use(marked)
            elif b"\0" in data:
                if self._decoding.encoding is None:
                    raise self._nulls(data)
                self._use(self._decoding.encoding)
        held = self._decoder.getstate()[0]
        try:
            text = self._decoder.decode(data, final)
        except UnicodeError as error:
            return self._fall_back(held + data, getattr(error, "start", 0), final)
        if "\0" in text:
            raise self._nulls(data)
        if not final:
            self._settled |= not text.isascii()  # too late to read what has gone by another way
            self._lines += text.count("\n")
        return text

    def _use(self, encoding: str) -> None:
        self._encoding = encoding
        self._decoder = codecs.getincrementaldecoder(encoding)()
        self._settled = True

    def _fall_back(self, data: bytes, position: int, final: bool) -> str:
        before = data[:position].decode(self._encoding, "ignore")
        line = self._lines + normalize(before).count("\n") + 1
        problem = f"{self._name} is not {self._encoding.upper()} text (see line {line})"
        if self._settled:
            raise BoggleError(f"{problem}: save it as UTF-8, or name its encoding with --encoding")
        if self._decoding.encoding is None and re.search(rb"[\0-\x08\x0e-\x19]", data[:1024]):
            raise BoggleError(f"{self._name} is not text but binary data")
        self._use(self._decoding.encoding or self._decoding.code_page)
        text = self.decode(data, final=final)
        if self._decoding.encoding is None:
            note(f"{problem}, so it was read as {self._encoding}; --encoding names another")
        return text

    def _nulls(self, data: bytes) -> BoggleError:
        sample = data[:1024]
        for encoding, high in (("utf-16-le", sample[1::2]), ("utf-16-be", sample[::2])):
            if high and high.count(0) > 0.75 * len(high) > sample.count(0) / 2:
                return BoggleError(
                    f"{self._name} looks like UTF-16 without its mark: try --encoding {encoding}"
                )
        return BoggleError(f"{self._name} is not text but binary data")
