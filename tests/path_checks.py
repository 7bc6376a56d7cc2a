"""What makes a path right, stated apart from any engine."""

from itertools import pairwise


def assert_paths_spell_their_words(solution, rows):
    rules = solution.rules
    for word in solution.words:
        path = solution.path(word)
        tiles = [rows[row][column].lower() for row, column in path]
        assert "".join(rules.q if tile == "q" else tile for tile in tiles) == word
        assert len(set(path)) == len(path)
        for (row, column), (next_row, next_column) in pairwise(path):
            down, across = abs(row - next_row), abs(column - next_column)
            assert (max(down, across) if rules.diagonals else down + across) == 1
