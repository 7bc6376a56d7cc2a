"""The files that course systems import. The columns are those that their importers look for."""

from pathlib import Path
from types import SimpleNamespace

import pytest

from bogglekit.grading.gradebook import save_gradebook

BOM = "\ufeff"


def gradebook(system, *rows, review=None, title="lab3"):
    """Return the lines of the file for students who are each a name, an id and a mark."""
    shared = {"out_of": 20.0, "review": review, "assignment": SimpleNamespace(name=title)}
    students = [SimpleNamespace(name=name, id=id_, mark=mark, **shared) for name, id_, mark in rows]
    save_gradebook(SimpleNamespace(system=system, students=students), "book.csv")
    return Path("book.csv").read_bytes().decode().split("\r\n")[:-1]


@pytest.fixture(autouse=True)
def _in_a_new_folder(write, notes):
    pass


def test_canvas_gets_ids_in_the_second_column_and_no_points_possible():
    assert gradebook("Canvas", ("leeann", "101", 20.0), ("kimbo", "7", 0), ("cy", "8", 7.75)) == [
        "Student,ID,SIS User ID,SIS Login ID,Section,lab3",
        "leeann,101,,,,20",
        "kimbo,7,,,,0",
        "cy,8,,,,7.75",
    ]


@pytest.mark.parametrize("system", ["Canvas", "Blackboard", "Brightspace"])
def test_unmarked_work_is_left_out_where_an_empty_cell_could_erase_a_mark(system, notes):
    assert len(gradebook(system, ("ann", "101", None), ("bo", "102", 3))) == 2
    assert "left out of the gradebook, as ungraded: ann" in notes


def test_an_anonymous_id_is_never_offered_to_canvas_as_a_students(notes):
    lines = gradebook("Canvas", ("anon_12xYz", "anon_12xYz", 5))
    assert lines == [BOM + "id,name,mark", "anon_12xYz,anon_12xYz,5"]
    assert "imports no marks while grading is anonymous" in notes[0]


def test_moodle_gets_a_grading_worksheet(notes):
    assert gradebook("Moodle", ("Ann Lée", "101", 12.5), ("Kim, Bo", "102", None)) == [
        BOM + "Identifier,Full name,Grade,Last modified (grade)",
        "Participant 101,Ann Lée,12.5,-",
        'Participant 102,"Kim, Bo",,-',
    ]
    assert ("groups" in notes[0], "out of 20" in notes[0]) == (True, True)


def test_blackboard_gets_usernames_with_every_cell_quoted():
    assert gradebook("Blackboard", ("Ann Lee", "a_lee", 10)) == [
        '"Username","lab3"',
        '"a_lee","10"',
    ]


def test_brightspace_is_not_given_its_inner_id_as_a_username(notes):
    assert gradebook("Brightspace", ("Ann Lee", "101", 10)) == [
        "Username,Name,lab3 Points Grade,End-of-Line Indicator",
        ",Ann Lee,10,#",
    ]
    assert "fill in the gradebook's Username column" in notes[0]


def test_a_plain_folder_gets_a_plain_list(notes):
    lines = gradebook(None, ("ann", None, 1000000.0), ("bo", None, None))
    assert (lines, notes) == ([BOM + "id,name,mark", ",ann,1000000", ",bo,"], [])


def test_a_row_with_no_id_of_its_own_is_named_and_not_imported(notes):
    rows = ("solution", None, 20), ("ann", "1", 2), ("anne", "1", 3), ("bo", "2", 4)
    assert gradebook("Canvas", *rows)[1:] == ["bo,2,,,,4"]
    assert notes[1].endswith("Canvas id: solution, ann and anne")


def test_marks_that_need_review_are_named(notes):
    gradebook(None, *((f"s{n}", None, 0) for n in range(12)), review="it is a link")
    assert (notes[0][:9], notes[0][-15:]) == ("to review", "s9 and 2 others")


def test_no_text_is_a_formula():
    lines = gradebook("Blackboard", ("x", "=cmd", 1), title="+{1}")
    assert lines == ['"Username","\'+{1}"', '"\'=cmd","1"']
