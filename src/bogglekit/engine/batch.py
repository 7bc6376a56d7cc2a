"""Many boards in the flat form that an engine takes."""

from array import array
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, count
from typing import NamedTuple, Self

from bogglekit.board import Board
from bogglekit.formats.bonus_grids import bonus_line
from bogglekit.geometry import cut


class Batch(NamedTuple):
    """Boards of one shape. A cell indexes the tiles: in 1 byte, or in 4 if there are over 256."""

    tiles: list[str]
    cells: bytes
    shape: tuple[int, int]
    has_wildcards: bool = False
    bonuses: str = ""  # if there are any, then for each cell one of D, T, 2, 3 and -

    @classmethod
    def of(cls, boards: Sequence[Board]) -> Self:
        """Flatten boards of one shape, which all have bonuses or all have none."""
        codes: dict[str, int] = defaultdict(count().__next__)
        tiles = chain.from_iterable(chain.from_iterable(board.rows for board in boards))
        cells = list(map(codes.__getitem__, tiles))
        packed = bytes(cells) if len(codes) <= 256 else array("I", cells).tobytes()
        has_wildcards = any(board.has_wildcards for board in boards)
        bonuses = "".join(bonus_line(board.bonuses or ()) for board in boards).replace("/", "")
        return cls(list(codes), packed, boards[0].shape, has_wildcards, bonuses)

    def boards(self) -> Iterator[Board]:
        cells = memoryview(self.cells).cast("B" if len(self.tiles) <= 256 else "I")
        rows, columns = self.shape
        for at in range(0, len(cells), rows * columns):
            tiles = [self.tiles[code] for code in cells[at : at + rows * columns]]
            board = Board.literal(cut(tiles, columns), wildcards=self.has_wildcards)
            marks = self.bonuses[at : at + rows * columns]
            yield board.with_bonuses(marks) if marks else board
