"""The 3x4 proof, to its end."""

from bench.proof import proved
from bench.rig import Figure, Rig, Table


def measure(rig: Rig) -> Table:
    (seconds, megabytes), found = proved(rig, "3x4", 1500)
    yield "3x4, 1500 or more", "Result"
    yield "Boards", str(found)
    yield "Time", Figure(seconds / 60, " minutes", most=50)
    yield "Memory", Figure(megabytes, " MB", most=2048)
