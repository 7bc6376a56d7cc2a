"""An assignment: what a program must do, its limits and its cases. See docs/teachers.md."""

import json
import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from bogglekit import data
from bogglekit.board import Board
from bogglekit.course.lab3 import read_square
from bogglekit.errors import BoggleError
from bogglekit.formats.files import FilePath, Source, is_dawg
from bogglekit.formats.settings import VERSION, check_keys, locate, named_settings
from bogglekit.formats.text import TextReader
from bogglekit.grading.cases import Case, ScoreCase, lab3_cases, score_cases
from bogglekit.grading.output_files import write_case, write_file
from bogglekit.grading.trials import BOARD_AND_WORDS, SCORE, WORDS, Task
from bogglekit.grading.usage import Limits
from bogglekit.lexicon import Lexicon
from bogglekit.rules import DEFAULT_RULES, Rules
from bogglekit.support import limits
from bogglekit.support.deadline import Deadline
from bogglekit.support.limits import check_whole
from bogglekit.support.messages import choose_from, listed, quoted

DEFAULT = "lab3"
MAX_NUMBER = 10**6  # of a weight or a limit

_FORMAT_CREDIT = 0.75
_EXPORTED = "# Written by boggle grade, which may replace it."
_KEYS = "name", "kind", "output", "rules", "seed", "generated", "format_credit", "limits", "cases"
_CASE_KEYS = "name", "weight", "hidden", "dictionary", "board", "expected"
_OUTPUTS_BY_KIND = {"lab3": (BOARD_AND_WORDS, WORDS), "score-board": (SCORE,)}


class WeightedCase(NamedTuple):
    case: Case
    weight: float = 1
    hidden: bool = False  # from a student's feedback
    is_generated: bool = False


@dataclass(frozen=True)
class Assignment:
    """What a student's program must do, and the cases that grade it. `load` makes one."""

    name: str
    task: Task
    limits: Limits
    cases: tuple[WeightedCase, ...]
    files: tuple[Path, ...]  # that it was read from
    rules_file: str  # a bundled name, or a path
    format_credit: float = _FORMAT_CREDIT  # of a case, for the right words in a wrong format

    @staticmethod
    def load(source: FilePath = DEFAULT, *, seed: int | None = None) -> "Assignment":
        """Return a built-in assignment, or that of a TOML file. A seed replaces the file's."""
        path = Path(locate("assignments", source).path or "")
        with named_settings("assignments", source, _KEYS) as table:
            files = _Files(path)
            rules_file = files.bundled_or_beside("rules", table.get("rules", DEFAULT_RULES))
            task = Task(_output(table), Rules.load(rules_file))
            if not task.rules.scores_by_length:
                raise BoggleError("the rules must score by length")
            cases = _cases(table, task, files, table.get("seed", 0) if seed is None else seed)
            name, run_limits = str(table["name"]), _limits(table.get("limits", {}))
            credit = table.get("format_credit", _FORMAT_CREDIT)
            if type(credit) not in (int, float) or not 0 <= credit <= 1:
                raise BoggleError("format_credit must be a number from 0 to 1")
            return Assignment(name, task, run_limits, cases, (*files.read,), rules_file, credit)

    def with_cpu_seconds(self, seconds: float | None) -> "Assignment":
        """Return the assignment with another limit for each run, unless that is None."""
        if seconds is None:
            return self
        seconds = min(Deadline(seconds).seconds, MAX_NUMBER)
        return replace(self, limits=self.limits._replace(cpu_seconds=seconds))

    @property
    def out_of(self) -> float:
        return round(sum(each.weight for each in self.cases), 6)

    def export_cases(self, folder: FilePath) -> int:
        """Write the cases that are not hidden, with their right answers, and return how many.

        The folder also gets an `assignment.toml`, with which students can grade their own work.
        """
        _check_replaceable(Path(folder, "assignment.toml"))
        shown = [each for each in self.cases if not each.hidden]
        names = [
            f"{number:02}-" + "-".join(re.findall(r"\w+", each.case.name))[:40]
            for number, each in enumerate(shown, 1)
        ]
        write_cases(self, Path(folder), zip(names, shown, strict=True))
        return len(shown)


