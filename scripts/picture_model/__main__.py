"""Trains the networks of `bogglekit.vision`. `make picture-model` runs this.

It goes on from the bundled weights. `--afresh` starts from random ones, and takes three times as
long. From fixed seeds it draws 12,000 scenes of dice, screens and paper in 75 open fonts, and adds
perspective, shadows, glare, wear, blur, noise and JPEG. No real picture is used. The bundled tile
reader has had four such runs, the last two short and on other seeds, so no one command gives its
very weights. Run `make bench ARGS=pictures` afterwards.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np

from picture_model.samples import examples_of

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "build/picture_examples"
WEIGHTS = ROOT / "src/bogglekit/data/networks"
NETWORKS = "tiles", "finder", "bonuses"
SEED = 1
SCENES, SCENES_IN_A_JOB = 12_000, 250


def draw_examples(pool: ProcessPoolExecutor) -> None:
    jobs = (range(first, first + SCENES_IN_A_JOB) for first in range(0, SCENES, SCENES_IN_A_JOB))
    parts = list(pool.map(examples_of, jobs))
    EXAMPLES.mkdir(parents=True, exist_ok=True)
    for name in NETWORKS:
        for index, kind in enumerate(("inputs", "outputs")):
            whole = np.concatenate([each[name][index] for each in parts])
            np.save(EXAMPLES / f"{name}-{kind}.npy", whole)


def train_network(name: str, *, is_afresh: bool) -> None:
    from picture_model.networks import train

    pictures, outputs = (np.load(EXAMPLES / f"{name}-{kind}.npy") for kind in ("inputs", "outputs"))
    train(name, pictures, outputs, SEED, WEIGHTS / f"{name}.onnx", is_afresh=is_afresh)


def main() -> None:
    parser = argparse.ArgumentParser(prog="picture_model", description=__doc__)
    steps = ("draw", *NETWORKS)
    parser.add_argument("steps", nargs="*", help=f"any of {', '.join(steps)} (default: all)")
    parser.add_argument("--afresh", action="store_true", help="start from random weights")
    args = parser.parse_args()
    chosen = args.steps or steps
    if unknown := set(chosen) - set(steps):
        parser.error(f"no such step: {', '.join(unknown)}")
    WEIGHTS.mkdir(exist_ok=True)
    with ProcessPoolExecutor() as pool:
        if "draw" in chosen:
            draw_examples(pool)
        train = partial(train_network, is_afresh=args.afresh)
        list(pool.map(train, [name for name in NETWORKS if name in chosen]))


if __name__ == "__main__":
    main()
