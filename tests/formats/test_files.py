import gzip
import io
import zipfile

import pytest

from bogglekit import Board, BoggleError, Lexicon
from bogglekit.formats import files
from bogglekit.formats.files import Source
from bogglekit.formats.text import TextReader

PACKED = gzip.compress(b"boot\nriot\n" * 1000)


def workbook():
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("xl/workbook.xml", "<workbook/>")
    return data.getvalue()


@pytest.mark.parametrize("load", [Board.load, Lexicon.load])
@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\x89PNG\r\n\x1a\n" + bytes(20), "a picture"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF\0", "a picture"),
        (b"RIFF\x10\0\0\0WEBPVP8 ", "a picture"),
        (workbook(), "workbook"),
        (b"%PDF-1.7\n", "PDF"),
        (b"{\\rtf1\\ansi boot}", "RTF"),
        (bytes(100), "binary data"),
        (bytes(range(1, 256)), "binary data"),
        (PACKED[:-9], "cut short"),
        (PACKED[:-8] + bytes(8), "damaged gzip"),
        (gzip.compress(b"\x89PNG\r\n"), "a picture"),
        ("boot\nriot\n".encode("utf-16-le"), "--encoding utf-16-le"),
        ("boot\n".encode("utf-16")[:-1], "not UTF-16 text"),
        (b"boot\n\xe9\x81\n", r"not WINDOWS-1252 text \(see line 2\)"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_not_text_is_called_what_it_is(write, load, data, cause):
    with pytest.raises(BoggleError, match=f"^file.txt .*{cause}"):
        load(write("file.txt", data))


def test_a_folder_and_a_missing_file_are_named(tmp_path):
    with pytest.raises(BoggleError, match="is a folder"):
        Board.load(tmp_path)
    with pytest.raises(BoggleError, match=r"nothing\.txt does not exist"):
        Lexicon.load(tmp_path / "nothing.txt")


def test_gzip_files_may_be_joined(write):
    assert list(Lexicon.load(write("w.gz", PACKED + gzip.compress(b"root\n")))) == [
        "boot",
        "riot",
        "root",
    ]


def test_an_encoding_can_be_named(write, notes):
    assert list(Lexicon.load(write("w.txt", "boot", "utf-16-be"), encoding="utf-16-be")) == ["boot"]
    assert notes == []
    for name in ("klingon", "hex", "\0"):
        with pytest.raises(BoggleError, match="not the name of an encoding"):
            Lexicon.load("w.txt", encoding=name)


def test_the_library_says_its_notes_on_the_log(write, caplog):
    Lexicon.load(write("w.txt", "boot\nfête\n", "latin-1"))
    assert "w.txt is not UTF-8 text (see line 2), so it was read as windows-1252" in caplog.text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("chunk", [1, 2, 3, 7, 1000])
def test_a_stream_has_the_same_lines_however_it_is_cut(
    write, monkeypatch, encoding, line_end, chunk
):
    monkeypatch.setattr(files, "MEGABYTE", chunk)
    lines = ["rbo/oit/roh", "", "abcdefghijklmnop", "fê/te", "", "last"]
    source = Source.file(write("boards.txt", line_end.join(lines), encoding))
    assert "\n".join(TextReader().stream(source, 100, "a board")).split("\n") == lines
