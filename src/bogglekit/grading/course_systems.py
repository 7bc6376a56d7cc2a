"""Tells which course system a class's download is from, and whose each of its entries is.

An entry is a file or a folder at the top of the download. A system names them like this:

    Canvas       leeann_LATE_101_9001_lab3.py, anon_aB3xZ_9001_lab3.py, leeann_101_text.html
    Moodle       Ann Lee_101_assignsubmission_file/, or with _lab3.py in place of the slash
    Blackboard   Lab 3_ann_attempt_2026-02-03-14-05-09_lab3.py, and a receipt that ends -09.txt
    Brightspace  101-55 - Ann Lee - Feb 3, 2026 205 PM/, or with " - lab3.py" in place of the slash
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import takewhile
from typing import NamedTuple

from bogglekit.grading.archives import File, split_extension
from bogglekit.grading.work_files import is_document, is_source, text_of_page, unusual_stems
from bogglekit.support.limits import MEGABYTE

Entries = Mapping[str, list[File]]  # the files of each entry, whose name is their first part

_CANVAS = (
    r"(?s)(?:(?:LATE_)?(?P<anonymous>anon_[A-Za-z0-9]{5,})"
    r"|(?P<name>[^\s.A-Z]*?)_(?:(?P<late>LATE|late)_)?(?P<id>[1-9][0-9]*))"
    r"_(?:(?P<upload>[1-9][0-9]{0,19})_(?P<file>.+)|(?P<page>text|link)\.html)"
)
_UUID = r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
# Words that a course puts before a number, and that are nobody's name.
_LABELS = "lab|hw|homework|assignment|project|part|step|task|problem|week|sec|section|class|cs|pa"
_LABELS += "|spring|summer|fall|autumn|winter|term|sem|semester"
_MOODLE = r"(?s)(?P<name>.+?)(?:_(?P<id>[0-9]+))?_assignsubmission_(?P<box>[a-z]+)_?(?P<file>.*)"
_BLACKBOARD = (
    r"(?s)(?P<owner>.+?)_(?P<word>[^\W\d_]+)_(?P<time>[0-9]{4}(?:-[0-9]{2}){5})"
    r"(?:\.txt|_(?P<file>.+))"
)
_BRIGHTSPACE = r"(?s)(?P<id>[0-9]+)-(?P<folder>[0-9]+) - (?P<rest>.+)"
_MONTHS = "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"


class Student(NamedTuple):
    name: str
    id: str | None
    assignment: str = ""  # one student's work for two assignments is never mixed


class Upload(NamedTuple):
    """What one entry is."""

    student: Student
    name: str  # that the student gave it, or "" for a folder that the system made
    attempt: str = ""  # the time as it is written, where the download has every attempt
    time: tuple[int, ...] = ()  # of the attempt, if it can be read
    text: str | None = None  # that was typed in, if the entry is no file of the student's
    review: str | None = None


def identify(entries: Entries) -> tuple[str | None, dict[str, Upload]]:
    """Return the system, and what each entry that it named is, or else None and no entries.

    The system must account for at least half of the entries that could be work.
    """
    found = {system: read(entries) for system, read in _SYSTEMS.items()}
    system = max(found, key=lambda each: len(found[each]))
    uploads = found[system]
    strays = sum(name not in uploads and holds_work(files) for name, files in entries.items())
    return (system, uploads) if uploads and len(uploads) >= strays else (None, {})


def holds_work(entry: list[File]) -> bool:
    """Return whether an entry is anything but a document, such as a roster."""
    return any(len(f.parts) > 1 or f.open is None or not is_document(f.parts[0]) for f in entry)


def fits_canvas(entry: str) -> bool:
    return re.fullmatch(_CANVAS, entry) is not None


def _matches(pattern: str, entries: Iterable[str]) -> Iterator[re.Match[str]]:
    return filter(None, (re.fullmatch(pattern, entry) for entry in entries))


def _text(file: File) -> str:
    return file.start(MEGABYTE).decode("utf-8-sig", "replace").replace("\r\n", "\n")


def _canvas(entries: Entries) -> dict[str, Upload]:
    students: dict[Student, list[re.Match[str]]] = defaultdict(list)
    for match in _matches(_CANVAS, entries):
        number = match["anonymous"] or match["id"]
        students[Student(match["name"] or number, number)].append(match)
    if not students or not _is_canvas(students):
        return {}
    uploads: dict[str, Upload] = {}
    for student, matches in students.items():
        files = [match for match in matches if match["file"]]
        uploads |= _canvas_files(student, files, entries)
        if len(files) > 1 and files[0]["id"] and _is_label(files, is_only_name=False):
            review = "its files share a name and an id, but may be several students'"
            uploads[files[0][0]] = uploads[files[0][0]]._replace(review=review)
        for match in (match for match in matches if match["page"]):
            if match["page"] == "link":
                review = "it is a web address, which was not opened"
                uploads[match[0]] = Upload(student, "", text="", review=review)
            else:
                text = text_of_page(_text(entries[match[0]][0]))
                uploads[match[0]] = Upload(student, "", text=text)
    return uploads


def _is_canvas(students: Mapping[Student, list[re.Match[str]]]) -> bool:
    """Return whether the names are Canvas's. A course's own, with two numbers, fit its pattern."""
    matches = [match for each in students.values() for match in each]
    if any(m["anonymous"] or m["page"] or m["late"] == "LATE" for m in matches):
        return True
    # Canvas gives no id to two students, and no upload's number to two students' files.
    owners = {(match["upload"], match["id"]) for match in matches}
    if len({s.id for s in students}) < len(students) or len(dict(owners)) < len(owners):
        return False
    is_one_name = len({student.name for student in students}) == 1
    doubtful = sum(len(each) for each in students.values() if _is_label(each, is_one_name))
    return 2 * doubtful < len(matches)


def _is_label(matches: list[re.Match[str]], is_only_name: bool) -> bool:
    """Return whether what would be one student's name and id is as likely a course and a year."""
    name, number = matches[0]["name"], matches[0]["id"]
    is_year = re.fullmatch(r"20\d\d", number) is not None
    is_date = is_year and all(len(match["upload"]) < 3 for match in matches)
    if is_date or re.fullmatch(_LABELS, name) or not unusual_stems([name]):
        return True
    is_course = re.search(r"\d", name) is not None and not name.startswith(("group", "team"))
    if is_course and (is_year or (is_only_name and len(matches) > 1)):
        return True
    files = [match["file"] for match in matches]  # of which Canvas would rename any repeat
    are_people = len(set(files)) < len(files) or len(unusual_stems(map(_first_name, files))) > 1
    return are_people and (is_only_name or is_course or is_year)


