"""Runs jobs on a real scheduler with worker processes, all on loopback."""

import json
import shutil
import signal
import socket
import subprocess
import time
from pathlib import Path

import pytest
from platforms import not_on_wine

import bogglekit
from bogglekit.analysis.jobs import runner

pytest.importorskip("bogglekit.engine._core")
distributed = pytest.importorskip("distributed")

pytestmark = not_on_wine("has a clock on which Dask never starts")

QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
LOOPBACK = "--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"


def wait_until(condition):
    while not condition():
        time.sleep(0.05)


def jobs_done(path):
    return json.loads(path.read_text("utf-8"))["done"]["below"] if path.exists() else 0


@pytest.fixture
def start_scheduler(start, write, tmp_path):
    """Starts a scheduler, and gives its process and its address."""

    def start_scheduler(*flags, python=("python",), **options):
        file = tmp_path / "scheduler.json"
        flags = *LOOPBACK, "--port", 0, "--scheduler-file", file, *flags
        process = start(*python, "-m", "distributed.cli.dask_scheduler", *flags, **QUIET, **options)
        wait_until(lambda: file.exists() and file.read_text("utf-8").rstrip().endswith("}"))
        return process, json.loads(file.read_text("utf-8"))["address"]

    return start_scheduler


@pytest.fixture
def cluster(start, start_scheduler, tmp_path):
    """Its workers run in an empty folder, so they have none of the client's files."""

    class Cluster:
        scheduler, address = start_scheduler()

        def add_workers(self, count, *flags, python=("python",), **options):
            (empty := tmp_path / "empty").mkdir(exist_ok=True)
            command = (
                "-m",
                "distributed.cli.dask_worker",
                self.address,
                *LOOPBACK,
                "--no-nanny",
                "--nthreads",
                1,
                *flags,
            )
            workers = [
                start(*python, *command, cwd=empty, **QUIET, **options) for _ in range(count)
            ]
            with distributed.Client(self.address) as client:
                client.wait_for_workers(count)
            return workers

    return Cluster()


@pytest.mark.slow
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


@pytest.mark.slow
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


@pytest.mark.slow
def test_a_scheduler_that_does_not_answer_is_named(run):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        silent.listen()
        address = f"tcp://127.0.0.1:{silent.getsockname()[1]}"
        result = run("boggle", "best", "--scheduler", address)
    assert result == (2, "", f"boggle: the scheduler at {address} does not answer\n")


def test_an_unknown_scheme_is_not_blamed_on_tls():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = f"http://127.0.0.1:{unused.getsockname()[1]}"
        with pytest.raises(bogglekit.BoggleError, match="needs an address such as tcp://"):
            bogglekit.survey(10, ["cats"], scheduler=address)


def test_with_no_workers_a_run_ends_without_waiting_for_its_jobs(start_scheduler, monkeypatch):
    monkeypatch.setattr(runner, "_GRACE_SECONDS", 10**6)
    _, address = start_scheduler()
    assert bogglekit.best(["cats"], scheduler=address, time_limit=1.5).runs == 0


ENDLESS = "best", "-d", "common", "--steps", 10**12, "--runs", 100, "--json"


def wait_for_a_job(client):
    wait_until(
        lambda: any("attempt" in key for keys in client.processing().values() for key in keys)
    )


def busy_threads(client):
    return sum(client.run(lambda dask_worker: len(dask_worker.active_threads)).values())


@pytest.mark.slow
@pytest.mark.parametrize("name", ["SIGINT", "SIGKILL"])
def test_jobs_stop_on_the_workers_when_the_command_does(cluster, start, name):
    cluster.add_workers(1)
    command = start("boggle", *ENDLESS, "--scheduler", cluster.address)
    with distributed.Client(cluster.address) as client:
        wait_for_a_job(client)
        time.sleep(2)
        assert busy_threads(client) == 1
        command.send_signal(getattr(signal, name))
        command.wait()
        wait_until(lambda: busy_threads(client) == 0)


