import gzip

import pytest

from bogglekit import Board, BoggleError, Language, Lexicon
from bogglekit.formats import text
from bogglekit.formats.files import Source
from bogglekit.formats.text import TextReader

PACKED = gzip.compress(b"boot\nriot\n" * 1000)


@pytest.mark.parametrize("load", [Board.load, Lexicon.load])
@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\x89PNG\r\n\x1a\n" + bytes(20), "a picture"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF\0", "a picture"),
        (b"RIFF\x10\0\0\0WEBPVP8 ", "a picture"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "an old or locked workbook"),
        (b"%PDF-1.7\n", "PDF"),
        (b"{\\rtf1\\ansi boot}", "RTF"),
        (bytes(100), "binary data"),
        (bytes(range(1, 256)), "binary data"),
        (PACKED[:-9], "cut short"),
        (PACKED[:-8] + bytes(8), "damaged gzip"),
        (gzip.compress(b"\x89PNG\r\n"), "a picture"),
        ("boot\nriot\n".encode("utf-16-le"), "--encoding utf-16-le"),
        ("boot\n".encode("utf-16")[:-1], "binary data"),
        (b"boot\n\xe9\x81\n", r"not WINDOWS-1252 text \(see line 2\)"),
        (b'<?xml version="1.0" encoding="koi8-r"?>\n\xe9\x81\n', "not WINDOWS-1252"),
        (b'<meta charset="koi8-r">\n\xe9\x81\n', "not WINDOWS-1252"),
        (b"\xef\xbb\xbfboot\nf\xeate\n", r"not UTF-8 text \(see line 2\)"),
        ("дома".encode("utf-16")[:-1], "not UTF-16LE text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_error_for_a_binary_file_names_its_kind(write, load, data, cause):
    with pytest.raises(BoggleError, match=f"^file.txt .*{cause}"):
        load(write("file.txt", data))


def test_the_error_says_that_a_path_is_a_folder_or_is_missing(tmp_path):
    with pytest.raises(BoggleError, match="is a folder"):
        Board.load(tmp_path)
    with pytest.raises(BoggleError, match=r"nothing\.txt does not exist"):
        Lexicon.load(tmp_path / "nothing.txt")


def test_concatenated_gzip_files_are_read_as_one(write):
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


def test_the_library_logs_its_notes(write, caplog):
    Lexicon.load(write("w.txt", "boot\nfête\n", "latin-1"))
    assert "w.txt is not UTF-8 text (see line 2), so it was read as windows-1252" in caplog.text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("chunk", [1, 2, 3, 7, 1000])
def test_a_stream_has_the_same_lines_for_any_chunk_size(
    write, monkeypatch, encoding, line_end, chunk
):
    monkeypatch.setattr(text, "MEGABYTE", chunk)
    lines = ["rbo/oit/roh", "", "abcdefghijklmnop", "fê/te", "", "last"]
    source = Source.file(write("boards.txt", line_end.join(lines), encoding))
    assert "\n".join(TextReader().stream(source, 1000, "a board")).split("\n") == lines


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("rows", ["ÑB\nÚÓ", "Ú,Ó\nÚ,Ó", "Ü Ç\nÜ A", "È,È\nÙ,É", "“é” “ê”\n“è” “ç”"])
def test_a_short_board_of_accents_is_never_taken_for_another_encoding(write, rows, encoding):
    assert Board.load(write("b.txt", rows, encoding)) == Board.parse(rows)


def test_a_list_that_mentions_an_encoding_is_still_utf_8(write):
    assert list(Lexicon.load(write("w.txt", "# charset=utf-16\nfête\n"))) == ["fête"]


@pytest.mark.parametrize("stored", ["ascii", "utf-8", "utf-16"])
@pytest.mark.parametrize("named", ["koi8-r", "utf-16-le"])
def test_a_named_encoding_is_only_for_files_that_are_not_unicode(write, notes, stored, named):
    """One flag serves both the board and the list."""
    word = "boot" if stored == "ascii" else "дома"
    assert list(Lexicon.load(write("w.txt", word, stored), encoding=named)) == [word]
    assert list(Lexicon.load(write("w.txt", "дома\n", named), encoding=named)) == ["дома"]
    assert notes == []


def test_a_stream_notes_a_code_page_once_with_its_line(write, notes, monkeypatch):
    monkeypatch.setattr(text, "MEGABYTE", 4)
    source = Source.file(write("b.txt", "ab/cd\n" * 9 + "fê/te\n" * 2, "cp1252"))
    assert list(TextReader().stream(source, 100, "a board"))[-2:] == ["fê/te", "fê/te"]
    assert ["(see line 10)" in note for note in notes] == [True]


def test_a_stream_never_changes_its_encoding(write):
    with pytest.raises(BoggleError, match=r"not UTF-8 text \(see line 20001\).*save it as UTF-8$"):
        streamed_lines(write("b.txt", "ab/cd\n" * 20_000 + "fê/te\n", "cp1252"))


@pytest.mark.parametrize("indent", ["", " "])
def test_a_stream_is_utf_8_although_its_first_block_ends_within_a_letter(write, notes, indent):
    lines = streamed_lines(write("b.txt", indent + "до/ма\n" * 10_000))
    assert (lines[-1], notes) == ("до/ма", [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32"])
def test_a_byte_order_mark_alone_is_an_empty_list(write, caplog, encoding):
    assert list(Lexicon.load(write("w.txt", "".encode(encoding)))) == []
    assert caplog.text == ""


def test_an_installed_detector_is_never_asked(write, monkeypatch, caplog):
    asked = []
    monkeypatch.setattr("bs4.dammit._chardet_dammit", asked.append)
    with pytest.raises(BoggleError, match="not WINDOWS-1252"):
        Lexicon.load(write("w.txt", b"\xe9\x81\n"))
    assert (asked, caplog.text) == ([], "")


def test_ascii_and_the_bundled_files_need_no_library(run, write):
    script = (
        "import sys; from bogglekit import *; Lexicon.load(language='fr'); Dice.load('es');"
        f"Board.load({write('b.txt', 'ab/cd')!r}); print({{'bs4', 'openpyxl'}} & set(sys.modules))"
    )
    assert run("python", "-c", script).out == "set()\n"


def streamed_lines(path, encoding=None, limit=100):
    chunks = TextReader(encoding).stream(Source.file(path), limit, "a board")
    return [line for chunk in chunks for line in chunk.split("\n")]


@pytest.mark.parametrize("stored", ["utf-8", "utf-8-sig", "utf-16-le"])
@pytest.mark.parametrize("line", ["aдо/маб", "до/ма"])
def test_a_stream_is_read_as_a_named_utf_16_only_if_it_is_not_utf_8(
    write, monkeypatch, stored, line
):
    monkeypatch.setattr(text, "MEGABYTE", 7)
    path = write("b.txt", f"{line}\n" * 5, stored)
    assert streamed_lines(path, "utf-16-le") == [line] * 5


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_a_marked_stream_may_start_with_a_letter_of_four_bytes(write, encoding):
    assert streamed_lines(write("b.txt", "\ufeff\U00010400b/cd\n", encoding)) == ["\U00010400b/cd"]


def test_a_stream_in_utf_32_is_not_read_as_a_named_utf_16(write):
    with pytest.raises(BoggleError, match="binary data"):
        streamed_lines(write("b.txt", "ab/cd\n", "utf-32-le"), "utf-16-le")


def test_a_stream_keeps_its_code_page_where_a_later_line_is_also_valid_utf_8(
    write, notes, monkeypatch
):
    monkeypatch.setattr(text, "MEGABYTE", 4)
    assert streamed_lines(write("b.txt", "fê/te\nÉ\xa0A\n", "cp1252")) == ["fê/te", "É A"]


def test_a_stream_with_old_mac_line_ends_may_be_longer_than_the_limit_on_a_line(write, monkeypatch):
    monkeypatch.setattr(text, "MEGABYTE", 16)
    assert streamed_lines(write("b.txt", "ab/cd\r" * 50), limit=100) == ["ab/cd"] * 50


@pytest.mark.parametrize(("content", "lines"), [("\ufeff", []), ("ab/cd\r\n\x1a", ["ab/cd"])])
def test_a_byte_order_mark_or_a_final_ctrl_z_adds_no_line_to_a_stream(write, content, lines):
    assert streamed_lines(write("b.txt", content)) == lines


@pytest.mark.timeout(30)
def test_a_line_of_utf_16_from_a_pipe_is_answered_before_the_pipe_closes(start, write):
    process = start("boggle", "score", "--batch", "-", "-d", write("w.txt", "boot\n"))
    process.stdin.write("bo/to\n".encode("utf-16"))
    process.stdin.flush()
    assert process.stdout.readline().strip() == b"1"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_stream_refuses_a_line_past_its_limit(write, monkeypatch, encoding):
    monkeypatch.setattr(text, "MEGABYTE", 4)
    source = Source.file(write("b.txt", "ab\n" + "a" * 200 + "\n", encoding))
    with pytest.raises(BoggleError, match=r"a line of b\.txt holds more than the limit"):
        list(TextReader().stream(source, 100, "a board"))


@pytest.mark.parametrize("offset", [0, 1, 57, 100])
def test_the_limit_on_combining_marks_is_exact(write, offset):
    text = "b" * offset + "x" + "\u0316\u0301" * 50
    assert len(Lexicon.load(write("w.txt", text))) == 1
    reads = Board.parse, Language.of(None).lower, lambda long: Lexicon.load(write("w.txt", long))
    for read in reads:
        with pytest.raises(BoggleError, match="limit of 100 combining marks"):
            read(text + "\u0301")
