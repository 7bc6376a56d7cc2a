"""Boards to order, and wildcards. Each is a whole command."""

import subprocess
from functools import partial

from bench.rig import Figure, Rig, Table

WISHES = "--min-words 80 --max-words 120 --include winter --include snow --every-tile --family-safe"
COMMANDS = (  # each with the seconds that it may take
    (f"make -n 30 --seed 1 {WISHES}", 5),
    (f"make -n 30 --seed 1 {WISHES} --dice standard", 5),
    ("make -n 30 --seed 1 --max-words 10 --every-tile", 5),
    ("make -n 30 --seed 1 --min-words 600 --family-safe", 5),
    ("solve pe?s/latg/s?ne/ters --wildcard", 1),
    ("solve pe?s/latg/s?ne/ters --wildcard -r ruzzle --bonuses 2T3-/---D/2--3/TT--", 1),
)


def measure(rig: Rig) -> Table:
    yield "Command", "Time"
    for arguments, most in COMMANDS:
        command = [rig.commands / "boggle", *arguments.split(), "-d", rig.words]
        (seconds,) = rig.race(partial(subprocess.check_output, command))
        yield f"`{arguments.replace(WISHES, 'WISHES')}`", Figure(seconds, " s", most=most)
