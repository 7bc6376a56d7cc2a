"""The largest inputs that are accepted, and the checks that refuse what is out of range."""

from bogglekit.errors import BoggleError

MEGABYTE = 2**20

BOARD_SIDE = 4096
BOARD_CELLS = BOARD_SIDE**2
BOARD_BYTES = 64 * MEGABYTE

PICTURE_BYTES = 100 * MEGABYTE
PICTURE_PIXELS = 250 * 10**6
PICTURE_SIDE = 32_000
PICTURE_BOARD_SIDE = 16  # in tiles

LIST_WORDS = 10_000_000
LIST_BYTES = 256 * MEGABYTE
WORD_LETTERS = 10_000
LETTER_MARKS = 100  # accents and other combining marks, one after another

WORKBOOK_BYTES = 32 * MEGABYTE  # unpacked, without its pictures
WORKBOOK_CELLS = 2_000_000  # with the empty ones above and to the left of any that is used

ANSWER_BYTES = 16 * MEGABYTE  # of a player's list, or an answer to grade
SETTINGS_BYTES = MEGABYTE
SEARCH_SIDE = 32  # of a board that is surveyed or searched for


def too_large(name: str, limit: int, what: str) -> BoggleError:
    """Return the error for input of more than `limit` bytes. `what` is such as `a board`."""
    return BoggleError(f"{name} holds more than the limit of {limit // MEGABYTE} MB for {what}")


def check_cells(cells: int, name: str) -> None:
    if cells > BOARD_CELLS:
        raise BoggleError(f"{name} has more than the limit of {BOARD_SIDE} x {BOARD_SIDE} cells")


def check_words(words: int, name: str) -> None:
    if words > LIST_WORDS:
        raise BoggleError(f"{name} has more than the limit of {LIST_WORDS // 10**6} million words")


def check_word_lengths(lines: str, name: str) -> None:
    """Raise `BoggleError` if a line has more than `WORD_LETTERS` characters.

    Such a line must cover a whole block of half that length, so only the blocks with no line end
    are examined.
    """
    block = WORD_LETTERS // 2
    for offset in range(0, len(lines), block):
        if lines.find("\n", offset, offset + block) < 0:
            start = lines.rfind("\n", 0, offset) + 1
            word = lines[start : start + WORD_LETTERS + 1]
            if len(word) > WORD_LETTERS and "\n" not in word:
                raise BoggleError(
                    f"{name} has a word of more than the limit of {WORD_LETTERS:,} letters"
                )


def check_whole(name: str, value: object, minimum: int, maximum: int) -> None:
    """Raise `BoggleError` unless the value is an integer in the range. A bool is not one."""
    to_int = None if isinstance(value, bool) else getattr(value, "__index__", None)
    if to_int is None or not minimum <= to_int() <= maximum:
        raise BoggleError(
            f"{name} must be a whole number from {minimum} to {maximum:,}, not {value!r}"
        )


def check_version(name: str, found: object, known: int) -> None:
    """Raise `BoggleError` unless the file called `name` has the version that we read."""
    if found != known:
        raise BoggleError(f"{name} has version {found!r}, and this bogglekit reads version {known}")
