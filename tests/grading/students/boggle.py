"""A student's scoreBoard, with a stack of paths. It has the slips that slips.txt names."""

from pathlib import Path

SLIPS = Path("slips.txt").read_text("utf-8").split() if Path("slips.txt").exists() else []

FOUND = set()


def scoreBoard(board, lex):  # noqa: N802
    found = FOUND if "remembers-words" in SLIPS else set()
    size = 3 if "edges" in SLIPS else 4
    lowest = -size if "wraps-round" in SLIPS else 0
    paths = [[(row, column)] for row in range(size) for column in range(size)]
    while paths:
        path = paths.pop()
        word = "".join(board[row][column] for row, column in path)
        if not lex.contains_prefix(word) or ("max-length" in SLIPS and len(word) > 6):
            continue
        if word in lex and len(word) > 3:
            found.add(word)
        row, column = path[-1]
        steps = [(row + r, column + c) for r in (-1, 0, 1) for c in (-1, 0, 1)]
        if "direction" in SLIPS:
            steps.remove((row + 1, column - 1))
        for step in steps:
            if step not in path and lowest <= min(step) and max(step) < size:
                paths.append([*path, step])
    return len(found) if "wrong-points" in SLIPS else sum(len(word) - 3 for word in found)


if __name__ == "__main__":
    raise SystemExit("only the function is wanted")
