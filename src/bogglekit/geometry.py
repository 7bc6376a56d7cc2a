"""Board geometry: sizes, neighbours and symmetries. Numbered cells count in reading order."""

import re
from math import isqrt

from bogglekit.errors import BoggleError
from bogglekit.support import limits
from bogglekit.support.messages import quoted
from bogglekit.tiles import Rows

Cell = tuple[int, int]
Shape = tuple[int, int]
Size = Shape | int | str


def as_shape(size: Size) -> Shape:
    """Return (rows, columns) for a size such as 5, "5", "3x4" or (3, 4)."""
    text = "x".join(map(str, size)) if isinstance(size, tuple | list) else str(size)
    match = re.fullmatch(r"\s*([0-9]{1,9})\s*(?:[xX\u00d7]\s*([0-9]{1,9})\s*)?", text)
    shape = (int(match[1]), int(match[2] or match[1])) if match else None
    if shape is None or 0 in shape:
        raise BoggleError(f"{quoted(text)} is not a size, such as 5 or 3x4")
    limits.check_cells(shape[0] * shape[1], f"a {describe(shape)} board")
    return shape


def describe(shape: Shape) -> str:
    """Return the shape as text, such as `3x4`."""
    return f"{shape[0]}x{shape[1]}"


def symmetries(shape: Shape) -> list[list[int]]:
    """Return each rotation and reflection that keeps the shape, as a permutation of the cells."""
    rows, columns = shape
    grid = [list(range(row * columns, (row + 1) * columns)) for row in range(rows)]
    grids = [grid]
    if rows == columns:  # only a square keeps its shape when transposed
        grids.append([list(column) for column in zip(*grid, strict=True)])
    return [
        [cell for row in grid[::down] for cell in row[::across]]
        for grid in grids
        for down in (1, -1)
        for across in (1, -1)
    ]


def touching(cell: Cell, shape: Shape, *, diagonals: bool) -> list[Cell]:
    """Return the cells that touch this one, in reading order."""
    (row, column), (rows, columns) = cell, shape
    return [
        (r, c)
        for r in range(max(0, row - 1), min(rows, row + 2))
        for c in range(max(0, column - 1), min(columns, column + 2))
        if (r, c) != cell and (diagonals or r == row or c == column)
    ]


def neighbours(shape: Shape, *, diagonals: bool) -> list[list[int]]:
    """Return, for each numbered cell, the numbers of the cells that touch it."""
    rows, columns = shape
    return [
        [r * columns + c for r, c in touching(divmod(cell, columns), shape, diagonals=diagonals)]
        for cell in range(rows * columns)
    ]


def snake(shape: Shape) -> list[int]:
    """Return a path through every numbered cell, with rows taken left and right in turn.

    It has no diagonal steps, so it is valid under all rules.
    """
    rows, columns = shape
    path: list[int] = []
    for row in range(rows):
        cells = range(row * columns, (row + 1) * columns)
        path.extend(reversed(cells) if row % 2 else cells)
    return path


def cut(tiles: list[str], width: int) -> Rows:
    """Split a flat list of tiles into rows of this width."""
    return [tiles[start : start + width] for start in range(0, len(tiles), width)]


def is_square(count: int) -> bool:
    return isqrt(count) ** 2 == count
