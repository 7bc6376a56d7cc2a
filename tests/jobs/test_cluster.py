"""Runs jobs on a real scheduler with worker processes, all on loopback."""

import json
import shutil
import socket
import subprocess
import time
from pathlib import Path

import pytest

import bogglekit

pytest.importorskip("bogglekit.engine._core")
distributed = pytest.importorskip("distributed")

QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
LOOPBACK = "--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"


def wait_until(condition):
    while not condition():
        time.sleep(0.05)


def jobs_done(path):
    return json.loads(path.read_text())["done"]["below"] if path.exists() else 0


@pytest.fixture
def cluster(start, write, tmp_path):
    """Its workers run in an empty folder, so they have none of the client's files."""

    class Cluster:
        file = tmp_path / "scheduler.json"
        scheduler = start(
            "dask", "scheduler", *LOOPBACK, "--port", 0, "--scheduler-file", file, **QUIET
        )
        wait_until(lambda file=file: file.exists() and file.read_text().rstrip().endswith("}"))
        address = json.loads(file.read_text())["address"]

        def add_workers(self, count, python=("python",), **options):
            (empty := tmp_path / "empty").mkdir(exist_ok=True)
            command = (
                "-m",
                "distributed.cli.dask_worker",
                self.address,
                *LOOPBACK,
                "--no-nanny",
                "--nthreads",
                1,
            )
            workers = [
                start(*python, *command, cwd=empty, **QUIET, **options) for _ in range(count)
            ]
            with distributed.Client(self.address) as client:
                client.wait_for_workers(count)
            return workers

    return Cluster()


@pytest.mark.parametrize(
    "question",
    ["survey -n 3500000", "best --runs 140 --steps 8000 --top 5"],
    ids=["survey", "best"],
)
def test_killing_a_worker_and_the_client_changes_nothing(cluster, start, run, write, question):
    words = write("mine.txt", bogglekit.Lexicon.load("common").lines)
    question = *question.split(), "-d", words, "--seed", 7, "--json"
    on_cluster = (
        *question,
        "--scheduler",
        cluster.address,
        "--checkpoint",
        (saved := Path("saved.json")),
    )
    workers = cluster.add_workers(2)

    client = start("boggle", *on_cluster)
    wait_until(lambda: jobs_done(saved) or client.poll() is not None)
    workers[0].kill()
    before = jobs_done(saved)
    wait_until(lambda: jobs_done(saved) > before + 2 or client.poll() is not None)
    assert client.poll() is None, client.communicate()
    client.kill()

    resumed = run("boggle", *on_cluster)
    assert resumed == (0, run("boggle", *question, "--threads", 1).out, "")


def test_a_proof_on_a_cluster_gives_the_same_boards(cluster, run):
    cluster.add_workers(2)
    question = "prove", "--size", "2x3", "--at-least", 40, "-d", "common", "--json"
    on_cluster = run("boggle", *question, "--scheduler", cluster.address)
    assert on_cluster == run("boggle", *question, "--threads", 1)
    assert json.loads(on_cluster.out)["boards"]


def test_a_cluster_run_keeps_its_time_limit_and_reports_a_lost_scheduler(cluster, start, run):
    cluster.add_workers(1)
    options = "--scheduler", cluster.address, "-d", "common", "--json"
    found = run("boggle", "best", *options, "--steps", 10**9, "--time-limit", 5)
    assert (found.status, json.loads(found.out)["runs"]) == (0, 0)

    client = start("boggle", "survey", "-n", 10**10, *options, "--checkpoint", "saved.json")
    wait_until(lambda: jobs_done(Path("saved.json")))
    cluster.scheduler.kill()
    assert (
        client.communicate()[1].decode() == f"boggle: the scheduler at {cluster.address} was lost\n"
    )


def test_a_worker_of_another_version_is_named(cluster, boggle, tmp_path):
    other = shutil.copytree(Path(bogglekit.__file__).parent, tmp_path / "site" / "bogglekit")
    (other / "support/version.py").write_text('VERSION = "0.0.1"')
    path = f"{other.parent}:{Path(distributed.__file__).parents[1]}"
    cluster.add_workers(1, python=("python", "-S"), env={"PYTHONPATH": path})
    result = boggle("survey", "-n", 10, "--scheduler", cluster.address)
    assert (result.status, "has bogglekit 0.0.1, and this command has" in result.err) == (2, True)


def test_a_worker_without_the_package_is_named(cluster, boggle):
    path = str(Path(distributed.__file__).parents[1])
    if Path(path, "bogglekit", "__init__.py").exists():
        pytest.skip("needs an editable install, which `python -S` does not see")
    cluster.add_workers(1, python=("python", "-S"), env={"PYTHONPATH": path})
    result = boggle("survey", "-n", 10, "--scheduler", cluster.address)
    assert (result.status, "does not have bogglekit installed" in result.err) == (2, True)


def test_a_scheduler_that_does_not_answer_is_named(run):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        silent.listen()
        address = f"tcp://127.0.0.1:{silent.getsockname()[1]}"
        result = run("boggle", "best", "--scheduler", address)
    assert result == (2, "", f"boggle: the scheduler at {address} does not answer\n")