@pytest.mark.slow
def test_an_adaptive_cluster_grows_from_no_workers(start):
    options = {"host": "127.0.0.1", "dashboard_address": None, "silence_logs": 50}
    with distributed.LocalCluster(
        n_workers=0, threads_per_worker=1, processes=False, protocol="tcp", **options
    ) as local:
        local.adapt(minimum=0, maximum=2, interval="0.2s")
        command = start("boggle", "survey", "-n", 10**12, "--scheduler", local.scheduler_address)
        wait_until(lambda: len(local.scheduler.workers) == 2 or command.poll() is not None)
        assert command.poll() is None, command.communicate()
        command.kill()


@pytest.mark.slow
def test_a_frozen_scheduler_does_not_outlast_the_time_limit(cluster, start):
    cluster.add_workers(1)
    options = "--scheduler", cluster.address, "--checkpoint", "saved.json", "--time-limit", 10
    command = start("boggle", "best", "-d", "common", "--steps", 1000, *options)
    wait_until(lambda: jobs_done(Path("saved.json")) or command.poll() is not None)
    cluster.scheduler.send_signal(signal.SIGSTOP)
    out, err = command.communicate()
    assert (command.returncode, b"Best found" in out, err) == (0, True, b"")


def test_a_scheduler_without_the_package_is_named(start_scheduler, boggle):
    path = str(Path(distributed.__file__).parents[1])
    if Path(path, "bogglekit", "__init__.py").exists():
        pytest.skip("needs an editable install, which `python -S` does not see")
    _, address = start_scheduler(python=("python", "-S"), env={"PYTHONPATH": path})
    refusal = boggle("survey", "-n", 10, "--scheduler", address).refusal
    assert refusal == f"boggle: the scheduler at {address} does not have bogglekit installed\n"


@pytest.mark.slow
def test_a_scheduler_that_wants_tls_says_what_it_needs(start_scheduler, start, run):
    if shutil.which("openssl") is None:
        pytest.skip("needs openssl, to make a certificate")
    make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout key.pem -out cert.pem"
    subprocess.run(make.split(), check=True, **QUIET)
    flags = "--tls-ca-file", "cert.pem", "--tls-cert", "cert.pem", "--tls-key", "key.pem"
    _, address = start_scheduler(*flags)
    question = "survey", "-n", 10, "--json"
    for tried in address, address.replace("tls", "tcp"):
        assert "tls://" in run("boggle", *question, "--scheduler", tried).refusal.replace(tried, "")
    start("dask", "worker", address, *LOOPBACK, "--no-nanny", *flags, **QUIET)
    files = {"CA_FILE": "cert.pem", "CLIENT__CERT": "cert.pem", "CLIENT__KEY": "key.pem"}
    env = {f"DASK_DISTRIBUTED__COMM__TLS__{key}": file for key, file in files.items()}
    assert json.loads(run("boggle", *question, "--scheduler", address, env=env).out)["rolls"] == 10


@pytest.mark.slow
def test_workers_that_dask_has_paused_are_blamed_on_memory(cluster, start):
    cluster.add_workers(1, "--memory-limit", "10MB")
    command = start("boggle", *ENDLESS, "--scheduler", cluster.address)
    assert b"paused every worker for lack of memory" in command.stderr.readline()


@pytest.mark.slow
def test_workers_that_keep_dying_are_blamed_on_memory(start_scheduler, start, run):
    _, address = start_scheduler(env={"DASK_DISTRIBUTED__SCHEDULER__ALLOWED_FAILURES": "0"})
    worker = start("dask", "worker", address, *LOOPBACK, "--no-nanny", **QUIET)
    command = start("boggle", *ENDLESS, "--scheduler", address)
    with distributed.Client(address) as client:
        wait_for_a_job(client)
    worker.kill()
    assert b"keeps killing the workers" in (err := command.communicate()[1])
    assert b"lack of memory" in err
