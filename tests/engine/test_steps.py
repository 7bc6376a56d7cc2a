from bogglekit import Board, Rules
from bogglekit.engine.reference_engine import steps
from bogglekit.search_settings import SearchSettings


def test_the_reference_search_tells_of_each_step():
    search = SearchSettings.of(["to"], Rules(min_length=2), 1, None)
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
