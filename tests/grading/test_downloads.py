"""A class's download becomes one row for each student. The names are as the systems write them."""

import errno
import gzip
import io
import os
import stat
import tarfile
import zipfile
from pathlib import Path
from tempfile import mkdtemp

import pytest
from grading.zip_files import zipped
from platforms import make_link

from bogglekit import BoggleError
from bogglekit.grading import submissions
from bogglekit.grading.source_folders import unpack_class
from bogglekit.grading.submissions import SubmissionError, one_submission, read_class, unpack

BB = "Lab_3_{}_attempt_2026-02-{}-14-05-09"
UUID = "0b9d6c1e-52a7-4f0e-9c1d-7a3e5b8f2d64"


def tarred(files, mode="w:gz", form=tarfile.PAX_FORMAT):
    """Return a tar. A content that is a pair is an entry's type and the path that it links to."""
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode=mode, format=form) as archive:
        for name, content in files.items():
            member, body = tarfile.TarInfo(name), b""
            if isinstance(content, tuple):
                member.type, member.linkname = content
            else:
                body = content if isinstance(content, bytes) else content.encode()
            member.size = len(body)
            archive.addfile(member, io.BytesIO(body))
    return data.getvalue()


def texts(folder):
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in files}


def work(submission):
    folder = Path(mkdtemp(dir="."))
    try:
        unpack(submission, folder)
    except SubmissionError as error:
        return str(error)
    return texts(folder)


def rows(download):
    return {each.name: (each.id, work(each)) for each in download.submissions}


def reviews(download):
    return {each.name: each.review for each in download.submissions if each.review}


@pytest.fixture
def read(write, notes):
    """Reads a zip of these files, or of files with these names that each hold their name."""

    def read(files):
        contents = files if isinstance(files, dict) else {name: name for name in files}
        return read_class(write(f"{mkdtemp(dir='.')}/class.zip", zipped(contents)))

    return read


def receipt(name, username, files=(), text=None):
    text = text or "There is no student submission text data for this assignment."
    listing = "".join(f"\tOriginal filename: {a}\n\tFilename: {b}\n\n" for a, b in files)
    return (
        f"Name: {name} ({username})\nAssignment: Lab_3\nCurrent Grade: Needs Grading\n\n"
        f"Submission Field:\n{text}\n\nComments:\nThere are no student comments for this "
        f"assignment.\n\nFiles:\n{listing or 'No files were attached to this submission.'}"
    )


DOWNLOADS = {
    "Canvas": (
        {
            "de_lee_7_9001_lab3-2.py": "a",
            f"de_lee_7_9002_my_trie-{UUID}.py": "b",
            "kimbo_LATE_102_9003_my work.zip": zipped({"lab3/lab3.py": "c"}),
            "kimbo_103_9004_lab3-1.tar.gz": tarred({"lab3.py": "d"}),
        },
        {
            "de_lee": ("7", {"lab3.py": "a", "my_trie.py": "b"}),
            "kimbo_102": ("102", {"lab3.py": "c"}),
            "kimbo_103": ("103", {"lab3.py": "d"}),
        },
    ),
    "Moodle": (
        {
            "Ann Lée_101_assignsubmission_file_/lab3.py": "a",
            "Ann Lée_101_assignsubmission_onlinetext_/onlinetext.html": "<p>Sorry!</p>",
            "Bo Kim_102_assignsubmission_file_work.zip": zipped({"lab3.py": "b"}),
            "Bo Kim_3_assignsubmission_file/lab3-1.py": "c",
        },
        {
            "Ann Lée": ("101", {"lab3.py": "a"}),
            "Bo Kim_102": ("102", {"lab3.py": "b"}),
            "Bo Kim_3": ("3", {"lab3-1.py": "c"}),
        },
    ),
    "Blackboard": (
        {
            BB.format("a_lee", "03") + ".txt": receipt("Ann Lee", "a_lee"),
            BB.format("a_lee", "03") + "_first.py": "early",
            BB.format("a_lee", "10") + ".txt": receipt("Ann Lee", "a_lee", [("é.py", "c3a9.py")]),
            "c3a9.py": "a",
            BB.format("b_kim", "04") + "_lab3.py": "b",
            BB.format("b_kim", "04") + "_notes.txt": "c",
        },
        {
            "Ann Lee": ("a_lee", {"é.py": "a"}),
            "b_kim": ("b_kim", {"lab3.py": "b", "notes.txt": "c"}),
        },
    ),
    "Brightspace": (
        {
            "101-55 - Ann Lee - Feb 10, 2026 105 PM/lab3.py": "a",
            "101-55 - Ann Lee - Feb 10, 2026 1205 PM/lab3.py": "noon",
            "101-55 - Ann Lee - Feb 9, 2026 1159 PM/lab3.py": "the day before",
            "101-55 - Ann Lee - Jan 30, 2026 905 AM/lab3.py": "the month before",
            "102-55 - Bo - Kim - 3 February 2026 1405 - Bo - lab3.py": "b",
            "102-55 - Bo - Kim - 3 February 2026 0905 - lab3.py": "morning",
            "index.html": "<html>",
        },
        {"Ann Lee": ("101", {"lab3.py": "a"}), "Bo - Kim": ("102", {"Bo - lab3.py": "b"})},
    ),
}


