from bogglekit import Board, Rules
from bogglekit.engine.interface import Search
from bogglekit.engine.steps import steps


def test_the_reference_search_tells_of_each_step():
    search = Search.of(["to"], Rules(min_length=2), 1, None)
    told = [(step.event, step.letters) for step in steps(Board(["tox"]), search, range(99))]
    assert told == [
        ("mark", "t"),
        ("mark", "to"),
        ("word", "to"),
        ("prune", "tox"),
        ("backtrack", "to"),
        ("backtrack", "t"),
        ("prune", "o"),
        ("prune", "x"),
    ]
