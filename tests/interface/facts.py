"""The public interface as facts, each of which some program may depend on.

Run this file to add new facts to `released/`. It never takes one away.
"""

import contextlib
import dataclasses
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
from bogglekit.cli.registry import COMMANDS, parser_for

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


def library():
    todo = [(name, getattr(bogglekit, name)) for name in bogglekit.__all__]
    seen = {value for _, value in todo}
    for name, value in todo:
        if not inspect.isclass(value):
            yield from _signature(name, value)
            continue
        for base in value.__mro__[1:]:
            if base.__module__ in ("builtins", "collections.abc") and base is not object:
                yield name, f"is:{base.__name__}"
        yield from _members(name, value)
        for inner in _classes_within(value) - seen:
            todo.append((inner.__name__, inner))
            seen.add(inner)


def _members(name, kind):
    ours = [base for base in kind.__mro__ if base.__module__.startswith("bogglekit")]
    members = {key for base in ours for key in (*vars(base), *inspect.get_annotations(base))}
    for member in (member for member in members if not member.startswith("_")):
        yield name, member
        if inspect.isroutine(method := getattr(kind, member, None)):
            yield from _signature(f"{name}.{member}", method)
    if hasattr(kind, "_fields") and issubclass(kind, tuple):
        yield name, f"unpacks:{','.join(kind._fields)}"
    elif name in ("Board", "Dice", "Language", "Lexicon", "Rules"):
        yield from _signature(f"{name}()", kind)


def _classes_within(kind):
    """Those of its fields, and those that its methods give."""
    hints = list(inspect.get_annotations(kind).values())
    if kind is bogglekit.Solution:
        hints.append(inspect.signature(kind.finds).return_annotation)
    for hint in hints:
        hints += getattr(hint, "__args__", ())
    ours = (h for h in hints if inspect.isclass(h) and h.__module__.startswith("bogglekit"))
    return {hint for hint in ours if dataclasses.is_dataclass(hint) or issubclass(hint, tuple)}


def _signature(name, function):
    parameters = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    for place, each in enumerate(parameters, 1):
        default = "" if each.default is each.empty else f"={each.default!r}".replace(" ", "_")
        start = {each.KEYWORD_ONLY: "", each.VAR_KEYWORD: "**"}.get(each.kind, f"{place}:")
        yield name, start + each.name + default


def commands():
    for parser in (*map(parser_for, COMMANDS), lab3.build_parser()):
        positional = [each for each in parser.arguments if not each.option_strings]
        for place, each in enumerate(positional, 1):
            yield parser.prog, f"{place}:{each.metavar}{each.nargs or ''}"
        for each in parser.arguments:
            default = "" if each.default is None else str(each.default)
            value = "" if each.nargs == 0 else f"={default}" + "!" * each.required
            yield from ((parser.prog, flag + value) for flag in each.option_strings)
            yield from ((f"{parser.prog} {each.dest}", name) for name in each.choices or ())
    for kind in ("words", "rules", "dice", "languages"):
        yield from ((f"built-in {kind}", name) for name in data.names(kind))


@cache
def documents():
    """Each command's name, with its JSON."""
    from vision.drawn_pictures import draw, smudged

    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for name, text in FILES.items():
            Path(name).write_text(text)
        smudged(draw("rbo/oit/roh"), 1, 1).save("photo.png")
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
        yield from _keys(name, document)


def _keys(place, value):
    if isinstance(value, list):
        for item in value:
            yield from _keys(place, item)
    elif isinstance(value, dict) and not place.endswith(("points", "percentiles")):
        for key, inner in value.items():
            if inner is not None:
                yield place, f"{key}:{type(inner).__name__}"
            yield from _keys(f"{place} .{key}", inner)


def routes():
    from bogglekit.web.app import bare_app

    described = bare_app().openapi()
    for path, methods in described["paths"].items():
        for method, route in methods.items():
            name = f"{method.upper()} {path}"
            yield from ((name, f"takes:{each}") for each in _models(route.get("requestBody")))
            for status, reply in route["responses"].items():
                yield from ((name, f"{status}:{each}") for each in _models(reply))
    for name, model in described["components"]["schemas"].items():
        for key, field in model["properties"].items():
            required = "!" * (key in model.get("required", ()))
            yield from ((name, f"{key}{required}:{kind}") for kind in _kinds(field))


def _models(part):
    return re.findall(r"schemas/(\w+)", json.dumps(part))


def _kinds(field):
    for choice in field.get("anyOf", [field]):
        if "items" in choice:
            yield from (f"[{kind}]" for kind in _kinds(choice["items"]))
        else:
            yield from choice.get("enum") or _models(choice) or [choice["type"]]


PARTS = {"library": library, "commands": commands, "json": json_keys, "routes": routes}


def released(part):
    path = RELEASED / f"{part}.txt"
    lines = (line.split("  ") for line in path.read_text().splitlines()) if path.exists() else ()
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
