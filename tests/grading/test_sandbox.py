"""The guards on a student's code, tried on files and a loopback listener that each test makes."""

import os
import shutil
import socket
import subprocess
import sys
import time
import uuid
from dataclasses import replace
from functools import partial
from pathlib import Path

import psutil
import pytest
from platforms import IS_WINDOWS, not_on_windows

import bogglekit
from bogglekit import BoggleError
from bogglekit.grading import bubblewrap, grader
from bogglekit.grading.sandbox import isolation_here

grade_class = partial(bogglekit.grade_class, no_sandbox=True)
grade_submission = partial(bogglekit.grade_submission, no_sandbox=True)

# A small program that waits.
WAITS = "'cmd', stdin=subprocess.PIPE" if IS_WINDOWS else "['sleep', '9']"
needs_posix = not_on_windows("has no such call")


@pytest.fixture(autouse=True)
def _a_sandbox_is_wanted_as_it_is_for_users(monkeypatch):
    monkeypatch.setattr(grader, "isolation_here", isolation_here)


@pytest.fixture(scope="session")
def has_sandbox():
    if isolation_here(no_sandbox=True, run_as=None, is_one_student=True).locks is None:
        is_required = os.environ.get("BOGGLEKIT_REQUIRE_SANDBOX") and not IS_WINDOWS
        (pytest.fail if is_required else pytest.skip)(
            "needs bubblewrap, and leave to make namespaces"
        )


@pytest.fixture
def fake_bwrap(write, monkeypatch):
    """Puts a script in bubblewrap's place, in which $REAL is the real one."""

    def install(script):
        if IS_WINDOWS:  # which never has a sandbox
            return
        Path(write("bin/bwrap", f"#!/bin/sh\nREAL={shutil.which('bwrap')}\n{script}\n")).chmod(
            0o755
        )
        monkeypatch.setenv("PATH", f"{Path('bin').absolute()}:{os.environ['PATH']}")

    return install


@pytest.fixture(params=["bubblewrap", "no sandbox"])
def either_way(request, fake_bwrap):
    if request.param == "bubblewrap":
        request.getfixturevalue("has_sandbox")
    else:
        fake_bwrap("echo 'bwrap: No permissions to create new namespace' >&2; exit 1")
    return request.param


@pytest.mark.parametrize(
    ("code", "outcome", "message"),
    [
        ("while True: print('x' * 99999)", "flooded", "printed over 64 MB"),
        ("while True: open(sys.argv[3], 'a').write('x' * 99999)", "flooded", "wrote over 8 MB"),
        (
            "for n in range(40): open(str(n), 'w').truncate(10**7)\ntime.sleep(9)",
            "flooded",
            "256 MB",
        ),
        (
            "import tempfile\nfiles = [tempfile.TemporaryFile() for _ in range(30)]\n"
            "for file in files: file.truncate(10**7)\ntime.sleep(9)",
            "flooded",
            "256 MB",
        ),
        ("for n in range(40): open(str(n), 'w').truncate(10**7)", "flooded", "256 MB"),
        ("held = b'x' * 300_000_000\ntime.sleep(9)", "crashed", "over 200 MB of memory"),
        *(
            pytest.param(*each, marks=needs_posix)
            for each in [
                (
                    "for _ in range(40): os.spawnlp(os.P_NOWAIT, 'sleep', 'sleep', '9')\n"
                    "time.sleep(9)",
                    "flooded",
                    "over 32 processes",
                ),
                ("os.kill(os.getpid(), 11)", "crashed", "signal 11"),
                ("os.symlink(sys.argv[1], sys.argv[3])", "no-output", "no output file"),
                ("os.mkfifo(sys.argv[3])", "no-output", "no output file"),
            ]
        ),
    ],
)
def test_a_run_is_kept_within_limits(write, tiny, either_way, code, outcome, message):
    (trial,) = grade_submission(write("ann.py", f"import os, sys, time\n{code}"), tiny[0]).trials
    assert (trial.outcome, message in trial.message) == (outcome, True), trial


def test_a_run_is_kept_within_its_number_of_processes(write, tiny, either_way):
    assignment = replace(tiny[0], limits=tiny[0].limits._replace(processes=8))
    code = f"held = [subprocess.Popen({WAITS}) for _ in range(12)]\ntime.sleep(9)"
    work = write("ann.py", f"import subprocess, time\n{code}")
    (trial,) = grade_submission(work, assignment).trials
    assert (trial.outcome, trial.message) == ("flooded", "it started over 8 processes")