@pytest.mark.parametrize("form", ["zip", "tar", "tgz", "folder", "zip in a folder"])
@pytest.mark.parametrize("top", ["", "Lab 3/"])
@pytest.mark.parametrize("system", DOWNLOADS)
def test_a_download_is_split_by_student_however_it_is_packed(write, notes, system, top, form):
    files, expected = DOWNLOADS[system]
    files = {top + name: content for name, content in files.items()} | {".DS_Store": ""}
    if form == "folder":
        for name, content in files.items():
            write(f"class/{name}", content)
    elif form == "zip in a folder":
        write("class/download.zip", zipped(files))
    else:
        write(
            "class",
            zipped(files) if form == "zip" else tarred(files, "w:gz" if form == "tgz" else "w"),
        )
    download = read_class("class")
    assert (download.system, rows(download)) == (system, expected)
    assert (reviews(download), notes) == ({}, [])


@pytest.mark.parametrize("system", DOWNLOADS)
def test_a_stray_file_is_named_and_one_that_could_be_work_gets_a_row(read, notes, system):
    files, expected = DOWNLOADS[system]
    download = read(files | {"roster.csv": "", "emailed.py": "e"})
    assert (download.system, rows(download)) == (
        system,
        expected | {"emailed": (None, {"emailed.py": "e"})},
    )
    assert (list(reviews(download)), len(notes), "roster.csv" in notes[0]) == (["emailed"], 1, True)


def test_a_file_beside_a_downloads_folder_is_named(read, notes):
    download = read(["notes.txt", "Lab 3/leeann_101_9001_lab3.py"])
    assert (download.system, "notes.txt" in notes[0]) == ("Canvas", True)


def test_work_beside_a_downloads_zip_does_not_make_the_class_one_student(write):
    files, expected = DOWNLOADS["Canvas"]
    write("class/submissions.zip", zipped(files))
    write("class/solution.py", "s")
    assert list(rows(read_class("class"))) == [*expected, "solution"]
    write("class/section 2.zip", zipped(files))
    with pytest.raises(BoggleError, match="are each a download of a class"):
        read_class("class")


def test_a_students_own_file_that_fits_a_pattern_does_not_name_the_system(read):
    download = read(["ann/ann_101_9001_lab3.py", "bo/lab3.py"])
    assert (download.system, list(rows(download))) == (None, ["ann", "bo"])


@pytest.mark.parametrize(
    ("entry", "system", "name", "id_"),
    [
        ("leeann_7_12_lab3.py", "Canvas", "leeann", "7"),
        ("LATE_anon_aB3xZ_900001_lab3.py", "Canvas", "anon_aB3xZ", "anon_aB3xZ"),
        ("anon_12345_900001_lab3.py", "Canvas", "anon_12345", "anon_12345"),
        ("Participant_12_assignsubmission_file/lab3.py", "Moodle", "Participant", "12"),
        ("Lab 3_ann_attempt_2026-02-03-14-05-09_lab3.py", "Blackboard", "ann", "ann"),
        ("101-55 - Ann Lee - Feb 3, 2026 205 PM/lab3.py", "Brightspace", "Ann Lee", "101"),
        ("ann/lab3.py", None, "ann", None),
    ],
)
def test_a_class_may_have_one_student(read, entry, system, name, id_):
    download = read({entry: "a"})
    assert (download.system, rows(download)) == (system, {name: (id_, {"lab3.py": "a"})})


