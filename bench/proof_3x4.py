"""Times the whole 3x4 proof."""

from bench.harness import Figure, Harness, Table
from bench.proof import measure_proof


def measure(harness: Harness) -> Table:
    (seconds, megabytes), found = measure_proof(harness, "3x4", 1500)
    yield "3x4, 1500 or more", "Result"
    yield "Boards", str(found)
    yield "Time", Figure(seconds / 60, " minutes", at_most=20)
    yield "Memory", Figure(megabytes, " MB", at_most=2048)
