"""Each engine against the baseline, on one thread."""

import math
import time
from pathlib import Path

from bench import workloads
from bench.rig import Figure, Rig, Table, native_engines, require_equal, using

_FOUR: dict[str, float] = {"avx512": 12, "avx2": 5, "portable": 3}
_FIVE: dict[str, float] = {"avx512": 8, "avx2": 4, "portable": 2.5}
_SIX: dict[str, float] = {"avx512": 6, "avx2": 3, "portable": 2}
_HUGE: dict[str, float] = {"avx512": 4, "avx2": 3, "portable": 3}


def measure(rig: Rig) -> Table:
    cases: list[tuple[str, workloads.Boards, dict[str, float]]] = [
        ("4x4 uniform", workloads.uniform(4, 100_000), _FOUR),
        ("4x4 rolled", workloads.rolled(40_000), _FOUR),
        ("4x4 dense", workloads.dense(4, 15_000), _FOUR),
        ("5x5 uniform", workloads.uniform(5, 40_000), _FIVE),
        ("5x5 dense", workloads.dense(5, 5_000), _FIVE),
        ("6x6 uniform", workloads.uniform(6, 20_000), _SIX),
        ("8x8 uniform", workloads.uniform(8, 10_000), _SIX),
        ("12x12 uniform", workloads.uniform(12, 3_000), {}),
        ("100x100 uniform", workloads.uniform(100, 30), {}),
        ("1000x1000 uniform", workloads.uniform(1000, 1), _HUGE),
    ]
    names = native_engines()
    yield "Boards", "Baseline, boards a second", *names
    ratios = {}
    for case, boards, targets in cases:
        times = _times(rig, case, boards)
        ratios[case] = {name: times["baseline"] / times[name] for name in names}
        figures = (Figure(ratios[case][name], least=targets.get(name)) for name in names)
        yield case, Figure(len(boards) / times["baseline"], ""), *figures
    if rig.chart:
        _draw(ratios, rig.chart)


def _times(rig: Rig, case: str, boards: workloads.Boards) -> dict[str, float]:
    times = dict.fromkeys(["baseline", *native_engines()], math.inf)
    rig.total(boards)  # the baseline leaves loading out, so we leave out indexing
    for _ in range(rig.rounds):
        right, spent = rig.run_baseline(boards)
        times["baseline"] = min(times["baseline"], spent)
        for name in native_engines():
            with using(name):
                start = time.perf_counter()
                total = rig.total(boards)
                times[name] = min(times[name], time.perf_counter() - start)
            require_equal(f"{case} on {name}", total, right)
    return times


def _draw(ratios: dict[str, dict[str, float]], path: Path) -> None:
    import matplotlib as mpl
    from matplotlib.figure import Figure as Chart

    colours = {"avx512": "#0b4f8a", "avx2": "#2b8cbe", "portable": "#f0a04b"}
    chart = Chart(figsize=(7.5, 5), layout="constrained")
    axes = chart.subplots()
    names = native_engines()
    height = 0.8 / len(names)
    for number, name in enumerate(names):
        places = [row + number * height for row in range(len(ratios))]
        values = [by_engine[name] for by_engine in ratios.values()]
        bars = axes.barh(places, values, height, label=name, color=colours[name])
        axes.bar_label(bars, fmt="%.1fx", padding=3, fontsize=8)
    axes.axvline(1, color="black", linewidth=1, linestyle="--", label="baseline")
    axes.set_yticks([row + 0.4 - height / 2 for row in range(len(ratios))], list(ratios))
    axes.invert_yaxis()
    axes.margins(x=0.08)
    axes.set_xlabel("Times as fast as the baseline, on one thread")
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False)
    with mpl.rc_context({"svg.fonttype": "none", "svg.hashsalt": "bogglekit"}):
        chart.savefig(path, metadata={"Date": None} if path.suffix == ".svg" else None)
