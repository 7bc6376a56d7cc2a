"""Measures bogglekit, and prints Markdown tables. Run it with nothing else running."""

import argparse
import platform
import re
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.harness import ROOT, Figure, Harness, Table, native_engines
from bogglekit import data

SECTIONS = (
    "ratios",
    "calls",
    "threads",
    "forms",
    "commands",
    "growth",
    "hostile",
    "searches",
    "make_and_wildcards",
    "pictures",
    "server",
    "rooms",
    "site",
    "grading",
    "proof",
)
LONG_SECTIONS = ("arm", "proof_3x4", "proof_4x4")  # run only when named
ENABLE2K = ROOT.parent / "shared/data/words/enable2k.txt"


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench", description=__doc__)
    parser.add_argument(
        "sections",
        nargs="*",
        help=f"the sections to run, from: {', '.join(SECTIONS + LONG_SECTIONS)}",
    )
    parser.add_argument(
        "--words", type=Path, default=ENABLE2K, help="a word list with only the letters a-z"
    )
    parser.add_argument(
        "--commands",
        type=Path,
        default=Path(sys.executable).parent,
        help="the folder that has the python, boggle and lab3 to time",
    )
    parser.add_argument(
        "--rounds", type=int, default=5, help="report the best time of this many runs"
    )
    parser.add_argument("--chart", type=Path, help="save a chart of the ratios in this file")
    args = parser.parse_args()
    if unknown := set(args.sections) - {*SECTIONS, *LONG_SECTIONS}:
        parser.error(f"no such section: {', '.join(unknown)}")
    if args.words == ENABLE2K and not ENABLE2K.exists():
        print("ENABLE2K is absent, so the bundled list `english` stands in for it.")
        args.words = Path(data.path("words", "english"))
    print(f"{_cpu_name()}; {args.words.name}; engines: {', '.join(native_engines())}")

    missed = 0
    with TemporaryDirectory() as folder:
        harness = Harness(
            args.words, Path(folder), args.commands.absolute(), args.rounds, args.chart
        )
        for section in args.sections or SECTIONS:
            missed += _print_table(import_module(f"bench.{section}").measure(harness))
    print(f"\nTargets, in brackets, that were missed: {missed}")


def _cpu_name() -> str:
    info = Path("/proc/cpuinfo")
    match = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    return match[1] if match else platform.processor() or platform.machine()


def _print_table(table: Table) -> int:
    """Print the table as Markdown, and return how many of its targets were missed."""
    heading = next(table)
    print("\n|", " | ".join(map(str, heading)), "|\n" + "|---" * len(heading) + "|", flush=True)
    missed = 0
    for row in table:
        print("|", " | ".join(map(str, row)), "|", flush=True)
        missed += sum(isinstance(cell, Figure) and cell.missed for cell in row)
    return missed


if __name__ == "__main__":
    main()
