import gzip
import os
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from bogglekit import BoggleError, Lexicon
from bogglekit.formats.files import Source
from bogglekit.formats.hunspell import expand

AFF = """SET ISO8859-1
NEEDAFFIX N
FORBIDDENWORD F
ONLYINCOMPOUND C
PFX U Y 1
PFX U 0 un .
PFX R N 1
PFX R 0 re .
SFX S Y 2
SFX S y ies [^aeiou]y
SFX S 0 s [^y]
SFX E Y 1
SFX E 0 er/S .
"""


def test_a_hunspell_dictionary_is_expanded_by_its_affixes(write):
    pytest.importorskip("spylls")
    write("en.aff", AFF)
    path = write("en.dic", "6\ntry/SU\nlock/ER\ncafé/S\ncafés/F\nkempt/NU\n1th/C\n", "latin-1")
    expected = "café lock locker lockers relock tries try unkempt untries untry"
    assert list(Lexicon.load(path)) == expected.split()


def test_hunspell_without_its_extra_names_the_command(write, monkeypatch):
    monkeypatch.setitem(sys.modules, "spylls", None)
    write("en.aff", AFF)
    with pytest.raises(BoggleError, match=r'pip install "bogglekit\[hunspell\]"'):
        Lexicon.load(write("en.dic", "1\ntry/S\n"))


def test_a_damaged_affix_file_is_named(write):
    pytest.importorskip("spylls")
    write("en.aff", "SFX S Y many\n")
    with pytest.raises(BoggleError, match=r"en\.aff are not valid Hunspell"):
        Lexicon.load(write("en.dic", "1\ntry/S\n"))


@pytest.mark.parametrize("names", ["en.dic en.aff", "en.dic.gz en.aff", "en.dic.gz en.aff.gz"])
def test_either_file_may_be_gzipped(write, notes, names):
    pytest.importorskip("spylls")
    dic, aff = names.split()
    write(aff, gzip.compress(AFF.encode()) if aff.endswith(".gz") else AFF)
    assert list(Lexicon.load(write(dic, gzip.compress(b"1\ntry/S\n")))) == ["tries", "try"]
    assert notes == []


def debians(name):
    pytest.importorskip("spylls")
    if not (path := Path("/usr/share", name)).exists():
        pytest.skip(f"needs Debian's {path}")
    return path


@pytest.mark.slow
def test_a_dictionary_that_makes_too_many_words_is_refused_from_a_sample():
    with pytest.raises(BoggleError, match=r"affixes of .* make more than the limit of 10 million"):
        Lexicon.load(debians("hunspell/it_IT.dic"))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "plain_list"), [("en_US", "american-english"), ("fr", "french"), ("de_DE", "ngerman")]
)
def test_the_expansion_is_what_the_hunspell_program_accepts(write, name, plain_list):
    """It takes the stems of one part of the alphabet, and turns the program's compounds off."""
    if shutil.which("hunspell") is None:
        pytest.skip("needs the hunspell program")
    stems = debians(f"hunspell/{name}.dic").read_bytes().split(b"\n")
    stems = [stem for stem in stems if stem.lower().startswith((b"bo", b"fa", b"ve"))]
    rules = debians(f"hunspell/{name}.aff").read_bytes().split(b"\n")
    rules = [rule for rule in rules if not rule.startswith((b"COMPOUND", b"BREAK"))]
    dic = write("part.dic", b"\n".join([b"%d" % len(stems), *stems]))
    aff = write("part.aff", b"\n".join([*rules, b"BREAK 0"]))

    def accepted(words):
        command = "hunspell", "-d", "./part", "-i", "utf-8", "-G"
        options = {"env": os.environ | {"LC_ALL": "C.UTF-8"}, "encoding": "utf-8", "check": True}
        run = subprocess.run(command, input="\n".join(words), capture_output=True, **options)
        return set(run.stdout.split())

    ours = sorted(filter(str.isalpha, expand(Source.file(dic), Source.file(aff)).split("\n")))
    sample = random.Random(1).sample(ours, 2000)
    assert accepted(sample) == set(sample)
    plain = debians(f"dict/{plain_list}").read_text("utf-8").split()
    theirs = accepted(
        w for w in plain if w.isalpha() and any(p in w.lower() for p in ("bo", "fa", "ve"))
    )
    assert len(theirs) > 1000
    assert set(map(str.lower, theirs)) - set(map(str.lower, ours)) == set()


def test_conversions_that_pass_the_limit_are_refused_before_they_are_made(write):
    write("big.aff", "OCONV 3\n" + f"OCONV a {'a' * 2000}\n" * 3)
    with pytest.raises(BoggleError, match=r"big\.dic, once expanded, holds more than the limit"):
        Lexicon.load(write("big.dic", "1\na\n"))
