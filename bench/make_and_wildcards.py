"""Times whole commands: `boggle make`, and `boggle solve` with wildcards."""

import subprocess
from functools import partial

from bench.harness import Figure, Harness, Table, time_once

WISHES = "--min-words 80 --max-words 120 --include winter --include snow --every-tile"
RUZZLE = "--wildcard -r ruzzle --bonuses 2T3-/---D/2--3/TT--"
COMMANDS = (  # each with its target in seconds
    (f"make -n 30 --seed 1 {WISHES}", 5),
    (f"make -n 30 --seed 1 {WISHES} --dice standard", 5),
    ("make -n 30 --seed 1 --max-words 10 --every-tile", 5),
    ("make -n 30 --seed 1 --min-words 600", 5),
    ("solve pe?s/latg/s?ne/ters --wildcard", 1),
    (f"solve pe?s/latg/s?ne/ters {RUZZLE}", 1),
    (f"score ??r?/l???/??n?/?e?? {RUZZLE}", 20),
    (f"score ????/????/????/???? {RUZZLE}", 20),
)


def measure(harness: Harness) -> Table:
    yield "Command", "Time"
    for arguments, max_seconds in COMMANDS:
        command = [harness.bin_folder / "boggle", *arguments.split(), "-d", harness.words]
        run = partial(subprocess.check_output, command)
        seconds = time_once(run) if max_seconds > 5 else harness.best_times(run)[0]
        shown = arguments.replace(WISHES, "WISHES").replace(RUZZLE, "RUZZLE")
        yield f"`{shown}`", Figure(seconds, " s", at_most=max_seconds)