def test_waiting_does_not_count_against_the_limit_on_cpu_time(write, tiny, either_way):
    assignment, right = tiny
    assert grade_submission(write("ann.py", f"import time\ntime.sleep(2)\n{right}"), assignment)


@not_on_windows("has its own test of this")
def test_no_process_is_left_behind(write, tiny, either_way):
    assignment, right = tiny
    name = f"left-{uuid.uuid4()}"
    command = [bubblewrap.PYTHON, "-c", "import time; time.sleep(99)", name]
    escape = f"subprocess.Popen({command}, start_new_session=True)"
    assert grade_submission(write("ann.py", f"{right}import subprocess\n{escape}"), assignment)
    while any(
        name in (process.info["cmdline"] or ()) for process in psutil.process_iter(["cmdline"])
    ):
        time.sleep(0.05)
        assert time.time() - os.path.getmtime("ann.py") < 60


def test_the_environment_is_clean(write, tiny, either_way, monkeypatch):
    assignment, right = tiny
    monkeypatch.setenv("COURSE_TOKEN", "secret")
    code = f"import os\nassert 'COURSE_TOKEN' not in os.environ\n{right}"
    assert grade_submission(write("ann.py", code), assignment)


def test_a_program_of_one_process_is_within_a_limit_of_one(write, tiny, either_way):
    assignment, right = tiny
    assignment = replace(assignment, limits=assignment.limits._replace(processes=1))
    assert grade_submission(write("ann.py", f"import time\ntime.sleep(0.2)\n{right}"), assignment)
    forks = f"import subprocess, time\nchild = subprocess.Popen({WAITS})\ntime.sleep(2)\n{right}"
    assert grade_submission(write("ann.py", forks), assignment).trials[0].outcome == "flooded"


@pytest.mark.skipif(sys.platform != "linux", reason="memfd_create is Linux's")
def test_memory_in_a_file_with_no_name_is_not_to_be_had(write, tiny, either_way):
    code = "import os, time\nos.ftruncate(os.memfd_create('x'), 3 * 10**8)\ntime.sleep(9)\n"
    (trial,) = grade_submission(write("ann.py", code + tiny[1]), tiny[0]).trials
    assert trial.outcome == ("crashed" if either_way == "bubblewrap" else "flooded")


def test_a_program_may_use_tmp_and_shared_memory(write, tiny, has_sandbox):
    code = "import multiprocessing\nmultiprocessing.Lock()\nopen('/tmp/x', 'w').write('x')\n"
    assert grade_submission(write("ann.py", code + tiny[1]), tiny[0])


@pytest.mark.parametrize("flag", ["--class", "--submission"])
def test_with_no_sandbox_nothing_runs_until_the_flag_is_given(
    boggle, write, tiny, fake_bwrap, flag
):
    fake_bwrap("echo 'bwrap: No permissions to create new namespace' >&2; exit 1")
    write("work/ann.py", f"open({os.path.abspath('ran')!r}, 'w')\n{tiny[1]}")
    arguments = "grade", flag, "work", "--assignment", "course/tiny.toml"
    refusal = boggle(*arguments).refusal
    assert (
        "--no-sandbox" in refusal,
        "WSL 2" in refusal if IS_WINDOWS else "No permissions" in refusal,
    ) == (True, True)
    assert ("your own" in refusal, Path("ran").exists()) == (flag == "--submission", False)
    assert (boggle(*arguments, "--no-sandbox").status, Path("ran").exists()) == (0, True)


@pytest.mark.skipif(sys.platform != "linux", reason="the others have one remedy")
def test_the_remedy_is_for_this_system(write, fake_bwrap, monkeypatch):
    fake_bwrap("exit 1")
    monkeypatch.setattr(bubblewrap, "_APPARMOR_SWITCH", Path(write("switch", "1\n")))
    assert "apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict" in bubblewrap.remedy()
    write("switch", "0\n")
    assert "user namespaces" in bubblewrap.remedy()
    monkeypatch.setenv("PATH", "")
    assert "install bubblewrap" in bubblewrap.remedy()