def _first_name(name: str) -> str:
    """Return a name without the number or UUID that Canvas adds when it is handed in again."""
    stem, extension = split_extension(re.sub(r"\.tar-\d+\.gz$", ".tar.gz", name))
    if match := re.fullmatch(rf"(?s)(.+)-{_UUID}", stem):
        return match[1] + extension
    bare, _, number = stem.rpartition("-")
    is_label = re.search(rf"(?i)(?<![a-z])(?:{_LABELS})$", bare)  # as in lab-3.cpp
    is_added = bare and re.fullmatch(r"[1-9]\d?", number) and not is_label
    return (bare if is_added else stem) + extension


def _canvas_files(
    student: Student, matches: list[re.Match[str]], entries: Entries
) -> Iterator[tuple[str, Upload]]:
    """Yield each file under its first name. Of two with one name, the earlier goes in `old/`."""
    names = {match[0]: _first_name(match["file"]) for match in matches}
    if any(names[match[0]] != match["file"] for match in matches):
        used = {name for m in matches for name in _names_used(m["file"], entries[m[0]][0])}
        names |= {match[0]: match["file"] for match in matches if match["file"] in used}
    latest: dict[str, str] = {}
    copies: Counter[str] = Counter()
    for match in sorted(matches, key=lambda match: -int(match["upload"])):
        name, review = names[match[0]], None
        if copies[name]:
            review = f"it has several copies of {name}, and the last, {latest[name]}, is graded"
            yield match[0], Upload(student, f"old-{copies[name]}/{name}", review=review)
        else:
            latest[name] = match["file"]
            yield match[0], Upload(student, name)
        copies[name] += 1


def _names_used(name: str, file: File) -> list[str]:
    """Return the names of the files that a source file includes, or that a makefile may name."""
    if name.lower().startswith(("makefile", "cmakelists")):
        return re.findall(r"[\w.+-]+", _text(file))
    return re.findall(r'include *"([^"\n]*)"', _text(file)) if is_source(name) else []


def _moodle(entries: Entries) -> dict[str, Upload]:
    uploads = {}
    for match in _matches(_MOODLE, entries):
        upload = Upload(Student(match["name"], match["id"]), match["file"])
        if match["box"] == "onlinetext":
            pages = (f for f in entries[match[0]] if f.parts[-1].endswith(".html"))
            upload = upload._replace(text="".join(text_of_page(_text(f)) for f in pages))
        uploads[match[0]] = upload
    return uploads


class _Receipt(NamedTuple):
    name: str
    username: str
    text: str
    files: dict[str, str]  # the student's name for each entry


def _receipt(file: File) -> _Receipt:
    """Read Blackboard's record of an attempt. Only its first line is read in other languages."""
    whole = _text(file)
    name, _, username = whole.partition("\n")[0].partition(":")[2].strip().rpartition(" (")
    typed = whole.partition("\nSubmission Field:\n")[2].rpartition("\nComments:\n")[0].strip()
    if typed.startswith("There is no student submission text"):
        typed = ""
    # The list comes last, so what the student typed cannot add to it.
    listing = whole.rpartition("\nFiles:\n")[2] if "\nFiles:\n" in whole else ""
    pairs = re.findall(r"(?m)^\tOriginal filename: (.+)\n\tFilename: (.+)", listing)
    text = text_of_page(typed) if typed.startswith("<") else typed
    return _Receipt(name, username.removesuffix(")"), text, {new: old for old, new in pairs})


