"""A rule set, a dice set or a language is one file, and nothing else need change."""

import shutil
from pathlib import Path

import bogglekit

ADDED = {
    "rules/pairs.toml": "min_length = 2\npoints = { 2 = 7 }",
    "languages/la.toml": 'name = "Latin"\nfold = { v = "u", j = "i" }',
    "dice/la.toml": 'dice = ["vvvvvv", "vvvvvv", "vvvvvv", "vvvvvv"]',
}


def test_one_file_adds_each(run, write):
    package = shutil.copytree(Path(bogglekit.__file__).parent, Path("site/bogglekit").absolute())
    for name, text in ADDED.items():
        write(package / "data" / name, text)

    def boggle(arguments):
        env = {"PYTHONPATH": str(package.parent), "BOGGLEKIT_ENGINE": "reference"}
        return run("python", "-S", "-m", "bogglekit", *arguments.split(), env=env).out

    assert boggle(f"score ux/ix -r pairs --language la -d {write('w.txt', 'vj')}") == "7\n"
    assert boggle("roll --language la") == "vv/vv\n"
    assert {"pairs,", "la,"} <= set(boggle("solve --help").split())
