from pathlib import Path
from xml.etree import ElementTree

import pypdf
import pytest

from bogglekit import Board, BoggleError, Lexicon, make, save_picture, save_sheets, solve
from bogglekit.drawing.pages import Label, text_width
from bogglekit.puzzles.sheets.pages import sheet_pages, style_for

SVG = "{http://www.w3.org/2000/svg}"


def texts(svg):
    root = ElementTree.fromstring(svg)
    assert {e.tag.removeprefix(SVG) for e in root.iter()} <= {
        "svg",
        "title",
        "g",
        "rect",
        "polyline",
        "text",
    }
    return [element.text for element in root.iter(SVG + "text")]


def test_a_picture_has_the_tiles_and_a_line_through_the_path(write):
    save_picture(solve("qi/te", ["quiet"], rules="classic"), "board.svg", show="quiet")
    svg = Path("board.svg").read_text("utf-8")
    assert texts(svg)[:8] == ["Qu", "1", "I", "2", "T", "4", "E", "3"]
    line = ElementTree.fromstring(svg).find(f".//{SVG}polyline").get("points")
    (x0, y0), (x1, y1), (x2, y2), (x3, y3) = (map(float, p.split(",")) for p in line.split())
    assert (x0 == x3 < x1 == x2) and (y0 == y1 < y2 == y3)  # noqa: PT018


def test_text_from_a_user_is_escaped_in_svg(write):
    board = Board.literal([["<b>", "&\x1b"], ["]]>", '"x']])
    solution = solve(board, ['<b>"x'])
    save_sheets([solution], "sheet.svg", title="</text><script>")
    assert {"<b>", "]]>", "&\\x1b"} <= set(texts(board._repr_svg_()))
    assert '<b>"x' in texts(solution._repr_svg_())
    assert "</text><script>" in texts(Path("sheet.svg").read_text("utf-8"))


def test_a_notebook_gets_only_a_corner_of_a_huge_board():
    drawn = texts(Board(["ab" * 250] * 500)._repr_svg_())
    assert (len(drawn), drawn[-1]) == (401, "rows 0-19, columns 0-19 of 500x500")


@pytest.mark.parametrize(("paper", "points"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_the_answers_have_pages_of_their_own(write, paper, points):
    solutions = make(3, include="winter", max_words=60, seed=1).solutions
    save_sheets(solutions, "sheet.pdf", paper=paper)
    pages = pypdf.PdfReader("sheet.pdf").pages
    assert {(round(page.mediabox.width), round(page.mediabox.height)) for page in pages} == {points}
    assert ["winter" in page.extract_text() for page in pages] == [False, False, False, True]


@pytest.mark.parametrize(
    ("board", "word"), [("çô/té", "çôté"), ("νε/ρό", "νερό"), ("зи/ма", "зима")]
)
def test_a_pdf_shows_accented_greek_and_cyrillic_letters(write, board, word):
    save_sheets([solve(board, [word])], "sheet.pdf")
    puzzle, answers = (page.extract_text() for page in pypdf.PdfReader("sheet.pdf").pages)
    assert all(letter in puzzle for letter in word.upper())
    assert word in answers


def test_a_letter_that_the_font_lacks_is_an_error_and_writes_no_file(write):
    with pytest.raises(BoggleError, match=r'no "日".*\.svg'):
        save_sheets([solve("日本/語学", [])], "sheet.pdf")
    assert not Path("sheet.pdf").exists()


@pytest.mark.parametrize("board", ["pers/latg/sine/ters", "/".join(["serating" * 2] * 20), "a/"])
@pytest.mark.parametrize("rules", ["course", "ruzzle"])
def test_every_word_is_on_the_answer_pages_and_nothing_runs_off_them(board, rules):
    solution = solve(board, Lexicon.load(), rules=rules)
    style = style_for(solution, "letter", "A very long title " * 9, lower_case=False)
    pages = sheet_pages(
        [solution],
        style,
        [solution.words[-14:]],
        clues="meanings" if solution.words else None,
        own_clues={},
        key="all",
        family_safe=False,
    )
    labels = [mark for page in pages for mark in page.marks if isinstance(mark, Label)]
    assert set(solution.words) <= {
        word for label in labels for word in label.text.replace(",", "").split()
    }
    for label in labels:
        width = text_width(label.text, label.size, bold=label.bold)
        left = label.x - width * {"start": 0, "middle": 0.5, "end": 1}[label.anchor]
        assert 10 < left < left + width + 1 < pages[0].width - 10 or not label.text
        assert 10 < label.y < pages[0].height - 10
