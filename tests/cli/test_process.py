"""What only a real process shows: its imports, pipes and locale."""

import os
import subprocess
import sys
from pathlib import Path
from subprocess import PIPE

import pytest

ROOT = Path(__file__).parents[2]
SOLONQT = [sys.executable, "-m", "solonqt"]
GOLF = ["--game", "golf", "--deal"]
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's files and shell")


def run(command, **options):
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False, **options)


def test_the_commands_and_the_api_load_no_qt_and_store_nothing(home):
    script = f"""
import sys, solonqt
from solonqt.__main__ import main
assert "solonqt.api" not in sys.modules
assert main(["show", *{GOLF}, "1"]) == main(["solve", *{GOLF}, "1"]) == 0
solonqt.solve(solonqt.Game("golf", 1))
print([name for name in sys.modules if name.startswith(("PySide", "shiboken"))])
"""
    assert run([sys.executable, "-c", script]).stdout.endswith("\n[]\n")
    assert not home.exists()


def test_a_reader_that_leaves_ends_the_command_quietly():
    command = [*SOLONQT, "show", *GOLF, f"1-{10**20 - 1}"]
    with subprocess.Popen(command, cwd=ROOT, stdout=PIPE, stderr=PIPE) as process:
        assert process.stdout.readline().startswith(b"Golf #1 ")
        process.stdout.close()

        assert (process.stderr.read(), process.wait()) == (b"", 0)


@on_linux
@pytest.mark.parametrize(
    ("rest", "status", "message"),
    [
        ("--game golf --deal 1 >/dev/full", 1, "input or output failed (No space left on device)"),
        ("- <&-", 2, "standard input: the record is empty"),
        ("missing 2>&-", 2, ""),
    ],
)
def test_a_full_or_closed_stream_gives_no_traceback(rest, status, message):
    done = run(["sh", "-c", f'"$@" show {rest}', "sh", *SOLONQT])

    assert (done.returncode, done.stdout) == (status, "")
    assert done.stderr == (message and f"solonqt: {message}\n")


@on_linux
def test_any_name_and_text_pass_through_an_ascii_locale(tmp_path):
    path = tmp_path / os.fsdecode(b"caf\xe9.solon")
    path.write_text("solonqt 1\ngame: 纸牌\ndeal: 1", encoding="utf-8")

    done = run([*SOLONQT, "show", path], env=os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0"})

    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "caf?.solon: line 2: game cannot be" in done.stderr
