"""Boards, word lists and spelling lists in Excel workbooks."""

import io
import json
import zipfile

import pytest
from openpyxl import Workbook

from bogglekit import Board, BoggleError, Lexicon
from bogglekit.support import limits

SHEET = "xl/worksheets/sheet1.xml"


def workbook(*sheets, hidden=()):
    book = Workbook()
    book.remove(book.active)
    for number, rows in enumerate(sheets, 1):
        sheet = book.create_sheet(f"Week {number}")
        sheet.sheet_state = "hidden" if number in hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


def with_part(data, name, change):
    """Return the zip with one of its files changed or added."""
    with zipfile.ZipFile(io.BytesIO(data)) as old:
        parts = {each: old.read(each) for each in old.namelist()}
    parts[name] = change(parts.get(name))
    with zipfile.ZipFile(copy := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as new:
        for each, content in parts.items():
            new.writestr(each, content)
    return copy.getvalue()


WORDS = workbook([["boot"], ["fête"], [True]])


@pytest.mark.parametrize(
    "data",
    [
        WORDS,
        workbook([[], [None, " boot"], [], [None, "fête\n"], [None, "true"]]),
        workbook([["Word", "Count"], ["boot", 9], ["fête", 2.5], ["true", 1]]),
        workbook([[1, "boot"], [2, "fête"], [3, "true"]]),
        workbook([["boot", "fête", "true"]]),
        workbook([], [["boot"], ["fête"], ["true"]], [["other"]], hidden=[3]),
        with_part(WORDS, SHEET, lambda xml: xml.replace(b'ref="A1:A3"', b'ref="A1"')),
    ],
    ids=["plain", "margins", "header", "numbered", "one row", "other sheets", "wrong size"],
)
def test_a_word_list_may_be_a_workbook(write, notes, data):
    assert list(Lexicon.load(write("words.xlsx", data))) == ["boot", "fête", "true"]


@pytest.mark.parametrize(
    "rows",
    [
        [["R", "Qu"], ["*", "I"]],
        [[], [None, "R", "Qu"], [None, "*", "I"]],
        [["My first board"], [], [None, "R", "Qu"], [None, "*", "I"]],
        [["r[qu]/*i"]],
    ],
)
def test_a_board_may_be_a_workbook(write, notes, rows):
    assert Board.load(write("board.xlsx", workbook(rows))).line() == "r[qu]/*i"


def test_an_empty_cell_in_a_board_is_refused(write):
    with pytest.raises(BoggleError, match="an empty field is not a hole"):
        Board.load(write("board.xlsx", workbook([["a", "b", "c"], ["d"]])))


def test_a_second_grid_in_a_workbook_gives_the_bonuses(write):
    data = workbook([["a", "b"], ["c", "d"], [], [2, "-"], ["-", "TL"]])
    assert Board.load(write("board.xlsx", data)).bonuses == (("DW", "-"), ("-", "TL"))


def test_a_spelling_list_may_be_a_workbook(boggle, write):
    rows = [["Word", "Clue"], ["snow", "white,\ncold flakes"], ["frost", "ice on grass"]]
    result = boggle(
        "make", "--include", write("week.xlsx", workbook(rows)), "--json", "--seed", "1"
    )
    assert 'read 2 clues ("white, cold flakes" for "snow")' in result.err
    assert "frost" in json.dumps(json.loads(result.out))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (workbook([["boot"]], [["riot"]]), r'2 sheets .*"Week 1" and "Week 2"'),
        (workbook([["boot"], ["=LOWER(A1)"]]), "a formula that was never worked out"),
        (WORDS[:-100], "damaged"),
        (with_part(WORDS, SHEET, lambda xml: xml[:-30]), "damaged"),
        (with_part(WORDS, SHEET, lambda xml: b'<!DOCTYPE a [<!ENTITY b "c">]>' + xml), "damaged"),
        (b"PK\5\6" + bytes(18), "not an Excel workbook"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_error_for_a_bad_workbook_names_the_cause(write, data, cause):
    with pytest.raises(BoggleError, match=f"^words.xlsx .*{cause}"):
        Lexicon.load(write("words.xlsx", data))


@pytest.mark.parametrize("filling", [b" " * 12, b"<c/>"])
def test_a_zip_bomb_is_refused_before_it_is_parsed(write, monkeypatch, filling):
    monkeypatch.delattr("openpyxl.load_workbook")
    data = with_part(WORDS, SHEET, lambda xml: xml + filling * 3_000_000)
    with pytest.raises(BoggleError, match="more than the limit for a workbook"):
        Lexicon.load(write("words.xlsx", data))


def test_pictures_do_not_count_towards_the_limit(write, monkeypatch):
    monkeypatch.setattr(limits, "WORKBOOK_BYTES", 100_000)
    data = with_part(WORDS, "xl/media/image1.png", lambda _: bytes(200_000))
    assert len(Lexicon.load(write("words.xlsx", data))) == 3


def test_empty_cells_count_towards_the_limit(write):
    data = workbook([{"XFD": "a"}, *[["b"]] * 200])
    with pytest.raises(BoggleError, match="2 million cells"):
        Board.load(write("board.xlsx", data))


def test_the_limit_for_text_holds_for_a_workbook(write, monkeypatch):
    monkeypatch.setattr(limits, "BOARD_BYTES", 20_000)
    with pytest.raises(BoggleError, match="MB for a board"):
        Board.load(write("board.xlsx", workbook([["a" * 1000]] * 21)))
