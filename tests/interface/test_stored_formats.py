"""Files of every released format still open. The checkpoints' samples are tried with the searches
that resume from them, and the link's and the round's with the page.
"""

import pickle
import shutil
from string import ascii_lowercase

import pytest

from bogglekit import Assignment, Board, Dice, Language, Lexicon, Rules, prove, solve
from bogglekit.analysis.proof.class_search import ClassSearch
from bogglekit.analysis.proof.classes import BoardClasses


def test_rules_of_version_1(samples):
    rules = Rules.load(samples / "rules-1.toml")
    assert (rules.name, rules.q, rules.diagonals, rules.wildcards) == ("Sunday", "qu", False, True)
    assert list(map(rules.points_for, range(2, 11))) == [0, 1, 1, 2, 2, 2, 10, 12, 14]
    assert rules.points_of_letters("quiz") == 22


def test_dice_of_version_1(samples):
    dice = Dice.load(samples / "dice-1.toml")
    assert (dice.name, dice.size) == ("pocket", (2, 3))
    assert list(map(" ".join, dice.dice)) == [
        "a a e e g n",
        "h i m n qu u",
        "e i o * * *",
        "an er he in qu *",
        "r s t l n d",
        "Ä Ö Ü ß é ñ",
    ]


def test_an_assignment_of_version_1(samples):
    assignment = Assignment.load(samples / "assignment-1/assignment.toml")
    assert (assignment.name, assignment.out_of, assignment.limits) == ("Spring", 3.5, (2.5, 300, 8))
    cases = [(assignment.task.expected(each.case), each.hidden) for each in assignment.cases]
    assert cases == [("tile\n", False), ("boot\nbot\n", True)]


def test_pickles_of_release_1_0(samples):
    board, lexicon, rules, dice, language = pickle.loads(
        (samples / "values-1.0.pickle").read_bytes()
    )
    assert board == Board.parse("[Qu]É/?T", wildcards=True).with_bonuses("D-/-3")
    assert (board.rows, board.has_wildcards) == ((("Qu", "É"), ("?", "T")), True)
    assert lexicon == Lexicon(["quête", "Été"], "fr")
    assert (lexicon.language, lexicon.spellings("quete")) == (Language.of("fr"), ("quête",))
    assert rules == Rules.load(samples / "rules-1.toml")
    assert dice == Dice.load(samples / "dice-1.toml")
    assert (language, language.lower("I")) == (Language.of("tr"), "ı")
    assert solve(board, lexicon, rules=rules).words == ("ete", "quete")


@pytest.mark.parametrize("flag", ["--rules", "--dice"])
def test_a_file_from_a_later_release_is_refused(boggle, write, flag):
    result = boggle("rollable", "a", flag, write("new.toml", "version = 2\ncolour = 'red'"))
    assert result.err == "boggle: new.toml has version 2, and this bogglekit reads version 1\n"


@pytest.mark.parametrize(
    ("size", "jobs", "job", "first_class"),
    [
        ("3x3", 64, 1, "444443344"),
        ("3x4", 5184, 1, "342441434434"),
        ("4x4", 1062882, 1, "1242414424413343"),
    ],
)
def test_a_proofs_jobs_mean_what_they_did_in_checkpoints_of_version_1(size, jobs, job, first_class):
    """The sample is of a small proof, whose classes are simpler than these."""
    pytest.importorskip("bogglekit.engine._core")
    search = ClassSearch(1, Lexicon.load("english"), "course", "any", size, None, "score")
    classes = BoardClasses(search.tray.shape, search.classes.groups, 111_593, as_in_1_0=True)
    buckets = [
        "".join(ascii_lowercase[t] for t in each) for group in classes.groups for each in group
    ]
    assert buckets == ["srtnld", "cgpmbfkwv", "eaiouhyzxjq"]
    assert (classes.jobs, "".join(map(str, next(classes.of_job(job))))) == (jobs, first_class)


def test_a_3x4_proof_that_release_1_0_began_goes_on_with_its_own_jobs(samples, tmp_path):
    pytest.importorskip("bogglekit.engine._core")
    question = {"rules": Rules(min_length=10), "size": "3x4", "tiles": "aesrtnldcp"}
    checkpoint = shutil.copy(samples / "prove-3x4-1.json", tmp_path)
    lexicon, steps = Lexicon.load("common"), []
    resumed = prove(
        30, lexicon, **question, checkpoint=checkpoint, progress=lambda *step: steps.append(step)
    )
    (done, jobs, found), *_ = steps
    assert (done, jobs, found) == (3111, 5184, 4)
    assert (resumed.complete, len(resumed.boards)) == (True, 10)  # as 1.0 finds in one go
    assert resumed.boards == prove(30, lexicon, **question).boards
