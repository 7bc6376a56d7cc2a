"""Tab completion, tested in real bash, zsh and fish."""

import os
import shlex
import shutil
import subprocess

import pytest
from platforms import not_on_windows

pytestmark = not_on_windows("has none of these shells")

BASH = """
source ./script; COMP_WORDS=({words}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
"_shtab_${{COMP_WORDS[0]}}"; printf '%s\\n' "${{COMPREPLY[@]}}"
"""


def offered_by_bash(line):
    return run_shell("bash", "-c", BASH.format(words=shlex.join(line.split(" ")))).split()


def offered_by_fish(line):
    printed = run_shell(
        "fish", "--no-config", "-c", f"source ./script; complete -C {shlex.quote(line)}"
    )
    return [each.split("\t")[0] for each in printed.splitlines()]


def offered_by_zsh(line):
    """Return what Tab inserts. zsh completes only on a terminal, so it is run in one."""
    script = f"""
        zmodload zsh/zpty; zpty shell zsh -f -i
        zpty -w shell 'autoload compinit; compinit -u -D; eval "$(<script)"'
        zpty -w shell 'boggle() {{ print "GOT:$@[-1]:" }}; lab3() {{ boggle $@ }}'
        zpty -w shell '{line}'$'\\t'
        zpty -r shell said '*GOT:[a-z-]*:*'; print -r -- ${{${{said##*GOT:}}%%:*}}
    """
    return run_shell("zsh", "-f", "-c", script).split()


def run_shell(*command):
    if shutil.which(command[0]) is None:
        pytest.skip(f"needs {command[0]}")
    env = os.environ | {"HOME": os.getcwd()}
    return subprocess.run(command, capture_output=True, text=True, timeout=60, env=env).stdout


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish"])
@pytest.mark.parametrize(
    ("line", "word"),
    [
        ("boggle sur", "survey"),
        ("boggle solve --wild", "--wildcard"),
        ("boggle solve -r cla", "classic"),
        ("boggle solve -d my", "mywords.txt"),
        ("boggle solve my", "mywords.txt"),
        ("boggle play --level per", "perfect"),
        ("boggle roll --language t", "tr"),
        ("boggle grade --assignment sco", "score-board"),
        ("boggle grade --submission my", "mywords.txt"),
        ("lab3 my", "mywords.txt"),
    ],
)
def test_tab_completes_commands_flags_names_and_files(boggle, write, shell, line, word):
    write("script", boggle("completion", shell).out)
    write("mywords.txt", "")
    offered = {"bash": offered_by_bash, "zsh": offered_by_zsh, "fish": offered_by_fish}[shell]
    assert offered(line) == [word]