@pytest.mark.parametrize(
    "names",
    [
        "cs235_2026_101_ann cs235_2026_102_bob",
        "cs235_2026_101_ann cs235_2026_102_bob cs236_2025_103_cy",
        "cs235_1_101_lab3 cs235_1_102_lab3",
        "lab_3_1_ann lab_3_2_bob",
        "boggle_3_101_ann boggle_3_102_bob boggle_4_103_cy",
        "boggle_3_101_ann boggle_3_102_bob cy_4_103_lab3",
        "ann_2026_12_lab3",
        "ann_2026_12_lab3 bob_2026_12_lab3",
        "ann_10_12_lab3 bob_10_13_lab3",
        "ann_101_9001_lab3 bob cy",
        "cs_3_ann_2026-02-03-14-05-09_lab3 cs_3_bob_2026-02-03-14-05-09_lab3",
    ],
)
def test_names_that_only_fit_a_pattern_are_never_merged(read, names):
    download = read([f"{name}.py" for name in names.split()])
    expected = {name: (None, {f"{name}.py": f"{name}.py"}) for name in names.split()}
    assert (download.system, rows(download)) == (None, expected)


def test_one_odd_student_does_not_hide_that_a_class_is_from_canvas(read):
    names = (
        "li2_2026_9001_run.py li2_2026_9002_finder.py ann_5_9003_a.py bo_6_9004_b.py cy_7_9005_c.py"
    )
    assert list(rows(read(names.split()))) == ["ann", "bo", "cy", "li2"]


def test_a_courses_own_names_among_canvass_are_not_merged_unremarked(read):
    download = read(["ann_LATE_5_90_a.py", "cs235_2026_101_bo.py", "cs235_2026_102_cy.py"])
    assert "may be several students'" in reviews(download)["cs235"]


def test_anonymous_ids_that_differ_in_case_are_two_students(read):
    download = read(["anon_aB3xZ_1_lab3.py", "anon_Ab3xz_2_lab3.py"])
    assert sorted(rows(download)) == ["anon_Ab3xz", "anon_aB3xZ"]


def test_of_two_copies_of_a_file_the_later_upload_is_graded(read):
    download = read({"ann_1_999_lab3.cpp": "early", "ann_1_1000_lab3-1.cpp": "late"})
    assert rows(download) == {"ann": ("1", {"lab3.cpp": "late", "old-1/lab3.cpp": "early"})}
    assert "lab3-1.cpp, is graded" in reviews(download)["ann"]


def test_a_number_that_the_student_chose_is_kept(read):
    files = {"lab-3.cpp": '#include "grid-2.h"', "grid-2.h": "", "part-1.h": "", "part-2.h": ""}
    named = {f"ann_1_{at}_{name}": text for at, (name, text) in enumerate(files.items(), 100)}
    assert rows(read(named)) == {"ann": ("1", files)}


CODE = "import sys\nif 1 < 2:\n    print('a & b')\n"
TYPED = "<p>import sys</p>\n<p>if 1 &lt; 2:<br />&nbsp; &nbsp; <b>print</b>('a &amp; b')</p>"
PAGE = (
    "<!DOCTYPE html>\n<html>\n<head><title>Lab 3: Ann</title></head>\n"
    '<body>\n<h1>Lab 3: Ann</h1>\n<div style="width: 600px">\n  {}\n</div>\n</body>\n</html>'
)


@pytest.mark.parametrize(
    ("entry", "content"),
    [
        ("ann_101_text.html", PAGE.format(TYPED)),
        ("anon_aB3xZ_text.html", PAGE.format("<pre>" + CODE.replace("<", "&lt;") + "</pre>")),
        ("Ann_101_assignsubmission_onlinetext/onlinetext.html", TYPED),
        (BB.format("ann", "03") + ".txt", receipt("Ann", "ann", text=TYPED)),
        (BB.format("ann", "03") + ".txt", receipt("Ann", "ann", text=CODE)),
        ("101-55 - Ann - Feb 3, 2026 205 PM/text.html", TYPED),
    ],
)
def test_code_is_taken_out_of_a_text_entry(read, entry, content):
    (student,) = read({entry: content}).submissions
    assert (work(student), "text entry" in student.review) == ({"main.py": CODE}, True)


