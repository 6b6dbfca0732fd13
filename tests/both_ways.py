"""Runs a function of a test file in a fresh process, on one build of the kernels or on none."""

import os
import pickle
import runpy
import subprocess
import sys
import tempfile
from pathlib import Path

from solonqt import kernels

ROOT = Path(__file__).parent.parent
BUILDS = ("fast", "checked", "sanitized")


def builds_to_compare():
    """Those that SOLONQT_TEST_BUILDS demands, or else all that are up to date."""
    demanded = os.environ.get("SOLONQT_TEST_BUILDS", "").split()
    return demanded or [build for build in BUILDS if kernels.is_current(build)]


def run_on(build, function, *arguments):
    environment = {**os.environ, kernels.SWITCH: build, "PYTHONPATH": str(ROOT)}
    if build == "sanitized":
        runtime = subprocess.check_output(["cc", "-print-file-name=libasan.so"], text=True)
        environment |= {
            "LD_PRELOAD": runtime.strip(),
            "ASAN_OPTIONS": "detect_leaks=0",  # Python frees little as it exits.
            "PYTHONMALLOC": "malloc",  # Its own pools would hide an overrun.
        }
    with tempfile.TemporaryDirectory() as scratch:
        answer = Path(scratch, "answer")
        done = subprocess.run(
            [sys.executable, "-X", "faulthandler", "-m", "tests.both_ways", str(answer)],
            input=pickle.dumps((function.__code__.co_filename, function.__name__, arguments)),
            capture_output=True,
            env=environment,
            cwd=ROOT,
        )
        errors = done.stderr.decode(errors="replace")
        assert done.returncode == 0, f"The {build} run failed:\n{errors}"
        assert "Exception ignored" not in errors, f"A noexcept function raised:\n{errors}"
        return pickle.loads(answer.read_bytes())


if __name__ == "__main__":
    assert kernels.running() == os.environ[kernels.SWITCH]
    file, name, arguments = pickle.load(sys.stdin.buffer)
    Path(sys.argv[1]).write_bytes(pickle.dumps(runpy.run_path(file)[name](*arguments)))
