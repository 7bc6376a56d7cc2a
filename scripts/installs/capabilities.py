"""Tries each capability of an installed bogglekit, with the data that it needs."""

import json
import re
import shutil
import subprocess
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

from PIL import Image, ImageDraw, ImageFont

from installs.home import ROOT, CheckError, Home, expect

NEEDS_AN_EXTRA = {
    "cluster": "survey --scheduler 127.0.0.1:1",
    "hunspell": "solve board.txt -d list.dic",
    "plot": "survey --plot scores.png",
    "print": "make -o sheet.pdf",
    "vision": "solve photo.jpg",
    "web": "serve",
}
NEEDS_THE_CORE = "best --runs 1 --steps 100", "wordless", "prove --size 2 --at-least 5"
EXTRAS_IN_USE = "hunspell", "print", "vision", "web"
A_WORD_OF_EACH_LIST = {
    "common": ("bo/to", "boot"),
    "family": ("bo/to", "boot"),
    "huge": ("ta/or", "rato"),
    "french": ("co/te", "côté"),
    "spanish": ("ni/ño", "niño"),
}

_ONE_CASE = 'kind = "lab3"\ngenerated = false\ncases = [{ name = "long tiles" }]'
_open_url = build_opener(ProxyHandler({})).open


def check_capabilities(home: Home, *, has_core: bool) -> None:
    """Try all that a user can do, given the web, print and vision extras."""
    check_solving(home, has_core=has_core)
    check_words(home)
    check_sheets(home)
    check_pictures(home)
    check_serving(home)
    if shutil.which("g++"):
        check_grading(home)


def check_solving(home: Home, *, has_core: bool) -> None:
    _, lab3_stderr = home.run(home.commands / "lab3", "words.txt", "board.txt", "out.txt")
    written = (home.folder / "out.txt").read_bytes()
    expect(written, b"r b o\no i t\nr o h\n\nboot\nrobot\n", "the output of lab3")
    words, solve_stderr = home.boggle("solve board.txt")
    expect("orbit" in words.split(), True, "a word of the bundled list")
    for message in (lab3_stderr, solve_stderr):
        notes = ["reference engine" in line for line in message.splitlines()]
        expect(notes, [] if has_core else [True], f"the notes in {message!r}")
    for command in NEEDS_THE_CORE:
        _, message = home.boggle(command, 0 if has_core else 2)
        expect(message.count("needs the C++ core"), 0 if has_core else 1, f"what {command} says")


def check_words(home: Home) -> None:
    for name, (board, word) in A_WORD_OF_EACH_LIST.items():
        expect(word in home.boggle(f"solve {board} -d {name}")[0].split(), True, f"the list {name}")
    defined = home.boggle("solve board.txt -d family --define --family-safe")[0]
    expect("robot\tnoun: " in defined, True, "a meaning")


def check_sheets(home: Home) -> None:
    home.boggle("make --include robot --clues meanings --seed 1 -o sheet.pdf")
    expect(b"DejaVu" in (home.folder / "sheet.pdf").read_bytes(), True, "the font of a sheet")


def check_pictures(home: Home) -> None:
    picture = Image.new("RGB", (600, 600), "steelblue")
    pen, line = ImageDraw.Draw(picture), "pers/latg/sane/ters"
    for number, letter in enumerate(line.replace("/", "").upper()):
        x, y = 150 + number % 4 * 100, 150 + number // 4 * 100
        pen.rounded_rectangle((x - 43, y - 43, x + 43, y + 43), 16, "ivory")
        pen.text((x, y), letter, "navy", ImageFont.load_default(56), "mm")
    picture.save(home.folder / "screen.jpg")
    read = json.loads(home.boggle("score screen.jpg --json")[0])
    expect(read["board"], line, "the board in a picture")


def check_grading(home: Home) -> None:
    """Grade a class in C++ and Python, and a scoreBoard that needs our stand-in headers."""
    students, folder = ROOT / "tests/grading/students", home.folder / "class"
    folder.mkdir()
    shutil.copy(students / "lab3.cpp", folder / "ann.cpp")
    (folder / "bo.py").write_text("import sys; open(sys.argv[3], 'w').write('no')")
    (home.folder / "one.toml").write_text(_ONE_CASE)
    graded = home.boggle("grade --class class --assignment one.toml --no-sandbox --json")[0]
    expect([each["mark"] for each in json.loads(graded)["students"]], [1, 0], "a class's marks")
    if int(home.run("g++", "-dumpversion")[0].split(".")[0]) >= 7:  # the first with C++17
        shutil.copy(students / "boggle.cpp", home.folder)
        home.boggle("grade --submission boggle.cpp --assignment score-board --no-sandbox")


def check_serving(home: Home) -> None:
    boggle = home.commands / "boggle"
    command = [str(boggle), "serve", "--port", "0", "--no-browser", "--data", "data"]
    with subprocess.Popen(
        command, cwd=home.folder, env=home.env, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as server:
        try:
            first = server.stdout.readline().decode() if server.stdout else ""
            if not (address := re.search(r"http://\S+", first)):
                raise CheckError(f"the server did not start: {server.communicate()}")
            for path, part in (("", b"<title>"), ("page/main.js", b"import ")):
                expect(part in _open_url(address[0] + path).read(), True, f"the page's /{path}")
            answer = _post(address[0] + "api/solve", board="bo/to")
            expect([each["word"] for each in answer["words"]], ["boot"], "the server's words")
            _check_a_room(address[0] + "api/rooms")
        finally:
            server.kill()


def _check_a_room(rooms: str) -> None:
    host = _post(rooms, name="Ann")
    room = f"{rooms}/{host['code']}"
    guest = _post(f"{room}/players", name="Bo")
    _post(f"{room}/rounds", host["token"], board="rbo/oit/roh")
    for player, word in (host, "robot"), (host, "boot"), (guest, "boot"):
        _post(f"{room}/words", player["token"], word=word)
    totals = [each["total"] for each in _post(f"{room}/finish", host["token"])["players"]]
    expect(totals, [2, 0], "the totals of a room")


def _post(url: str, token: str | None = None, **body: str) -> Any:
    headers = {"Content-Type": "application/json"}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    return json.load(_open_url(Request(url, json.dumps(body).encode(), headers)))


def check_extras(home: Home) -> None:
    """Check that each missing extra is named, and install some as the messages say."""
    for extra, command in NEEDS_AN_EXTRA.items():
        message = home.boggle(command, status=2)[1].splitlines()[-1]
        expect(f"needs the {extra} extra" in message, True, f"what {command} says ({message})")
        if extra in EXTRAS_IN_USE:
            home.run_suggested_command(message)
    expect(home.boggle(NEEDS_AN_EXTRA["hunspell"])[0], "boot\n", "the words of a Hunspell list")