@pytest.mark.parametrize(
    ("files", "review"),
    [
        ({"ann_LATE_101_text.html": PAGE.format("<p>I was ill</p>")}, "no code was found"),
        ({"ann_101_link.html": "<html>"}, "web address"),
        ({BB.format("ann", "03") + ".txt": receipt("Ann", "ann")}, "with no files"),
        ({BB.format("ann", "03") + ".txt": receipt("A", "ann", [("a.py", "1")])}, "lists a.py"),
        ({"ann.rar": "Rar!"}, '"ann.rar" is an archive that could not'),
        ({"ann.zip": "Rar!"}, '"ann.zip" is an archive that could not'),
        ({"ann.zip": zipped({"a.7z": ""})}, '"a.7z" is an archive that could not'),
        ({"ann.zip": zipped({"a.py": ""}, zipfile.ZIP_BZIP2)}, "unusual compression"),
        ({"ann.tgz": tarred({"b.zip": zipped({"c.tar": ""})})}, '"c.tar" is an archive that'),
        ({f"ann/main{n}.zip": zipped({"a.py": n}) for n in "12"}, 'several copies of "a.py"'),
        (
            {BB.format("ann", day) + name: "" for day, name in [("03", "_a.py"), ("04", "_b.pdf")]},
            'lacks "a.py"',
        ),
        ({f"1-5 - Ann - {m} 2026 1405/a.py": "" for m in ("3 mei", "4 juni")}, "order of its"),
        (
            {
                "Ann_1_assignsubmission_onlinetext_a.html": TYPED,
                "Ann_1_assignsubmission_file_a.py": "",
            },
            "not the code",
        ),
    ],
)
def test_work_that_needs_a_person_has_one_row_and_says_why(read, files, review):
    (student,) = read(files).submissions
    assert review in student.review


def test_blackboard_in_another_language_is_known_by_its_receipts(read):
    start = "Lab 3_ann_poging_2026-02-03-14-05-09"
    download = read({f"{start}.txt": "Naam: Ann Lee (ann)\n", f"{start}_lab3.py": "a"})
    assert rows(download) == {"Ann Lee": ("ann", {"lab3.py": "a"})}


def test_a_receipt_cannot_claim_another_students_file(read):
    theirs = BB.format("bo", "03") + "_lab3.py"
    download = read(
        {BB.format("ann", "03") + ".txt": receipt("Ann", "ann", [("a.py", theirs)]), theirs: "b"}
    )
    assert rows(download)["bo"] == ("bo", {"lab3.py": "b"})
    assert "no files" in rows(download)["Ann"][1]


@pytest.mark.parametrize(
    ("names", "students"),
    [
        ("class/ann.py class/bo/lab3.py", "ann bo"),
        ("class/101.py class/102.py notes.txt", "101 102"),
        ("ann/main.cpp ann/trie.cpp ann/extra.h", "ann"),
    ],
)
def test_an_archives_only_folder_is_the_class_unless_it_is_one_program(read, names, students):
    assert list(rows(read(names.split()))) == students.split()


@pytest.mark.parametrize("form", [tarfile.GNU_FORMAT, tarfile.PAX_FORMAT, tarfile.USTAR_FORMAT])
@pytest.mark.parametrize(("name", "mode"), [("tar", "w"), ("tar.gz", "w:gz"), ("TGZ", "w")])
def test_a_students_tar_is_unpacked(write, name, mode, form):
    files = {"é" * 40 + "/" + "b" * 60 + ".py": "a" * 513, "main.py": ""}
    packed = tarred({f"./top/{path}": text for path, text in files.items()}, mode, form)
    student = one_submission(write(f"ann.{name}", packed))
    assert (student.name, work(student), student.review) == ("ann", files, None)


