"""The library in a program that forks, or that sends its errors between processes."""

import os
import pickle
import threading
from contextlib import suppress

import pytest

from bogglekit import Interrupted, Lexicon, TimeLimitError, best, prove, score_board
from bogglekit.errors import BadBoardError, BoggleError, WishError

_core = pytest.importorskip("bogglekit.engine._core")


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_child_can_use_a_lexicon_that_another_thread_was_indexing(native, monkeypatch):
    lexicon, parent, build = Lexicon(["boot"]), os.getpid(), _core.Index
    is_indexing, has_forked = threading.Event(), threading.Event()

    def slow_in_the_parent(*arguments):
        if os.getpid() == parent:
            is_indexing.set()
            has_forked.wait()
        return build(*arguments)

    def score():
        return score_board("boot" * 25, lexicon)

    monkeypatch.setattr(_core, "Index", slow_in_the_parent)
    thread = threading.Thread(target=lexicon.derived, args=("score", score))
    thread.start()
    is_indexing.wait()
    if (child := os.fork()) == 0:
        threading.Timer(20, os._exit, [1]).start()
        os._exit(10 * len(lexicon) + score())
    has_forked.set()
    thread.join()
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 11


@pytest.mark.parametrize(
    "error", [BoggleError("a"), TimeLimitError("b"), WishError("c"), BadBoardError(3, "d")]
)
def test_an_error_survives_pickling(error):
    with suppress(ImportError):
        import distributed  # noqa: F401  it changes how errors are pickled
    copy = pickle.loads(pickle.dumps(error))
    assert (type(copy), str(copy), vars(copy)) == (type(error), str(error), vars(error))


@pytest.mark.parametrize(
    "search",
    [
        lambda **options: best(["boot"], runs=9, steps=10, **options),
        lambda **options: prove(1, ["boot"], size=2, **options),
    ],
)
def test_an_interruption_survives_pickling_with_what_was_found(search):
    def interrupt(*_):
        raise KeyboardInterrupt

    with pytest.raises(Interrupted) as caught:
        search(progress=interrupt)
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (type(copy), copy.found) == (Interrupted, caught.value.found)