AssignmentLike = Assignment | FilePath


def as_assignment(assignment: AssignmentLike) -> Assignment:
    return assignment if isinstance(assignment, Assignment) else Assignment.load(assignment)


def write_cases(
    assignment: Assignment, folder: Path, cases: Iterable[tuple[str, WeightedCase]]
) -> None:
    """Write each case in the inner folder that it is paired with, and an assignment of them."""
    rules = assignment.rules_file
    if rules not in data.names("rules"):
        write_file(folder / "rules.toml", Source.file(rules).read(limits.SETTINGS_BYTES, "rules"))
        rules = "rules.toml"
    kind = "score-board" if assignment.task.output == SCORE else "lab3"
    head = {
        "version": VERSION,
        "name": assignment.name,
        "kind": kind,
        "output": assignment.task.output,
        "format_credit": assignment.format_credit,
    }
    lines = [_EXPORTED, *_toml_lines(head | {"rules": rules, "generated": False}), "", "[limits]"]
    lines += _toml_lines(assignment.limits._asdict())
    for inner, (case, weight, *_) in cases:
        write_case(folder / inner, case, assignment.task)
        files = {name: f"{inner}/{name}.txt" for name in ("dictionary", "board", "expected")}
        lines += ["", "[[cases]]", *_toml_lines({"name": case.name, "weight": weight} | files)]
    write_file(folder / "assignment.toml", "".join(line + "\n" for line in lines).encode())


def _check_replaceable(path: Path) -> None:
    """Raise `BoggleError` if an assignment is there that a teacher wrote."""
    if path.is_file():
        text = Source.file(path).read(limits.SETTINGS_BYTES, "an assignment")
        if not text.startswith(_EXPORTED.encode()):
            raise BoggleError(f"{path} would be lost: export the cases to another folder")


def _toml_lines(table: dict[str, Any]) -> list[str]:
    return [f"{key} = {json.dumps(value, ensure_ascii=False)}" for key, value in table.items()]


class _Files:
    """Finds the files that an assignment names, which are relative to its own."""

    def __init__(self, assignment: Path) -> None:
        self.read = [assignment]

    def beside(self, key: str, name: object) -> Source:
        if not isinstance(name, str):
            raise BoggleError(f"{key} must be the name of a file")
        self.read.append(self.read[0].parent / name)
        return Source.file(self.read[-1])

    def bundled_or_beside(self, kind: str, name: Any) -> str:
        return name if name in data.names(kind) else self.beside(kind, name).path or ""

    def text(self, key: str, name: object) -> str:
        return TextReader().read(self.beside(key, name), limits.BOARD_BYTES, "a case")


def _output(table: dict[str, Any]) -> str:
    kind = table.get("kind")
    if not isinstance(kind, str) or kind not in _OUTPUTS_BY_KIND:
        raise BoggleError(f"kind must be {listed(list(_OUTPUTS_BY_KIND), 'or')}")
    outputs = _OUTPUTS_BY_KIND[kind]
    if (output := table.get("output", outputs[0])) not in outputs:
        raise BoggleError(f"the output of {kind} must be {listed(list(outputs), 'or')}")
    return str(output)


def _checked_table(what: str, table: object, keys: Collection[str]) -> dict[str, Any]:
    if not isinstance(table, dict):
        raise BoggleError(f"{what} must be a table")
    check_keys(what, table, keys)
    return table


def _check_number(key: str, value: object, *, may_be_0: bool = False) -> None:
    is_number = isinstance(value, int | float) and not isinstance(value, bool)
    if not (is_number and (0 < value <= MAX_NUMBER or (may_be_0 and value == 0))):  # type: ignore[operator]
        least = "from 0" if may_be_0 else "above 0,"
        raise BoggleError(f"{key} must be a number {least} up to {MAX_NUMBER:,}")


