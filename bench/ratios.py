"""Times each engine against the baseline, on one thread."""

import math
import time
from pathlib import Path

from bench import workloads
from bench.harness import Figure, Harness, Table, native_engines, require_equal, use_engine


def measure(harness: Harness) -> Table:
    # Each has its target for the CPU's best engine, and for any other.
    cases: list[tuple[str, workloads.Boards, float, float | None]] = [
        ("4x4 uniform", workloads.uniform(4, 100_000), 13, 3),
        ("4x4 rolled", workloads.rolled(40_000), 16, 3),
        ("4x4 dense", workloads.dense(4, 15_000), 13, 3),
        ("5x5 uniform", workloads.uniform(5, 40_000), 8, 2.5),
        ("5x5 dense", workloads.dense(5, 5_000), 8, 2.5),
        ("6x6 uniform", workloads.uniform(6, 20_000), 8, 2),
        ("8x8 uniform", workloads.uniform(8, 10_000), 8, 2),
        ("9x9 uniform", workloads.uniform(9, 6_000), 8, None),
        ("12x12 uniform", workloads.uniform(12, 3_000), 8, None),
        ("12x12 English", workloads.sampled(12, 600, harness.lexicon), 8, None),
        ("32x32 uniform", workloads.uniform(32, 400), 8, None),
        ("100x100 uniform", workloads.uniform(100, 30), 4, None),
        ("1000x1000 uniform", workloads.uniform(1000, 1), 4, 3),
    ]
    names = native_engines()
    yield "Boards", "Baseline, boards a second", *names
    ratios = {}
    for case, boards, best, other in cases:
        targets = dict.fromkeys(names, other) | {names[0]: best}
        times = _times(harness, case, boards)
        ratios[case] = {name: times["baseline"] / times[name] for name in names}
        figures = (Figure(ratios[case][name], at_least=targets[name]) for name in names)
        yield case, Figure(len(boards) / times["baseline"], ""), *figures
    if harness.chart:
        _save_chart(ratios, harness.chart)


def _times(harness: Harness, case: str, boards: workloads.Boards) -> dict[str, float]:
    times = dict.fromkeys(["baseline", *native_engines()], math.inf)
    harness.total_score(boards)  # index first, as the baseline does not time its loading
    for _ in range(harness.rounds):
        expected, seconds = harness.run_baseline(boards)
        times["baseline"] = min(times["baseline"], seconds)
        for name in native_engines():
            with use_engine(name):
                start = time.perf_counter()
                total = harness.total_score(boards)
                times[name] = min(times[name], time.perf_counter() - start)
            require_equal(f"{case} on {name}", total, expected)
    return times


def _save_chart(ratios: dict[str, dict[str, float]], path: Path) -> None:
    import matplotlib as mpl
    from matplotlib.figure import Figure as Chart

    colours = {"avx512": "#0b4f8a", "avx2": "#2b8cbe", "neon": "#2b8cbe", "portable": "#f0a04b"}
    chart = Chart(figsize=(7.5, 7), layout="constrained")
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
