"""A board: a rectangle of tiles, with any bonuses."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, product
from typing import Self

from bogglekit import extras
from bogglekit.errors import BoggleError, UnsureError
from bogglekit.formats.bonus_grids import BonusesLike, bonus_line, read_bonuses, split_off_bonuses
from bogglekit.formats.files import PICTURE_SUFFIXES, FilePath, Source
from bogglekit.formats.text import TextReader, text_or_picture
from bogglekit.formats.tile_splitting import tiles_of_row, tokens_of
from bogglekit.formats.whitespace import normalize
from bogglekit.geometry import Cell, touching
from bogglekit.language import Language
from bogglekit.rules import Rules
from bogglekit.support import limits
from bogglekit.support.limits import too_large
from bogglekit.support.messages import counted, quoted
from bogglekit.tiles import HOLE, HOLES, WILDCARD, Bonuses, bracketed, has_letter, tile_problem

Path = tuple[Cell, ...]


class Board:
    """An immutable rectangle of tiles.

    Boards that differ only in case are equal. A board still keeps its case, because the lower case
    of `I` depends on the language of the lexicon.

    >>> Board([["R", "B"], ["Qu", " "]])
    Board.parse('RB/[Qu]*')
    """

    __slots__ = ("_rows", "_wildcards", "_bonuses", "_unsure")

    _rows: tuple[tuple[str, ...], ...]
    _wildcards: bool
    _bonuses: Bonuses | None
    _unsure: tuple[Cell, ...]  # set only for a board from a picture

    def __init__(self, rows: Iterable[Iterable[str | None]], *, wildcards: bool = False) -> None:
        """A cell with no letter in it is a hole, except a `?` when wildcards are allowed."""
        if isinstance(rows, str | bytes):
            raise TypeError("Board takes a list of rows: use Board.parse for text")
        grid = [_split(row) if isinstance(row, str) else tuple(row) for row in rows]
        _check_shape(grid)
        tiles = {cell: _tile(cell, grid, wildcards) for cell in _distinct(grid)}
        if " " in tiles and ("\n" in tiles or _has_a_space_between_tiles(grid)):
            raise BoggleError(
                "the spaces in the rows could be holes, or only gaps: "
                'drop them with line.split(), or write a hole as "*"'
            )
        self._rows = tuple(tuple(map(tiles.__getitem__, row)) for row in grid)
        self._wildcards = WILDCARD in tiles.values()
        self._bonuses = None

    @classmethod
    def parse(
        cls,
        text: str,
        *,
        wildcards: bool = False,
        bonuses: bool | None = None,
        name: str = "the board",
    ) -> Self:
        """Read a board from text in any form of docs/reference/formats.md. `name` is for messages.

        `bonuses` says whether a second grid, after a blank line, may give bonuses. By default it
        does unless it is all `D`, `T` and `-`, which could be tiles.
        """
        from bogglekit.formats.boards import read_rows  # here, since `lab3` does without it
        from bogglekit.formats.drawn_boards import without_drawing

        if not isinstance(text, str):
            raise TypeError(f"Board.parse takes text, not {type(text).__name__}")
        if len(text) > limits.BOARD_BYTES:
            raise too_large(name, limits.BOARD_BYTES, "a board")
        text = without_drawing(normalize(text, name), name)
        letters, grid = split_off_bonuses(text, name, allowed=bonuses)
        rows = read_rows(letters, name, wildcards=wildcards, bonuses=bool(bonuses))
        board = cls.literal(rows, wildcards=wildcards)
        return board.with_bonuses(grid, name=f"the bonus grid of {name}")

    @classmethod
    def load(
        cls,
        path: FilePath | Source,
        *,
        wildcards: bool = False,
        bonuses: bool | None = None,
        language: Language | str | None = None,
        encoding: str | None = None,
    ) -> Self:
        """Read a board from a file of text, or from a JPEG, PNG, WebP or HEIC picture.

        `language` and `encoding` apply to text that is not Unicode. A picture needs the `vision`
        extra, and its bonus tiles are read only if `bonuses` is true.
        """
        source = path if isinstance(path, Source) else Source.file(path)
        text_reader = TextReader(encoding, Language.of(language).code_page)
        content = text_or_picture(source, text_reader)
        if isinstance(content, bytes):
            return cls.from_picture(
                content, bonuses=bool(bonuses), language=language, name=source.name
            )
        return cls.parse(content, wildcards=wildcards, bonuses=bonuses, name=source.name)

    @classmethod
    def from_picture(
        cls,
        data: bytes,
        *,
        bonuses: bool = False,
        language: Language | str | None = None,
        name: str = "the picture",
    ) -> Self:
        """Read a board from the bytes of a picture. `name` is for messages.

        Raise `UnsureError`, which holds the reading, if any tile is in doubt.
        """
        extras.require("vision", "reading a picture")
        from bogglekit.vision.reader import check_alphabet, read_picture

        check_alphabet(Language.of(language), name)
        reading = read_picture(bytes(data), name, with_bonuses=bonuses)
        board = cls.literal(reading.rows).with_bonuses(reading.bonuses)
        board._unsure = reading.unsure
        if reading.unsure:
            grid = f" with the bonuses {bonus_line(board.bonuses)}" if board.bonuses else ""
            raise UnsureError(
                f"{name} {reading.doubts()}. Correct this, and give it in place of the picture: "
                f"{board.line()}{grid}",
                board,
            )
        return board

    @classmethod
    def literal(cls, rows: Iterable[Iterable[str]], *, wildcards: bool = False) -> Self:
        """Make a board whose tiles are exactly as given, digits too, as `lab3` takes them."""
        board = cls.__new__(cls)
        grid = tuple(map(tuple, rows))
        _check_shape(grid)
        tiles = set(chain.from_iterable(grid))
        if not HOLES.isdisjoint(tiles - {HOLE}):
            grid = tuple(tuple(HOLE if tile in HOLES else tile for tile in row) for row in grid)
        board._rows = grid
        board._wildcards = wildcards and WILDCARD in tiles
        board._bonuses = None
        return board

    def with_bonuses(self, grid: BonusesLike | None, *, name: str = "the bonus grid") -> Self:
        """Return a copy with these bonuses: text or rows of `DL TL DW TW -`, or `D T 2 3 -`."""
        board = type(self).__new__(type(self))
        board._rows, board._wildcards = self._rows, self._wildcards
        board._bonuses = None if grid is None else read_bonuses(grid, self.shape, name)
        return self._pass_unsure_to(board)

    @property
    def rows(self) -> tuple[tuple[str, ...], ...]:
        """The tiles in the case that they were typed in, with `*` for a hole."""
        return self._rows

    @property
    def shape(self) -> tuple[int, int]:
        return len(self._rows), len(self._rows[0])

    @property
    def has_wildcards(self) -> bool:
        return self._wildcards

    @property
    def bonuses(self) -> Bonuses | None:
        """A row of `DL`, `TL`, `DW`, `TW` and `-` for each row of tiles, unless all are `-`."""
        return self._bonuses

    @property
    def unsure(self) -> tuple[Cell, ...] | None:
        """The cells whose reading is in doubt, or None if the board is not from a picture."""
        return getattr(self, "_unsure", None)

    def __getitem__(self, cell: Cell) -> str:
        row, column = cell
        return self._rows[row][column]

    def cells(self) -> Iterator[Cell]:
        """Yield every (row, column), in reading order."""
        return product(range(len(self._rows)), range(len(self._rows[0])))

    def neighbours(self, cell: Cell, *, diagonals: bool = True) -> list[Cell]:
        """Return the cells that touch this one, in reading order."""
        return touching(cell, self.shape, diagonals=diagonals)

    def map(self, change: Callable[[str], str]) -> Self:
        """Return a copy with `change` applied to each tile."""
        changed = {tile: change(tile) for tile in set(chain.from_iterable(self._rows))}
        rows = (map(changed.__getitem__, row) for row in self._rows)
        board = self.literal(rows, wildcards=self._wildcards)
        board._bonuses = self._bonuses
        return self._pass_unsure_to(board)

    def _pass_unsure_to(self, copy: Self) -> Self:
        if (unsure := self.unsure) is not None:
            copy._unsure = unsure
        return copy

    def lower(self, language: Language | str | None = None) -> Self:
        return self.map(Language.of(language).lower)

    def line(self) -> str:
        """Return the tiles as one line in lower case, such as `snrt/oiel/e[qu]tt/rsat`."""
        line = "/".join(map("".join, self._rows))
        rows, columns = self.shape
        if rows > 1 and len(line) == rows * (columns + 1) - 1 and line.isascii():
            return line.lower()  # the usual case, several times as fast
        return self.lower()._typed_line()

    def _typed_line(self) -> str:
        line = "/".join(map("".join, self.map(bracketed)._rows))
        return line if len(self._rows) > 1 else line + "/"

    def __str__(self) -> str:
        return "\n".join(map(" ".join, self.lower()._rows))

    def __repr__(self) -> str:
        option = ", wildcards=True" if self._wildcards else ""
        tiles = f"Board.parse({self._typed_line()!r}{option})"
        return f"{tiles}.with_bonuses({bonus_line(self._bonuses)!r})" if self._bonuses else tiles

    def _repr_svg_(self) -> str:
        from bogglekit.drawing.boards import Picture, notebook_svg

        return notebook_svg(
            Picture(self.lower().rows, self._bonuses, unsure=self.unsure or ()), "A board"
        )

    def _key(self) -> object:
        return self.map(Language.of(None).folded)._rows, self._bonuses

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())


BoardLike = Board | str | Iterable[Iterable[str | None]]


def as_board(board: BoardLike, rules: Rules) -> Board:
    """Return a board argument as a `Board` that the rules allow. Text is never a path."""
    if isinstance(board, str):
        if looks_like_file_name(board):
            raise BoggleError(f"{quoted(board)} names a file: read it with Board.load")
        return Board.parse(board, wildcards=rules.wildcards, bonuses=not rules.scores_by_length)
    if not isinstance(board, Board):
        if not isinstance(board, Iterable):
            raise TypeError(
                f"a board is a Board, text or a list of rows, not {type(board).__name__}: "
                "use Board.load for a file"
            )
        return Board(board, wildcards=rules.wildcards)
    if board.has_wildcards and not rules.wildcards:
        raise BoggleError('the board has a "?", and these rules do not allow wildcards')
    if board.bonuses and rules.scores_by_length:
        raise BoggleError(
            "the board has a bonus grid, which needs rules with bonus tiles, such as ruzzle"
        )
    return board


def _has_a_space_between_tiles(grid: Sequence[Sequence[object]]) -> bool:
    """Return whether the rows are what `list` makes of lines such as "r b o"."""
    return len(grid[0]) > 2 and all(cell == " " for row in grid for cell in row[1::2])


def looks_like_file_name(text: str) -> bool:
    return text.lower().endswith((".txt", *PICTURE_SUFFIXES))


def unchecked_board(rows: tuple[tuple[str, ...], ...], *, has_wildcards: bool) -> Board:
    """Return a board of rows that the core has read."""
    board = Board.__new__(Board)
    board._rows, board._wildcards, board._bonuses = rows, has_wildcards, None
    return board


def _split(row: str) -> tuple[str, ...]:
    """Split a row of text into tiles: at its spaces, or else into letters."""
    return tuple(tiles_of_row(tokens_of(normalize(row))))


def _distinct(grid: Iterable[tuple[str | None, ...]]) -> Iterable[str | None]:
    try:
        return dict.fromkeys(chain.from_iterable(grid))
    except TypeError:
        raise TypeError("a tile must be a str: is this a list of boards?") from None


def _check_shape(grid: "list[tuple[str | None, ...]] | tuple[tuple[str, ...], ...]") -> None:
    if not any(grid):
        raise BoggleError("the board is empty")
    if len(set(map(len, grid))) > 1:
        number = next(number for number, row in enumerate(grid) if len(row) != len(grid[0]))
        raise BoggleError(
            f"row {number} of the board has {counted(len(grid[number]), 'tile')}, "
            f"and row 0 has {len(grid[0])}"
        )
    limits.check_cells(len(grid) * len(grid[0]), "the board")


def _tile(cell: str | None, grid: list[tuple[str | None, ...]], wildcards: bool) -> str:
    if not isinstance(cell, str | None):
        raise TypeError(f"a tile must be a str, not {type(cell).__name__}")
    tile = normalize(str(cell or "")).strip()
    if not has_letter(tile):
        return WILDCARD if wildcards and tile == WILDCARD else HOLE
    if problem := tile_problem(tile, wildcards=wildcards):
        number = next(number for number, row in enumerate(grid) if cell in row)
        raise BoggleError(f"row {number} of the board has {problem}")
    return tile