def _limits(table: object) -> Limits:
    checked = _checked_table("limits", table, Limits._fields)
    for key, value in checked.items():
        _check_number(key, value)
    if "processes" in checked:
        check_whole("processes", checked["processes"], 1, MAX_NUMBER)
    return Limits(**checked)


def _cases(table: dict[str, Any], task: Task, files: _Files, seed: int) -> tuple[WeightedCase, ...]:
    """Return the generated cases, as the file's entries change them, and then its own."""
    check_whole("the seed", seed, 0, 2**64 - 1)
    entries, keeps_generated = table.get("cases", []), table.get("generated", True)
    if not isinstance(entries, list) or not isinstance(keeps_generated, bool):
        raise BoggleError("cases must be [[cases]] tables, and generated true or false")
    entries = [_checked_table(f"case {n}", each, _CASE_KEYS) for n, each in enumerate(entries, 1)]
    generated: dict[str, Case] = {}
    if keeps_generated or not all("board" in entry for entry in entries):
        generated = {c.name: c for c in (score_cases if task.output == SCORE else lab3_cases)(seed)}
    kept = generated if keeps_generated else {}
    cases = {name: WeightedCase(case, is_generated=True) for name, case in kept.items()}
    named: set[str] = set()
    for number, entry in enumerate(entries, 1):
        name = str(entry.get("name", f"case {number}"))
        if name in named:
            raise BoggleError(f"two cases are named {quoted(name)}")
        named.add(name)
        if entry.keys() & {"board", "dictionary", "expected"}:
            case = _own_case(name, entry, task, files)
        elif (case := generated.get(name)) is None:  # type: ignore[assignment]
            choices = choose_from(name, list(generated))
            raise BoggleError(f"the case {quoted(name)} has no board, and is not one of {choices}")
        weight, hidden = entry.get("weight", 1), entry.get("hidden", False)
        _check_number(f"the weight of {quoted(name)}", weight, may_be_0=True)
        if not isinstance(hidden, bool):
            raise BoggleError(f"hidden must be true or false in {quoted(name)}")
        cases[name] = WeightedCase(case, weight, hidden, case is generated.get(name))
    if not any(each.weight for each in cases.values()):
        raise BoggleError("no case has any weight")
    return tuple(each for each in cases.values() if each.weight)


def _own_case(name: str, entry: dict[str, Any], task: Task, files: _Files) -> Case:
    """Return a course's own case. A `lab3` program gets its files laid out as they are."""
    if missing := next((key for key in ("dictionary", "board") if key not in entry), None):
        raise BoggleError(f"the case {quoted(name)} has no {missing}")
    words = files.bundled_or_beside("words", entry["dictionary"])
    raw = locate("words", words).read(limits.LIST_BYTES, "a word list")
    if task.output == SCORE or is_dawg(raw):
        dictionary = "".join(word + "\n" for word in Lexicon.load(words))
    else:
        dictionary = TextReader().decode(raw, words).removeprefix("\ufeff").replace("\r\n", "\n")
    board = files.text("board", entry["board"])
    if task.output == SCORE:
        blocks = board.strip().split("\n\n")  # each is a call, unless they are the rows of one
        texts = blocks if all("\n" in block for block in blocks) else [board]
        boards = [list(map(list, Board.parse(text, name=entry["board"]).rows)) for text in texts]
        if any(len(tile) > 1 or not tile.isascii() for tile in chain(*chain(*boards))):
            raise BoggleError(f"{entry['board']} has a tile that does not fit in a char")
        case: Case = ScoreCase.of(name, dictionary, boards)
    else:
        read_square(board, entry["board"])
        case = Case(name, dictionary, board)
    if (
        "expected" in entry
        and files.text("expected", entry["expected"]).split() != task.expected(case).split()
    ):
        raise BoggleError(
            f"{entry['expected']} is not the right answer for the case {quoted(name)}"
        )
    return case
