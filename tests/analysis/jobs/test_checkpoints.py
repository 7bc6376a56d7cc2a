import json
import shutil
import time
from pathlib import Path

import pytest
from platforms import IS_WINDOWS

from bogglekit import BoggleError, best, prove, survey
from bogglekit.analysis import surveys
from bogglekit.analysis.jobs.checkpoint import Checkpoint
from bogglekit.formats.files import Source

pytest.importorskip("bogglekit.engine._core")

WORDS = ["boot", "tent", "note", "seat", "teen"]


@pytest.fixture
def saved(write):
    survey(100, WORDS, seed=1, checkpoint="saved.json")
    return Path("saved.json")


def test_a_stopped_survey_resumes_to_the_same_answer(write, monkeypatch):
    monkeypatch.setattr(surveys, "MAX_SURVEYED", 50)
    seen = []

    def stop_early(done):
        if done >= 200:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        survey(5000, WORDS, threads=2, checkpoint="saved.json", progress=stop_early)
    resumed = survey(5000, WORDS, checkpoint="saved.json", progress=seen.append)
    assert 200 <= seen[0] < 5000
    assert resumed == survey(5000, WORDS, seed=resumed.seed, threads=1)


def test_a_search_resumes_with_more_runs_but_not_with_fewer(write):
    options = {"steps": 300, "seed": 1, "top": 5}
    best(runs=3, checkpoint="saved.json", **options)
    assert best(runs=6, checkpoint="saved.json", threads=3, **options) == best(
        runs=6, threads=1, **options
    )
    with pytest.raises(BoggleError, match="6 runs or more"):
        best(runs=5, checkpoint="saved.json", **options)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"seed": 2}, "seed 1, not 2"),
        ({"n": 101}, "its rolls"),
        ({"lexicon": WORDS[1:]}, "its word list"),
        ({"rules": "classic"}, "its rules"),
        ({"dice": "1976"}, "its dice"),
        ({"dice": "standard", "size": "2x8"}, "its size"),
    ],
)
def test_another_questions_checkpoint_is_refused_and_kept(saved, changes, cause):
    before = saved.read_bytes()
    with pytest.raises(BoggleError, match=cause):
        survey(**{"n": 100, "lexicon": WORDS, "seed": 1, "checkpoint": saved} | changes)
    assert saved.read_bytes() == before


def test_another_commands_checkpoint_is_refused(saved):
    with pytest.raises(BoggleError, match="its command"):
        best(WORDS, runs=1, seed=1, checkpoint=saved)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[:200], "a damaged checkpoint"),
        (lambda text: text.replace('"below": 1', '"below": 0'), "checksum"),
        (lambda text: text.replace('"version": 1', '"version": 2'), "version 2"),
        (lambda text: "my essay", "not a checkpoint"),
    ],
)
def test_a_damaged_checkpoint_is_refused_and_kept(saved, damage, cause):
    saved.write_text(text := damage(saved.read_text("utf-8")))
    with pytest.raises(BoggleError, match=cause):
        survey(100, WORDS, seed=1, checkpoint=saved)
    assert saved.read_text("utf-8") == text


def test_a_checkpoint_that_another_run_has_replaced_is_not_overwritten(saved):
    def take_over(runs, value):
        shutil.copy(saved, "mine.json")

    with pytest.raises(BoggleError, match="another question"):
        best(WORDS, runs=1, steps=100, checkpoint="mine.json", progress=take_over)
    assert Path("mine.json").read_bytes() == saved.read_bytes()


def test_a_resumed_proof_reads_its_checkpoint_once(write, monkeypatch):
    first = prove(1, WORDS, size=2, checkpoint="saved.json")
    paths, read = [], Source.read

    def counted_read(source, *arguments):
        paths.append(source.path)
        return read(source, *arguments)

    monkeypatch.setattr(Source, "read", counted_read)
    assert prove(1, WORDS, size=2, checkpoint="saved.json").boards == first.boards != ()
    assert paths.count("saved.json") == 1


def test_jobs_that_another_run_saves_before_the_lock_is_taken_are_kept(write):
    late, early = (Checkpoint("saved.json", {"command": "test"}, 1) for _ in range(2))
    with early.opened():
        early.done = early.done.with_job(0)
        early.save(list, ["found"])
    with late.opened():
        assert (len(late.done), late.result) == (1, ["found"])


def test_checkpoints_of_version_1_still_open(write, samples):
    for name in ("survey", "best"):
        shutil.copy(samples / f"{name}-1.json", name)
    seen = []
    assert survey(100, WORDS, checkpoint="survey", progress=seen.append) == survey(
        100, WORDS, seed=1
    )
    assert seen[0] == 100
    ((score, tiles),) = json.loads(Path("best").read_text("utf-8"))["result"]
    found = best(WORDS, runs=2, steps=500, checkpoint="best")
    assert (found.score, found.board.line().replace("/", "")) == (score, "".join(tiles))


def test_a_checkpoint_is_for_one_living_run_at_a_time(start, boggle, write):
    command = "best", "-d", write("w.txt", "\n".join(WORDS)), "--steps", 100, "--runs", 10**9
    first = start("boggle", *command, "--checkpoint", "saved.json")
    while not Path("saved.json").exists():
        time.sleep(0.02)
    if not IS_WINDOWS:
        Path("link.json").symlink_to("saved.json")
    for name in "saved.json", "SAVED.json" if IS_WINDOWS else "link.json":
        refusal = boggle(*command, "--checkpoint", name).refusal
        assert refusal == f"boggle: {name} is in use by another run\n"
    first.kill()
    first.wait()
    assert boggle(*command, "--checkpoint", "saved.json", "--time-limit", 0.1).status == 0
    assert [path.name for path in Path().glob(".*.lock")] == []


def test_a_checkpoint_in_a_missing_folder_makes_no_folder(write):
    with pytest.raises(BoggleError, match="absent"):
        survey(100, WORDS, checkpoint="absent/saved.json")
    assert not Path("absent").exists()


@pytest.mark.parametrize(
    ("command", "key", "value"),
    [
        ("survey -n 100", "mean", 76.59),
        ("best --runs 2 --steps 300", "score", 986),
        ("prove --size 2 --at-least 8", "dictionary_words", 111_593),
    ],
)
def test_a_checkpoint_gives_its_bundled_list(boggle, write, samples, command, key, value):
    """Release 1.1 made these with its default list, which was `english`."""
    path = write("c.json", (samples / f"{command.split()[0]}-1-english.json").read_bytes())
    arguments = *command.split(), "--checkpoint", path, "--json"
    assert json.loads(boggle(*arguments).out)[key] == value
    assert "differs in its word list" in boggle(*arguments, "-d", "family").refusal
    if command.startswith("survey"):
        assert survey(100, checkpoint=path).mean == value


@pytest.mark.parametrize("flags", ["--language de", "--exclude tent --add zzzz"])
def test_a_checkpoint_gives_its_list_under_other_flags_too(boggle, write, flags):
    arguments = "survey", "-n", 50, "--checkpoint", "c.json", "--json", *flags.split()
    first = boggle(*arguments, "-d", "english")
    assert (first.status, boggle(*arguments).out) == (0, first.out)
