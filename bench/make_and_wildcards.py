"""Times whole commands: `boggle make`, and `boggle solve` with wildcards."""

import subprocess
from functools import partial

from bench.harness import Figure, Harness, Table

WISHES = "--min-words 80 --max-words 120 --include winter --include snow --every-tile --family-safe"
COMMANDS = (  # each with its target in seconds
    (f"make -n 30 --seed 1 {WISHES}", 5),
    (f"make -n 30 --seed 1 {WISHES} --dice standard", 5),
    ("make -n 30 --seed 1 --max-words 10 --every-tile", 5),
    ("make -n 30 --seed 1 --min-words 600 --family-safe", 5),
    ("solve pe?s/latg/s?ne/ters --wildcard", 1),
    ("solve pe?s/latg/s?ne/ters --wildcard -r ruzzle --bonuses 2T3-/---D/2--3/TT--", 1),
)


def measure(harness: Harness) -> Table:
    yield "Command", "Time"
    for arguments, max_seconds in COMMANDS:
        command = [harness.bin_folder / "boggle", *arguments.split(), "-d", harness.words]
        (seconds,) = harness.best_times(partial(subprocess.check_output, command))
        yield f"`{arguments.replace(WISHES, 'WISHES')}`", Figure(seconds, " s", at_most=max_seconds)