@pytest.mark.parametrize("kind", [tarfile.SYMTYPE, tarfile.LNKTYPE, tarfile.FIFOTYPE])
def test_a_link_in_a_classs_tar_earns_nothing(write, kind):
    files = {"ann.py": "a", "bo.py": (kind, "ann.py"), "cy/lab3.py": (kind, "ann.py")}
    download = read_class(write("class.tgz", tarred(files)))
    assert list(reviews(download)) == ["bo", "cy"]
    assert ["no files" in files for _, files in rows(download).values()] == [False, True, True]


def test_a_link_to_another_students_work_earns_nothing(write):
    write("class/ann/lab3.py", "a")
    write("class/di/notes.txt", "d")
    make_link("class/bo", "ann")
    make_link("class/cy.py", "ann/lab3.py")
    make_link("class/di/lab3.py", "../ann/lab3.py")
    link = zipfile.ZipInfo("lab3.py")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    write("class/ed.zip", zipped({link: "../ann/lab3.py"}))
    download = read_class("class")
    assert list(reviews(download)) == ["bo", "cy", "di", "ed"]
    assert [name for name, (_, files) in rows(download).items() if "lab3.py" in files] == ["ann"]


def header(name, size, kind=tarfile.REGTYPE):
    member = tarfile.TarInfo(name)
    member.size, member.type = size, kind
    return gzip.compress(member.tobuf(tarfile.GNU_FORMAT))


BAD_TARS = {
    "a vast file": (header("a.py", 2**40), "limit of 1 MB"),
    "a vast file that is skipped": (header(".git/a", 2**40), "limit of 1 MB"),
    "a vast name": (header("a", 2**40, tarfile.GNUTYPE_LONGNAME), "broken tar"),
    "endless headers": (header("a", 0, tarfile.XHDTYPE) * 3000, "limit of 1 MB"),
    "many links": (tarred({str(n): (tarfile.SYMTYPE, "a") for n in range(51)}), "of 50 files"),
    "many tars": (tarred({f"{n}.tgz": tarred({".a": " " * 2**19}) for n in "123"}), "of 1 MB"),
    "cut short": (tarred({"a.py": "a" * 600}, "w")[:1000], "broken tar"),
    "climbs": (tarred({"../a.py": ""}), "a path outside itself"),
    "rooted": (tarred({"/a.py": ""}), "a path outside itself"),
    "deep": (tarred({"a/" * 60 + "a.py": ""}), "over 50 deep"),
    "null": (tarred({"é\0.py": ""}), "cannot be copied"),
    "clash": (tarred({"a": "", "a/a.py": ""}), "cannot be copied"),
}


@pytest.mark.parametrize("fault", BAD_TARS)
def test_a_bad_tar_is_the_students_fault(write, monkeypatch, fault):
    monkeypatch.setattr(submissions, "MAX_BYTES", 2**20)
    monkeypatch.setattr(submissions, "MAX_FILES", 50)
    content, reason = BAD_TARS[fault]
    assert reason in work(one_submission(write("ann.tar.gz", content)))


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (header("ann.py", 2**40), "more than the limit of 2,000 MB"),
        (tarred({"ann.py": "", "bo.py": ""}, "w")[:512], "nor a whole zip or tar"),
        (tarred({}), "has no submissions"),
    ],
    ids=["vast", "cut short", "empty"],
)
def test_a_bad_tar_of_a_class_is_refused(write, content, reason):
    with pytest.raises(BoggleError, match=reason):
        read_class(write("class.tgz", content))


@pytest.mark.parametrize("method", ["open", "write_bytes"])
@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EACCES, errno.EMFILE])
def test_this_machines_fault_is_not_the_students(write, monkeypatch, method, code):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    student = one_submission(write("ann.py", "a"))
    with monkeypatch.context() as patch:
        patch.setattr(Path, method, fail)
        with pytest.raises(OSError, match=os.strerror(code)):
            work(student)


def test_a_folder_that_we_may_not_list_is_not_the_students_fault(write, monkeypatch):
    def scandir(path, real=os.scandir):
        if Path(path).name == "ann":
            raise PermissionError(errno.EACCES, "Permission denied")
        return real(path)

    write("class/ann/lab3.py", "a")
    write("class/bo.py", "b")
    with monkeypatch.context() as patch:
        patch.setattr(os, "scandir", scandir)
        ann, bo = read_class("class").submissions
    assert work(bo) == {"bo.py": "b"}
    with pytest.raises(PermissionError):
        work(ann)


