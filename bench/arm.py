"""Counts the instructions of the neon and portable engines under qemu, which cannot time them.

It needs g++-aarch64-linux-gnu and qemu-user.
"""

import re
import subprocess
from pathlib import Path

from bench import workloads
from bench.harness import ROOT, Figure, Harness, Table, require_equal

_TOOLS = "aarch64-linux-gnu-"
_SEARCH = r"SmallSearch|search_|Walker|walk<|BatchS|Padded|Plain|Trie::spell"  # and not the index


def measure(harness: Harness) -> Table:
    subprocess.run([ROOT / "scripts/test-arm"], check=True, stdout=subprocess.DEVNULL)
    program = harness.folder / "score_boards"
    sources = [ROOT / "bench/score_boards.cpp", ROOT / "build/arm/libkernels.a"]
    flags = ["-O2", "-std=c++17", "-static", f"-I{ROOT / 'core'}"]
    subprocess.run([f"{_TOOLS}g++", *flags, *sources, "-o", program], check=True)

    yield "Instructions for a board", "portable", "neon", "portable / neon"
    for case, boards in (
        ("4x4 uniform", workloads.uniform(4, 200)),
        ("4x4 rolled", workloads.rolled(100)),
        ("4x4 dense", workloads.dense(4, 30)),
        ("5x5 uniform", workloads.uniform(5, 100)),
        ("8x8 uniform", workloads.uniform(8, 20)),
        ("32x32 uniform", workloads.uniform(32, 1)),
    ):
        portable, neon = (_count(harness, program, name, boards) for name in ("portable", "neon"))
        yield case, Figure(portable, ""), Figure(neon, ""), Figure(portable / neon)


def _count(harness: Harness, program: Path, engine: str, boards: workloads.Boards) -> float:
    """Return the instructions for a board, from qemu's log of the blocks that it reads and runs."""
    symbols = subprocess.check_output([f"{_TOOLS}nm", "-SC", program], text=True)
    functions = re.findall(rf"^(\w+) (\w+) [tTW] .*(?:{_SEARCH})", symbols, re.MULTILINE)
    ranges = ",".join(f"0x{start}+0x{size}" for start, size in functions)
    path = harness.folder / "arm.txt"
    path.write_text("\n".join(workloads.as_text(boards)))
    qemu = ["qemu-aarch64", "-d", "in_asm,exec,nochain", "-dfilter", ranges]
    run = subprocess.run(
        [*qemu, program, engine, harness.words, path], capture_output=True, text=True, check=True
    )
    require_equal(engine, int(run.stdout), harness.run_baseline(boards)[0])
    sizes = {
        int(block.partition(":")[0], 16): block.count("\n")
        for block in re.findall(r"^IN:.*\n((?:0x.*\n)+)", run.stderr, re.MULTILINE)
    }
    blocks = re.findall(r"^Trace .*?/(\w+)/", run.stderr.partition("warmed up")[2], re.MULTILINE)
    return sum(sizes[int(block, 16)] for block in blocks) / len(boards)
