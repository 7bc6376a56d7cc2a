"""A student's lab3, with the bug that its first argument names."""

import math
import os
import subprocess
import sys
import time

bug, dictionary_path, board_path, output_path = sys.argv[1:]

if bug == "crashes":
    raise SystemExit("IndexError: no such row")
if bug == "segfaults":
    os.kill(os.getpid(), 11)
if bug == "hangs":
    child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"])
    with open("children", "a") as children:
        print(child.pid, file=children)
    time.sleep(60)
while bug == "floods-stdout":
    print("x" * 100_000)
if bug == "writes-nothing":
    sys.exit(0)

if bug == "empties-file":
    open(output_path, "w").close()
    sys.exit(0)

with open(dictionary_path) as file:
    words = set(file.read().lower().split())
with open(board_path) as file:
    text = file.read()
tiles = (text if bug == "keeps-capitals" else text.lower()).split()
side = math.isqrt(len(tiles))
if bug == "counts-lines":
    side = len(text.splitlines())
if bug == "needs-a-word":
    max(words)
prefixes = {word[:end] for word in words for end in range(len(word) + 1)}
found = []


def visit(row, column, prefix, used):
    if bug == "wraps":
        row, column = row % side, column % side
    limit = side - 1 if bug == "off-by-one" else side
    if not (0 <= row < limit and 0 <= column < limit):
        return
    if (row, column) in used and bug != "reuses":
        return
    tile = tiles[row * side + column]
    prefix += tile[0] if bug == "first-letter" else tile
    if prefix not in prefixes:
        return
    if prefix in words and len(prefix) >= {"short-words": 1, "long-words": 5}.get(bug, 4):
        found.append(prefix)
        if bug == "stops-early":
            return
    reach = range(-2, 3) if bug == "skips" else range(-1, 2)
    for down, across in ((down, across) for down in reach for across in reach if down or across):
        is_left_out = {"no-diagonals": down and across, "no-up-left": down == across == -1}
        if not is_left_out.get(bug):
            visit(row + down, column + across, prefix, used | {(row, column)})


for start in range(side * side):
    visit(*divmod(start, side), "", frozenset())
found = words if bug == "lists-all" else found
listed = sorted(found if bug == "repeats" else set(found), reverse=bug == "unsorted")
rows = [" ".join(tiles[at : at + side]) for at in range(0, len(tiles), side)]
header = {"no-board": [], "no-blank": rows}.get(bug, [*rows, ""])
with open(output_path, "w") as file:
    print(*header, *listed, sep="\n", file=file)
    while bug == "floods-file":
        file.write("x" * 100_000)
