"""Which form of a kernel runs, in a copy of the package."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from solonqt import kernels

pytestmark = pytest.mark.skipif(not kernels.is_current("fast"), reason="no kernels are compiled")

KERNEL = "engine/toolkit/random_numbers"
ASK = "from solonqt.engine.toolkit import random_numbers as kernel; print(kernel.__file__)"


@pytest.fixture
def package(tmp_path):
    unused = shutil.ignore_patterns("__pycache__", "checked", "sanitized", "resources")
    return shutil.copytree(kernels.PACKAGE, tmp_path / "solonqt", ignore=unused)


def loaded(package, switch=""):
    """The ending of the file that is loaded, and what is said about it."""
    environment = {**os.environ, "PYTHONPATH": str(package.parent), kernels.SWITCH: switch}
    run = subprocess.run(
        [sys.executable, "-P", "-c", ASK], env=environment, capture_output=True, text=True
    )
    return "." + run.stdout.strip().rpartition(".")[2], run.stderr


def test_the_compiled_form_runs_unless_the_source_is_asked_for(package):
    assert loaded(package) == (kernels.SUFFIX, "")
    assert loaded(package, "interpreted") == (".py", "")


@pytest.mark.parametrize("file", [f"{KERNEL}.py", f"{KERNEL}.pxd", "engine/toolkit/bits.pxd"])
def test_an_old_build_never_takes_the_place_of_an_edited_source(package, file):
    with (package / file).open("a") as source:
        source.write("# Edited.\n")

    ending, warning = loaded(package)

    assert ending == ".py"
    assert "out of date" in warning


def test_a_package_with_no_build_runs_interpreted_without_a_word(package):
    shutil.rmtree(package / kernels.BUILDS.name)

    assert loaded(package) == (".py", "")


@pytest.mark.parametrize("damage", [Path.unlink, lambda file: file.write_bytes(b"")])
def test_a_build_that_has_lost_a_module_is_not_run_at_all(package, damage):
    modules = (package / kernels.BUILDS.name / kernels.FAST).glob(f"*{kernels.SUFFIX}")
    damage(next(module for module in modules if "random_numbers" not in module.name))

    ending, warning = loaded(package)

    assert ending == ".py"
    assert "incomplete" in warning
