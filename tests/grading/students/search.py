"""A student's lab3 and scoreBoard, in the style that slips.txt names.

It has no code in common with the grader's own faulty search.
"""

import bisect
import math
import sys
from pathlib import Path

SLIPS = Path("slips.txt").read_text("utf-8").split() if Path("slips.txt").exists() else []


def steps():
    if "compass" in SLIPS:
        return [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)]
    if "backwards" in SLIPS:
        return [(r, c) for c in (1, 0, -1) for r in (1, 0, -1) if r or c]
    return [(r, c) for r in (-1, 0, 1) for c in (-1, 0, 1) if r or c]


def search(board, is_word, is_prefix):
    size, found, used, letters, moves = len(board), set(), set(), [], steps()

    def free_neighbours(row, column):
        for r, c in ((row + down, column + across) for down, across in moves):
            if 0 <= r < size and 0 <= c < size and (r, c) not in used:
                yield r, c

    def look_at(word):
        if len(word) >= 4 and is_word(word):
            found.add(word)

    def with_a_list(row, column):
        letters.append(board[row][column])
        if not is_prefix("".join(letters)):
            if "no-pop" not in SLIPS and "no-pop-at-return" not in SLIPS:
                letters.pop()
            return
        look_at("".join(letters))
        used.add((row, column))
        for cell in free_neighbours(row, column):
            with_a_list(*cell)
        used.remove((row, column))
        if "no-pop" not in SLIPS and "no-pop-at-end" not in SLIPS:
            letters.pop()

    def with_a_string(row, column, word):
        if "word-first" in SLIPS:
            look_at(word)
        if not is_prefix(word):
            return
        look_at(word)
        used.add((row, column))
        for r, c in free_neighbours(row, column):
            if "plus-equals" in SLIPS:
                word += board[r][c]
                with_a_string(r, c, word)
            else:
                with_a_string(r, c, word + board[r][c])
        used.remove((row, column))

    for row in range(1 if "first-row" in SLIPS or "first-cell" in SLIPS else size):
        for column in range(1 if "first-column" in SLIPS or "first-cell" in SLIPS else size):
            if "one-list" not in SLIPS:
                letters.clear()
            if any(slip.startswith("no-pop") for slip in SLIPS):
                with_a_list(row, column)
            else:
                with_a_string(row, column, "" if "empty-start" in SLIPS else board[row][column])
    return found


def scoreBoard(board, lex):  # noqa: N802
    if "starter" in SLIPS:
        return None if "pass" in SLIPS else 0
    found = search(board, lex.__contains__, lex.contains_prefix)
    if "removes" in SLIPS:
        lex -= found
    return sum(len(word) - 3 for word in found)


def closed_loop(words, wanted, is_match):
    low, high = 0, len(words) - 1
    while low <= high:
        middle = (low + high) // 2
        if is_match(words[middle], wanted):
            return True
        if words[middle] < wanted:
            low = middle + 1
        else:
            high = middle - 1
    return False


def by_halves(words, wanted, is_match):
    if not words:
        return False
    middle = len(words) // 2
    half = words[:middle] if wanted < words[middle] else words[middle + 1 :]
    return is_match(words[middle], wanted) or by_halves(half, wanted, is_match)


def narrowing(words, wanted, is_match):
    low, high = 0, len(words) - 1
    while low < high:
        middle = low + (high - low) // 2
        low, high = (middle + 1, high) if words[middle] < wanted else (low, middle)
    return bool(words) and is_match(words[low], wanted)


def with_bisect(words, wanted, is_match):
    at = bisect.bisect_left(words, wanted)
    return at < len(words) and is_match(words[at], wanted)


def main(dictionary, board_file, output):
    if "starter" in SLIPS:
        return
    text = Path(dictionary).read_text("utf-8")
    words = text.split("\n") if "split-lines" in SLIPS else text.split()
    if "raw" not in SLIPS:
        words = sorted(word.lower() for word in words)
    tiles = Path(board_file).read_text("utf-8").lower().split()
    size = math.isqrt(len(tiles))
    board = [tiles[at : at + size] for at in range(0, len(tiles), size)]
    styles = [each for each in (closed_loop, by_halves, narrowing) if each.__name__ in SLIPS]
    find = [*styles, with_bisect][0]
    found = search(
        board,
        set(words).__contains__ if "set" in SLIPS else lambda word: find(words, word, str.__eq__),
        lambda prefix: find(words, prefix, str.startswith),
    )
    top = [] if "no-board" in SLIPS else [*map(" ".join, board), ""]
    Path(output).write_text("".join(f"{line}\n" for line in [*top, *sorted(found)]))


if __name__ == "__main__":
    main(*sys.argv[1:])
