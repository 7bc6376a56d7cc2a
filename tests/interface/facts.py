"""The names that the docs show and the product has, on each of which some program may depend.

Run this file to add new ones to `released/`. It never takes one away.
"""

import contextlib
import inspect
import io
import json
import re
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from functools import cache
from pathlib import Path

import bogglekit
from bogglekit import data
from bogglekit.cli import boggle, lab3
from bogglekit.cli.boggle import COMMANDS, parser_for

ROOT = Path(__file__).parents[2]
USER_DOCS = [ROOT / "README.md", *set(ROOT.glob("docs/**/*.md")) - {ROOT / "docs/architecture.md"}]
RELEASED = Path(__file__).with_name("released")
STUDENT = Path(__file__).parents[1] / "grading" / "student_lab3.py"
SPECIAL = "rb?/oit/roh --wildcard -r ruzzle --bonuses 2--/---/--T -d words.txt"
PLAIN = "rbo/oit/roh -d words.txt"

# Between them, these show every key that there is.
RUNS = [
    f"solve {SPECIAL}",
    f"solve {SPECIAL} --define",
    "make --include boot",
    "solve photo.png -d words.txt",
    f"score {SPECIAL}",
    "roll",
    "rollable pers/latg/sine/ters",
    "rollable zzzz/zzzz/zzzz/zzzz",
    "survey -n 100 --seed 1 -d words.txt",
    "wordless -d words.txt",
    "longest -d words.txt",
    "best --runs 1 --steps 100 -d words.txt",
    "prove --size 2 --at-least 1 -d words.txt --language en -r classic",
    "prove --size 2 --at-least 1 -d words.txt --language en -r classic --estimate --samples 2",
    f"check {SPECIAL} bait",
    f"judge {SPECIAL} ann.txt bo.txt",
    f"grade {SPECIAL} ann.txt",
    f"grade {PLAIN} bo.txt",
    "grade --submission lab3.py --assignment one.toml",
    "make -d words.txt",
    f"play {SPECIAL}",
]
FILES = {
    "words.txt": "bait\nboot\nbrit\nriot\nroot\ntoot\nzoot\n",
    "ann.txt": "boot\nbait\nbit\nBAIT\nxot\n",
    "lab3.py": "import sys; open(sys.argv[3], 'w').write('tile')",
    "one.toml": "kind = 'lab3'\ngenerated = false\ncases = [{ name = '1x1' }]",
    "bo.txt": "boot\nbrit\nriot\nroot\ntoot\n",
}


@cache
def code_in(*pages):
    """Return the text that the pages show as code: in backticks, or in a block."""
    text = "\n".join((ROOT / page).read_text("utf-8") for page in pages or USER_DOCS)
    return "\n".join(map("".join, re.findall(r"```\w*\n((?s:.*?))```|`([^`\n]+)`", text)))


@cache
def names_in(*pages):
    return set(re.findall(r"[\w-]+", code_in(*pages)))


def library():
    """A function's keywords are those of its examples, and those that the docs show as flags."""
    keywords = {name.lstrip("-").replace("-", "_") for name in names_in()}
    reference = (ROOT / "docs/reference/library.md").read_text("utf-8")
    for name in bogglekit.__all__:
        yield "bogglekit", name
        value = getattr(bogglekit, name)
        if not inspect.isclass(value):
            parameters = inspect.signature(value).parameters
            yield from ((name, each) for each in parameters if each in keywords)
            continue
        row = " ".join(re.findall(rf"(?m)^\| `{name}`.*", reference))
        shown = re.findall(r"\w+", " ".join(re.findall("`(.*?)`", row)))
        members = {*dir(value), *(key for base in value.__mro__ for key in _fields(base))}
        yield from ((name, each) for each in members.intersection(shown))


def _fields(kind):
    return inspect.get_annotations(kind)


def commands():
    for parser in (*map(parser_for, COMMANDS), lab3.build_parser()):
        for each in parser.arguments:
            names = *each.option_strings, *(each.choices or ())
            yield from ((parser.prog, name) for name in names if name in names_in())
    for kind in ("words", "rules", "dice", "languages", "assignments"):
        yield from ((f"built-in {kind}", name) for name in data.names(kind) if name in names_in())


@cache
def documents():
    """Each command's name, with its JSON."""
    from vision.drawn_pictures import draw

    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for name, text in FILES.items():
            Path(name).write_text(text, "utf-8")
        draw("rbo/oit/roh").save("photo.png")
        program = shlex.join([sys.executable, str(STUDENT), "no-diagonals"])
        runs = [*map(str.split, RUNS), ["grade", "--program", program]]
        names = (
            " ".join(w for w in run if w in (run[0], "--estimate", "--program", "--submission"))
            for run in runs
        )
        return list(zip(names, (json.loads(_output(*run, "--json")) for run in runs), strict=True))


def _output(*arguments):
    if arguments[0] == "play":
        command = [sys.executable, "-m", "bogglekit", *arguments]
        return subprocess.run(command, input=b"bait boot", capture_output=True).stdout
    with contextlib.redirect_stdout(io.StringIO()) as out:
        boggle.main(arguments)
    return out.getvalue()


def json_keys():
    for name, document in documents():
        keys = _keys(name, document)
        yield from (each for each in keys if "rule_settings" not in each[0])  # a rules file's


def _keys(place, value):
    if isinstance(value, list):
        for item in value:
            yield from _keys(place, item)
    elif isinstance(value, dict) and not place.endswith(("points", "percentiles")):
        for key, inner in value.items():
            if inner is not None:
                kind = "number" if type(inner) in (int, float) else type(inner).__name__
                yield place, f"{key}:{kind}"
            yield from _keys(f"{place} .{key}", inner)


def routes():
    """Each route, with those keys of its request and its reply that the docs show."""
    from bogglekit.web.server.app import bare_app

    described, shown = (
        bare_app().openapi(),
        names_in("docs/reference/routes.md", "docs/reference/stored.md"),
    )
    for path, methods in described["paths"].items():
        for method, route in methods.items():
            yield "routes", f"{method.upper()}:{path}"
            parts = {"takes": route.get("requestBody"), "gives": route["responses"]["200"]}
            for verb, part in parts.items():
                for model in re.findall(r"schemas/(\w+)", json.dumps(part)):
                    keys = shown.intersection(
                        described["components"]["schemas"][model]["properties"]
                    )
                    yield from ((f"{method.upper()} {path} {verb}", key) for key in keys)


PARTS = {"library": library, "commands": commands, "json": json_keys, "routes": routes}


def released(part):
    path = RELEASED / f"{part}.txt"
    lines = (
        (line.split("  ") for line in path.read_text("utf-8").splitlines()) if path.exists() else ()
    )
    return {(subject, fact) for subject, facts in lines for fact in facts.split()}


def release(part):
    by_subject = defaultdict(list)
    for subject, fact in sorted(released(part) | set(PARTS[part]())):
        by_subject[subject].append(fact)
    lines = (f"{subject}  {' '.join(facts)}\n" for subject, facts in by_subject.items())
    (RELEASED / f"{part}.txt").write_text("".join(lines))


if __name__ == "__main__":
    sys.path.append(str(Path(__file__).parents[1]))
    for each in PARTS:
        release(each)
