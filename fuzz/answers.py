"""Fuzzes the readers of typed words and tables, of answers to grade, and of programs' output."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from bogglekit import BoggleError, Rules, grade
from bogglekit.formats.spelling_lists import read_spelling_list
from bogglekit.formats.typed_words import read_typed_words
from bogglekit.formats.whitespace import normalize
from bogglekit.grading.cases import Case, ScoreCase
from bogglekit.grading.processes import RunResult, describe_crash
from bogglekit.grading.trials import BOARD_AND_WORDS, SCORE, WORDS, Task
from fuzz.contract import check_message
from fuzz.inputs import written

CASE = Case("ours", "boot\nbot\nroot\n", "B O\nO T\n")
TASKS = (
    (Task(BOARD_AND_WORDS, Rules()), CASE),
    (Task(WORDS, Rules()), CASE),
    (Task(SCORE, Rules()), ScoreCase.of("ours", CASE.dictionary, [CASE.rows, CASE.rows])),
)


def seeds() -> Iterator[bytes]:
    yield b"b o\no t\n\nboot\n"
    yield b"Solving\nB O \nt o\nROOT\nboot\nboot\n"
    yield b"1\n-2\n"
    yield b"1\n# changed the lexicon\n0\n"
    yield b"b\xc2\xa0o\r\no t\r\r\n\n\x1b[1mboot\x1b[0m\0\xff\n"
    yield "Board:\n[b, o]\n[o, t]\nWords found: boot\n1 word\n".encode("utf-16")
    yield b'Traceback\n  File "/a/lab3.py", line 3\nKeyError: 1\n\tat Lab3.main(Lab3.java:7)\n'
    yield b"Name: Ada\n1. boot (1 pt), root; ice cream\nLong ones: robot 2 # best\nTotal: 3\n"
    yield b"Week 2 spellings\n1. boot - a shoe, tall\nroot: of a tree\nbot (a robot)\n"
    yield b"Words\nboot 1\ntotal 2\nscore 3\n"
    yield b'sep=;\nRound one\nWord;Points;Notes\nboot;1;"a; b"\nroot;1;\nTotal;2;\n'
    yield b"```\nFound | Worth\nboot | 1\nroot | 1\n```\n"


def check(data: bytes, folder: Path) -> None:
    printed = data.decode(errors="replace")
    check_message(describe_crash(1, printed, printed)[0])
    text = normalize(printed)
    for phrases in False, True:
        for word in read_typed_words(text, "the list", phrases=phrases):
            assert any(map(str.isalpha, word)), ascii(word)
            assert phrases or word.split() == [word], ascii(word)
    with suppress(BoggleError):
        for word in read_spelling_list(text, "the list"):
            assert any(map(str.isalpha, word)), ascii(word)
    task, case = TASKS[len(data) % len(TASKS)]
    trial = task.judge(case, RunResult("finished", "", 0), written(folder / "output.txt", data))
    check_message(trial.summary)
    graded = grade(CASE.rows, data, CASE.words, lab3=True)
    if task.output == BOARD_AND_WORDS:
        assert graded.passed == (trial.outcome == "passed")
    for fault in (*graded.faults, *grade(CASE.rows, data, CASE.words).faults):
        check_message(fault.message)