def test_damage_to_the_classs_zip_is_not_the_students_fault(write):
    whole = zipped({"ann.py": "right", "bo.py": "b"}, zipfile.ZIP_STORED)
    ann, _ = read_class(write("class.zip", whole.replace(b"right", b"wrong"))).submissions
    with pytest.raises(OSError, match="the class's archive is damaged"):
        work(ann)


def test_long_names_and_broken_pages_are_read_in_linear_time(read):
    """Any of these would take minutes in quadratic time."""
    names = [unit * (60_000 // len(unit)) for unit in ("1_", "1", "a_", "lab", "1-1 - ", "_a")]
    assert len(read([f"top/{name}" for name in names]).submissions) == len(names)
    pages = [unit * 150_000 for unit in ("<", "<a ", "<br", "&#1", " ", "\n", "int ", "import a")]
    files = {f"s_{n}_text.html": page for n, page in enumerate([*pages, "&#" + "1" * 9999], 1)}
    assert len(read(files).submissions) == len(files)


def unpacked():
    return {name: text for name, text in texts("out").items() if not name.startswith(".")}


def test_each_student_gets_a_flat_folder_of_source_and_a_bad_one_gets_a_note(write, notes):
    inner = {"p/lab3.cpp": "a", "p/old/lab3.cpp": "b", "p/inc/a.h": "c", "p/report.pdf": ""}
    write("class/ann_1_11_work.zip", zipped(inner))
    write("class/bo_2_12_lab3.zip", "broken")
    write("class/cy_3_13_essay.pdf", "")
    write("class/di_4_14_lab3-1.py", "# é", "utf-16")
    assert unpack_class("class", "out") == 2
    assert unpacked() == {
        "ann/lab3.cpp": "a",
        "ann/lab3-2.cpp": "b",
        "ann/a.h": "c",
        "di/lab3.py": "# é",
    }
    assert notes == [
        'bo is not unpacked: "lab3.zip" is a broken zip',
        "cy is not unpacked: it has no C++, Java or Python files",
    ]


def test_unpacking_again_replaces_the_earlier_run(write):
    unpack_class(write("first.zip", zipped({"ann.py": "a", "Zoë/x.py": "z"})), "out")
    write("out/ann/.DS_Store", "")
    assert unpack_class(write("second.zip", zipped({"ann/b.py": "b", "bo.py": "c"})), "out") == 2
    assert (unpacked(), Path("out/Zoë").exists()) == ({"ann/b.py": "b", "bo/bo.py": "c"}, False)


@pytest.mark.parametrize("mine", ["notes.txt", "base/lab3.py", "ann/ann.py", "ann/comments.txt"])
def test_unpacking_changes_nothing_in_a_folder_with_a_teachers_file(write, mine):
    write("class/ann.py", "a")
    unpack_class("class", "out")
    write(f"out/{mine}", "mine")
    before = texts("out")
    with pytest.raises(BoggleError, match="was not unpacked here, or has changed"):
        unpack_class("class", "out")
    assert texts("out") == before


@pytest.mark.parametrize(
    ("folder", "cause"),
    [
        ("class", "among the"),
        ("class/a/b", "among the"),
        (".", "was not unpacked"),
        ("f", "a file"),
    ],
)
def test_unpacking_refuses_a_folder_that_is_in_use(write, folder, cause):
    write("class/ann.py", "a")
    write("f", "")
    with pytest.raises(BoggleError, match=cause):
        unpack_class("class", folder)
    assert texts(".") == {"class/ann.py": "a", "f": ""}


@pytest.mark.parametrize(
    "names",
    [
        ["fall_26_1001_ann.py", "fall_26_1002_bob.py", "spring_27_1003_cy.py"],
        ["lab3/lab3_1001.py", "lab3/lab3_1002.py", "lab3/lab3_1003.py"],
        ["ann.py", "bo.py", "cy.pdf", "README.md", "roster.csv"],
    ],
)
def test_a_plain_class_has_a_row_for_each_student_and_none_for_the_teachers_files(write, names):
    download = read_class(write("class.zip", zipped(dict.fromkeys(names, "pass"))))
    assert (download.system, len(download.submissions)) == (None, 3)
