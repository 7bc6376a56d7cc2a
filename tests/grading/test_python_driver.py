"""The driver's lexicon is a set that the calls share, and it says when a call has changed it."""

import copy
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from bogglekit.grading import python_driver
from bogglekit.grading.python_driver import Lexicon


def test_the_lexicon_changes_as_a_set_does():
    rng = Random(1)
    words = ["".join(rng.choices("ab", k=rng.randint(1, 5))) for _ in range(60)]
    lexicon, plain = Lexicon(words), set(words)
    for _ in range(2000):
        word, some = rng.choice(words), rng.sample(words, 5)
        name, argument = rng.choice(
            [
                *(("add", word), ("discard", word), ("discard", word), ("update", some)),
                *(("difference_update", some), ("symmetric_difference_update", some)),
            ]
        )
        getattr(lexicon, name)(argument)
        getattr(plain, name)(argument)
        prefix = rng.choice(words)
        assert lexicon.ceiling(prefix) == min((w for w in plain if w >= prefix), default=None)
        assert (len(lexicon), lexicon.changes) == (len(plain), plain ^ set(words))
    assert list(lexicon) == sorted(plain)


def test_the_lexicon_has_the_operators_of_a_set_in_any_case():
    lexicon, found = Lexicon(["boot", "riot"]), {"BOOT", "TOOT"}
    assert (found & lexicon, found - lexicon) == ({"BOOT"}, {"TOOT"})
    assert (list(lexicon & found), list(lexicon - found)) == (["boot"], ["riot"])
    assert list(lexicon | found) == list(lexicon.union(found)) == ["boot", "riot", "toot"]
    assert list(lexicon ^ found) == ["riot", "toot"]
    assert (lexicon.issuperset({"RIOT"}), lexicon.isdisjoint(found)) == (True, False)
    for other in lexicon.copy(), copy.copy(lexicon), copy.deepcopy(lexicon):
        other.remove("BOOT")
        assert (other.contains_prefix("BO"), lexicon.contains_prefix("BO")) == (False, True)
    with pytest.raises(KeyError):
        lexicon.remove("toot")
    assert not lexicon.changes


@pytest.mark.parametrize(
    ("change", "output"),
    [
        ("lex.pop()", "3\n# changed the lexicon\n2\n1\n"),
        ("lex.add(lex.pop())", "3\n3\n3\n"),
        ("lex.copy().clear()", "3\n3\n3\n"),
    ],
)
def test_a_change_to_the_lexicon_lasts_and_is_reported_once(write, change, output):
    code = f"def scoreBoard(board, lex):\n    size = len(lex)\n    {change}\n    return size"
    files = write("ann.py", code), write("words.txt", "a\nb\nc\n"), write("b.txt", "A\n\nB\n\nC\n")
    driver = shutil.copy(python_driver.__file__, "driver.py")
    subprocess.run([sys.executable, "-S", driver, *files, "out.txt"], check=True)
    assert Path("out.txt").read_text("utf-8") == output
