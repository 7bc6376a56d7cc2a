"""The shape of a board: its rows and columns."""

import re

from bogglekit.errors import BoggleError
from bogglekit.support import limits
from bogglekit.support.messages import quoted

Cell = tuple[int, int]
Shape = tuple[int, int]
Size = Shape | int | str


def as_shape(size: Size) -> Shape:
    """From 5, "5", "3x4" or (3, 4)."""
    text = "x".join(map(str, size)) if isinstance(size, tuple | list) else str(size)
    match = re.fullmatch(r"\s*([0-9]{1,9})\s*(?:[xX\u00d7]\s*([0-9]{1,9})\s*)?", text)
    if match is None or not all(shape := (int(match[1]), int(match[2] or match[1]))):
        raise BoggleError(f"{quoted(text)} is not a size, such as 5 or 3x4")
    limits.check_cells(shape[0] * shape[1], f"a {describe(shape)} board")
    return shape


def describe(shape: Shape) -> str:
    return f"{shape[0]}x{shape[1]}"


def symmetries(shape: Shape) -> list[list[int]]:
    """Each rotation and reflection that keeps the shape, as an order of its numbered cells."""
    rows, columns = shape
    grid = [list(range(row * columns, (row + 1) * columns)) for row in range(rows)]
    grids = [grid, *([list(map(list, zip(*grid, strict=True)))] * (rows == columns))]
    return [
        [cell for row in grid[::down] for cell in row[::across]]
        for grid in grids
        for down in (1, -1)
        for across in (1, -1)
    ]


def touching(cell: Cell, shape: Shape, *, diagonals: bool) -> list[Cell]:
    """The cells that touch this one, in reading order."""
    (row, column), (rows, columns) = cell, shape
    return [
        (r, c)
        for r in range(max(0, row - 1), min(rows, row + 2))
        for c in range(max(0, column - 1), min(columns, column + 2))
        if (r, c) != cell and (diagonals or r == row or c == column)
    ]


def neighbours(shape: Shape, *, diagonals: bool) -> list[list[int]]:
    """For each numbered cell, those that touch it."""
    rows, columns = shape
    return [
        [r * columns + c for r, c in touching(divmod(cell, columns), shape, diagonals=diagonals)]
        for cell in range(rows * columns)
    ]


def snake(shape: Shape) -> list[int]:
    """A path through every numbered cell, along the rows and back in turn, with no diagonals."""
    rows, columns = shape
    return [
        row * columns + column
        for row in range(rows)
        for column in range(columns)[:: -1 if row % 2 else 1]
    ]
