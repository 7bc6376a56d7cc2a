"""The docs are true of the product. Their Python examples run as doctests."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from interface import facts
from platforms import not_on_windows

import bogglekit
from bogglekit.cli.boggle import COMMANDS, parser_for

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *sorted(ROOT.glob("docs/**/*.md"))]
BLOCK = r"(?m)(<!-- not run: (?:long|needs .+) -->\n)?^```(\w*)\n((?s:.*?))^```"


def blocks(kind, *, run=True):
    for page in PAGES:
        for mark, language, text in re.findall(BLOCK, page.read_text("utf-8")):
            if language == kind and not (run and mark):
                yield pytest.param(text, id=page.stem)


def shell(line):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    options = {"capture_output": True, "text": True, "input": "", "timeout": 120}
    command = ["bash", "-o", "pipefail", "-c", line]
    return subprocess.run(command, env=os.environ | {"PATH": path, "no_proxy": "*"}, **options)


@pytest.mark.slow
@pytest.mark.parametrize("text", list(blocks("sh")))
def test_a_shell_example_works(beside_the_examples, start, text):
    pytest.importorskip("bogglekit.engine._core")
    port = "no port"
    for line in text.replace("\\\n", "").splitlines():
        if line.startswith("boggle serve"):
            arguments = shlex.split(line.rstrip("&"), comments=True)
            server = start(*arguments, "--port", 0, "--no-browser")
            port = re.search(rb":(\d+)/", server.stdout.readline())[1].decode()
        elif line.startswith("curl") and not shutil.which("curl"):
            pytest.skip("needs curl")
        elif not re.search("#.*takes ", line):
            done = shell(line.replace("curl localhost:8000", f"curl --fail localhost:{port}"))
            assert done.returncode == int("exits 1" in line), (line, done.stderr)


@pytest.mark.parametrize("text", list(blocks("console")))
@not_on_windows("has no bash")
def test_a_transcript_is_what_is_printed(beside_the_examples, text):
    command, _, printed = text.removeprefix("$ ").partition("\n")
    assert list(map(str.rstrip, shell(command).stdout.splitlines())) == printed.splitlines()


@pytest.mark.parametrize("text", list(blocks("toml")))
def test_a_file_of_settings_loads(beside_the_examples, write, text):
    kinds = {"dice =": bogglekit.Dice, "kind =": bogglekit.Assignment, "": bogglekit.Rules}
    kind = next(kind for key, kind in kinds.items() if key in text)
    assert kind.load(write("shown.toml", text)).name == "shown"


def test_even_the_examples_that_are_not_run_have_real_flags():
    texts = [block.values[0] for block in blocks("sh", run=False)]
    texts += (parser_for(command).epilog for command in COMMANDS)
    pattern = r"""(?m)(?:^ *|\| )boggle (\w+)((?:"[^"]*"|(?<= )'[^']*'|[^|\n])*)"""
    examples = re.findall(pattern, "\n".join(texts))
    assert len(examples) > 50
    for command, arguments in examples:
        parser_for(command).parse(shlex.split(arguments.rstrip("&"), comments=True))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / (path or page.name)
        assert target.exists()
        if anchor:
            headings = re.findall("(?m)^#+ (.*)", target.read_text("utf-8").lower())
            assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings]


def test_the_reference_has_every_command_flag_and_key():
    arguments = (each for command in COMMANDS for each in parser_for(command).arguments)
    flags = {each.option_strings[-1] for each in arguments if each.option_strings}
    keys = {fact.split(":")[0] for _, fact in facts.released("json")}
    assert {*COMMANDS, *flags, *keys} - facts.names_in("docs/reference/commands.md") == set()


def test_the_reference_has_every_name_of_the_library():
    assert set(bogglekit.__all__) - facts.names_in("docs/reference/library.md") == set()


def test_the_reference_gives_the_classes_only_what_they_have():
    classes = (
        (ROOT / "docs/reference/library.md")
        .read_text("utf-8")
        .split("## Values")[1]
        .split("## Errors")[0]
    )
    rows = re.findall(r"(?m)^\| `(\w+)`(.*)", re.sub(", each with [^;]*", "", classes))
    members = {
        (name, member)
        for name, row in rows
        for member in re.findall(rf"`(?:{name}\.)?([a-z_][a-z_0-9]{{2,}})[`(]", row)
    }
    assert len(members) > 100
    assert members - set(facts.library()) == set()
