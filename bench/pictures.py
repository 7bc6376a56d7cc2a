"""Measures how well and how fast boards are read from pictures that no network was trained on."""

import csv
import io
import subprocess
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image
from pillow_heif import from_pillow

from bench.harness import ROOT, Figure, Harness, Row, Table, require_equal
from bogglekit import Board, BoggleError, UnsureError
from bogglekit.support.notes import without_notes
from bogglekit.vision.inputs import Array, mapped

sys.path.append(str(ROOT / "scripts"))

PICTURES = ROOT.parent / "shared/data/pictures"
DRAWN = 100  # of each kind


class Case(NamedTuple):
    data: bytes
    board: Board


def measure(harness: Harness) -> Table:
    yield (
        "Pictures",
        "Boards wholly right",
        "Scored",
        "Scored wrongly",
        "Asked about",
        "Refused",
    )
    if PICTURES.is_dir():
        real = list(_real_cases())
        yield _accuracy(f"{len(real)} real ones", real, has_targets=True)
        photos = real[:30]
        spoiled = [_spoiled(each, seed) for seed, each in enumerate(photos * 3)]
        yield _accuracy("The 30 photos, each spoiled three ways", spoiled)
        yield _accuracy("The 30 photos, at 100 pixels", map(_shrunk, photos))
        yield _accuracy("The 30 photos, with dice cut off", map(_cut_off, photos, range(30)))
    try:
        for kind, name in (("dice", "dice"), ("screen", "screens"), ("print", "printed grids")):
            yield _accuracy(f"{DRAWN} drawn {name}, in other fonts", _drawn_cases(kind))
    except SystemExit as missing_font:
        print(missing_font)
    if PICTURES.is_dir():
        yield from _times(harness, real[0])


def _accuracy(name: str, cases: Iterable[Case], *, has_targets: bool = False) -> Row:
    """A board that is asked about is right if every best guess is. A refused one is not."""
    counts: Counter[str] = Counter()
    for data, board in cases:
        counts["all"] += 1
        try:
            with without_notes():
                read = Board.from_picture(data)
            counts.update(scored=1, wrong=read != board, right=read == board)
        except UnsureError as error:
            counts.update(asked=1, right=error.board == board)
        except BoggleError:
            counts["refused"] += 1
    return (
        name,
        Figure(100 * counts["right"] / counts["all"], "%", at_least=90 if has_targets else None),
        *(str(counts[key]) for key in ("scored", "wrong", "asked", "refused")),
    )


def _real_cases() -> Iterator[Case]:
    with open(PICTURES / "boards.tsv", newline="") as table:
        for row in csv.DictReader(table, delimiter="\t"):
            yield Case((PICTURES / row["picture"]).read_bytes(), Board.parse(row["board"]))


def _shrunk(case: Case) -> Case:
    photo = Image.open(io.BytesIO(case.data)).resize((100, 100), Image.Resampling.LANCZOS)
    return Case(_png(np.asarray(photo)), case.board)


def _cut_off(case: Case, seed: int) -> Case:
    """Return a photo that has lost part or all of its last row and column."""
    photo = np.asarray(Image.open(io.BytesIO(case.data)))
    side = round(min(photo.shape[:2]) * Random(seed).uniform(0.74, 0.9))
    return Case(_png(photo[:side, :side]), case.board)


def _spoiled(case: Case, seed: int) -> Case:
    """Return a photo laid on a cluttered table, and taken again at a slant and in bad light."""
    from picture_model import camera, paint
    from picture_model.layout import PITCH, SIDE, Layout

    rng, side = Random(seed), 4 * PITCH + 20
    layout = Layout(rng, 4, 4, np.full(2, PITCH), is_test=True)
    layout.canvas = paint.surface(rng, SIDE, paint.any_colour(rng), is_plain=False)
    layout.add_things(10)
    middle = slice((SIDE - side) // 2, (SIDE + side) // 2)
    layout.canvas[middle, middle] = Image.open(io.BytesIO(case.data)).resize((side, side))
    view = camera.pick_view(rng, is_photo=True, max_turn=35)
    return Case(_png(camera.take_picture(rng, layout.canvas, view, is_photo=True)), case.board)


def _drawn_cases(kind: str) -> Iterator[Case]:
    from picture_model.scenes import make_scene

    count = 0
    for seed in range(1000, 1000 + 2 * DRAWN):
        picture, grid, layout = make_scene(seed, kind, is_test=True)
        points = mapped(grid, np.array(layout.cells()))
        if count < DRAWN and points.min() > 20 and points.max() < len(picture) - 20:  # all in view
            count += 1
            tiles = np.reshape([tile.face.tile for tile in layout.tiles], (layout.rows, -1))
            yield Case(_png(picture), Board.literal(tiles.tolist()))


def _png(picture: Array) -> bytes:
    return cv2.imencode(".png", picture[..., ::-1])[1].tobytes()


def _times(harness: Harness, case: Case) -> Table:
    """Yield the time of the whole command on a photo of 12 megapixels, with a camera's grain."""
    photo = Image.new("RGB", (4032, 3024), "tan")
    photo.paste(Image.open(io.BytesIO(case.data)).resize((2400, 2400)), (800, 300))
    grain = np.random.default_rng(1).normal(0, 3, (3024, 4032, 1))
    photo = Image.fromarray(np.clip(np.asarray(photo) + grain, 0, 255).astype(np.uint8))
    paths = harness.folder / "photo.jpg", harness.folder / "photo.heic"
    photo.save(paths[0], quality=92)
    from_pillow(photo).save(paths[1], quality=50, enc_params={"preset": "ultrafast"})
    for path in paths:
        require_equal(path.name, Board.load(path), case.board)
        (seconds,) = harness.best_times(partial(_solve, harness, path))
        name = f"`boggle solve` of a 12-megapixel {path.suffix[1:].upper()}"
        yield name, Figure(seconds, " s", at_most=2), "", "", "", ""


def _solve(harness: Harness, path: Path) -> None:
    subprocess.run([harness.bin_folder / "boggle", "solve", path], capture_output=True, check=True)