def _blackboard(entries: Entries) -> dict[str, Upload]:
    matches = [match for match in _matches(_BLACKBOARD, entries) if "_" in match["owner"]]
    receipts = {m[0]: _receipt(entries[m[0]][0]) for m in matches if not m["file"]}
    known = {
        match["owner"]: receipt
        for match in matches
        if (receipt := receipts.get(match[0])) and match["owner"].endswith("_" + receipt.username)
    }
    # Other languages have another word for "attempt", which only a receipt can vouch for.
    words = {"attempt", *(m["word"] for m in matches if not m["file"] and m["owner"] in known)}
    matches = [match for match in matches if match["word"] in words]
    # A title and a username may both hold underscores. Without a receipt, the title is what the
    # others' receipts leave, or else what all the names start with.
    titles = [owner.removesuffix(receipt.username) for owner, receipt in known.items()]
    shared = _shared_title(titles or [match["owner"] for match in matches])
    uploads = {}
    for match in matches:
        owner = match["owner"]
        if owner in known:
            name, username = known[owner].name, known[owner].username
        elif shared and owner.startswith(shared):
            name = username = owner.removeprefix(shared)
        else:
            name = username = owner.rpartition("_")[2]
        student = Student(name or username or owner, username, owner.removesuffix(username))
        time = tuple(map(int, match["time"].split("-")))
        uploads[match[0]] = Upload(student, match["file"] or "", match["time"], time)
    for entry in sorted(receipts.keys() & uploads.keys()):
        attempt, receipt = uploads[entry], receipts[entry]
        uploads[entry] = attempt._replace(text=receipt.text)
        for stored, original in receipt.files.items():
            if stored not in entries:
                review = f"its receipt lists {original}, which is not in the download"
                uploads[entry] = uploads[entry]._replace(review=review)
            elif stored not in receipts and uploads.get(stored, attempt).student == attempt.student:
                # Blackboard escapes some names, and replaces others whole.
                name = re.split(r"[/\\]", original)[-1]
                uploads[stored] = uploads.get(stored, attempt)._replace(name=name)
    return uploads


def _shared_title(names: list[str]) -> str:
    """Return the longest start of all the names that ends with an underscore."""
    columns = zip(*(name.split("_")[:-1] for name in names), strict=False)
    return "".join(f"{same[0]}_" for same in takewhile(lambda c: len(set(c)) == 1, columns))


def _brightspace(entries: Entries) -> dict[str, Upload]:
    uploads = {}
    for match in _matches(_BRIGHTSPACE, entries):
        fields = match["rest"].split(" - ")  # which a name, or a file's, may hold too
        dates = (at for at, field in enumerate(fields) if at and re.search(r"\b20\d\d\b", field))
        if (at := next(dates, None)) is None:
            continue
        student = Student(" - ".join(fields[:at]), match["id"], match["folder"])
        upload = Upload(student, " - ".join(fields[at + 1 :]), fields[at], _time(fields[at]))
        files = [file for file in entries[match[0]] if file.kind != "folder"]
        if len(files) == 1 and files[0].open and files[0].parts[-1].endswith(".html"):
            upload = upload._replace(text=text_of_page(_text(files[0])))
        elif not upload.name and files and len(files[0].parts) == 1 and files[0].open:
            continue  # a file, whose name Brightspace would have put after the date
        uploads[match[0]] = upload
    return uploads


def _time(date: str) -> tuple[int, ...]:
    """Return `Feb 3, 2026 205 PM` or `3 February 2026 1405` as numbers, and another form as ()."""
    match = re.fullmatch(
        r"(?:([a-z]+)\.? (\d\d?)|(\d\d?) ([a-z]+)\.?),? (\d{4}),? (\d\d?)[:_.]?(\d\d)"
        r"(?:\s?([ap])\.?m\.?)?",
        date.lower(),
    )
    if match is None or (month := (match[1] or match[4])[:3]) not in _MONTHS:
        return ()
    hour = int(match[6]) if match[8] is None else int(match[6]) % 12 + 12 * (match[8] == "p")
    return int(match[5]), _MONTHS.index(month), int(match[2] or match[3]), hour, int(match[7])


# Canvas comes last, since it loses a tie: a student's own name for a file may fit its pattern.
_SYSTEMS: dict[str, Callable[[Entries], dict[str, Upload]]] = {
    "Moodle": _moodle,
    "Blackboard": _blackboard,
    "Brightspace": _brightspace,
    "Canvas": _canvas,
}