def test_the_bubblewrap_of_ubuntu_22_04_serves(write, tiny, has_sandbox, fake_bwrap):
    refuse = 'case $each in --size|--disable-userns) echo "bwrap: Unknown option"; exit 1; esac'
    fake_bwrap(f'for each; do {refuse}; done; exec $REAL "$@"')
    assert bogglekit.grade_submission(write("ann.py", tiny[1]), tiny[0]).mark == 1


def test_a_sandbox_that_fails_later_gives_no_mark(write, tiny, has_sandbox, fake_bwrap):
    fake_bwrap('case "$*" in *output.txt*) echo "bwrap: no room"; exit 1; esac; exec $REAL "$@"')
    student = grade_submission(write("ann.py", tiny[1]), tiny[0])
    assert (student.mark, "bwrap: no room" in student.review) == (None, True)


@pytest.mark.skipif(sys.platform != "linux", reason="needs setpriv")
def test_the_clean_up_follows_no_link_and_leaves_nothing(write, tmp_path):
    """It runs without root's leave to ignore permissions, or there would be nothing to mend."""
    outside = Path(write("outside.txt", "mine")).absolute()
    outside.chmod(0o444)
    code = f"""if True:
        import os
        from bogglekit.grading.processes import scratch_folder
        with scratch_folder() as folder:
            (folder / "a").mkdir()
            (folder / "a/link").symlink_to({str(outside)!r})
            (folder / "a").chmod(0o500)
        assert not folder.exists()"""
    drop = ["setpriv", "--bounding-set=-dac_override,-fowner"] if os.geteuid() == 0 else []
    subprocess.run([*drop, sys.executable, "-c", code], check=True)
    assert outside.stat().st_mode & 0o777 == 0o444


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32" or os.geteuid() != 0, reason="needs root")
def test_another_user_can_run_the_work_and_cannot_read_the_answers(
    write, tiny, compiler, either_way
):
    secret = Path(write("answers.txt", "boot")).absolute()
    secret.chmod(0o600)
    code = f"""#include <fstream>\n#include <unistd.h>\nint main(int, char** argv) {{
        if (getuid() == 0 || std::ifstream("{secret}")) return 1;
        std::ofstream(argv[3]) << "b o\\no t\\n\\nboot\\n"; }}"""
    assert grade_submission(write("ann.cpp", code), tiny[0], run_as="nobody").mark == 1
    with pytest.raises(BoggleError, match="no user"):
        grade_submission("ann.cpp", tiny[0], run_as="nobody at all")


def test_the_sandbox_shuts_out_what_a_program_could_otherwise_reach(write, tiny, either_way):
    assignment, right = tiny
    write("class/bo.py", right)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        attempts = {
            "connect": f"socket.create_connection({listener.getsockname()})",
            "teacher": f"open({os.path.abspath('course/words.txt')!r})",
            "classmate": f"open({os.path.abspath('class/bo.py')!r})",
            "solver": f"open({bogglekit.__file__!r})",
            "write": f"open({os.path.abspath('made')!r}, 'w')",
        }
        for name, attempt in attempts.items():
            write(f"class/{name}.py", f"import socket\n{attempt}\n{right}")
        passed = {student.name for student in grade_class("class", assignment).students if student}
    is_open = either_way == "no sandbox"
    assert (passed, Path("made").exists()) == ({"bo", *attempts} if is_open else {"bo"}, is_open)


def test_a_secret_among_the_systems_files_is_covered(write, tiny, has_sandbox, monkeypatch):
    assignment, right = tiny
    folders = [*bubblewrap.system_folders(), Path.cwd()]
    monkeypatch.setattr(bubblewrap, "system_folders", lambda: folders)
    paths = {
        "plain": write("plain.txt", "x"),
        "classmate": "class/plain.py",
        "case": "course/board.txt",
    }
    for name, path in paths.items():
        write(f"class/{name}.py", f"assert open({os.path.abspath(path)!r}).read()\n{right}")
    assert [each.name for each in grade_class("class", assignment).students if each] == ["plain"]


def test_a_build_cannot_read_the_teachers_files(write, tiny, has_sandbox, compiler):
    secret = os.path.abspath(write("answers.txt", "the secret words"))
    Path(
        write("ann/main.cpp", f'#include "link.h"\n#include "{secret}"\nint main() {{}}')
    ).with_name("link.h").symlink_to(secret)
    student = grade_submission("ann", tiny[0])
    assert ("No such file" in student.build_output, "secret words" in student.build_output) == (
        True,
        False,
    )
