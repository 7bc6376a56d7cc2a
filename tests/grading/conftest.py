import shutil
import subprocess
from pathlib import Path

import pytest

from bogglekit import Assignment


@pytest.fixture(scope="session")
def students():
    return Path(__file__).with_name("students")


@pytest.fixture(scope="session")
def compiler():
    return shutil.which("g++") or pytest.skip("needs g++")


@pytest.fixture(scope="session")
def cpp17(compiler):
    if int(subprocess.check_output([compiler, "-dumpversion"]).split(b".")[0]) < 7:
        pytest.skip("needs a g++ with C++17, and the one that runs under Wine is older")
    return compiler


@pytest.fixture
def tiny(write):
    """An assignment of one case, and the text of a Python program that gets it right."""
    write("course/words.txt", "boot\ncats\n")
    write("course/board.txt", "B O\nO T\n")
    settings = """kind = "lab3"
        generated = false
        limits = { cpu_seconds = 1, memory_mb = 200 }
        cases = [{ name = "boot", dictionary = "words.txt", board = "board.txt" }]"""
    right = "import sys\nopen(sys.argv[3], 'w').write('b o\\no t\\n\\nboot\\n')\n"
    return Assignment.load(write("course/tiny.toml", settings)), right
