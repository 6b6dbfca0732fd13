import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hatchling.builders.sdist import SdistBuilder

from first_run import ROOT
from solonqt import kernels

pytestmark = [
    pytest.mark.long,
    pytest.mark.filterwarnings("ignore:Python 3.14 will:DeprecationWarning"),
]


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """The source package, unpacked."""
    folder = tmp_path_factory.mktemp("sdist")
    package = next(SdistBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"]))
    shutil.unpack_archive(package, folder / "unpacked")
    return next((folder / "unpacked").iterdir())


def python(folder, path, *arguments, **variables):
    environment = {**os.environ, "PYTHONPATH": str(path), kernels.SWITCH: "", **variables}
    command = [sys.executable, *arguments]
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)


def build_wheel(source, folder, **variables):
    """In a new process, since the build imports the `solonqt` that it packs."""
    build = ("-m", "hatchling", "build", "--target", "wheel", "--directory", str(folder))
    return python(source, "", *build, **variables)


def install(folder):
    (wheel,) = folder.glob("*.whl")
    shutil.unpack_archive(wheel, folder / "installed", "zip")
    return wheel.name, folder / "installed"


@pytest.fixture
def no_compiler(tmp_path):
    """Variables under which both the system's compiler and ziglang fail."""
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['ziglang'] = None")
    return {"CC": "no-such-compiler", "PYTHONPATH": str(tmp_path)}


@pytest.mark.skipif(not kernels.are_compiled(), reason="this checkout's kernels are not compiled")
def test_a_wheel_carries_the_kernels_and_passes_the_self_check(source, tmp_path):
    assert build_wheel(source, tmp_path).returncode == 0
    name, installed = install(tmp_path)

    assert "-cp311-abi3-" in name
    where = python(tmp_path, installed, "-c", "from solonqt import paths; print(paths.RESOURCES)")
    assert Path(where.stdout.strip()) == installed / "solonqt" / "resources"
    check = python(tmp_path, installed, "-m", "solonqt", "--self-check")
    assert check.returncode == 0, check.stdout + check.stderr
    assert "Solver: compiled" in check.stdout


def test_with_no_compiler_the_wheel_is_plain_python_and_works(source, tmp_path, no_compiler):
    build = build_wheel(source, tmp_path, **no_compiler)
    name, installed = install(tmp_path)

    assert "The solver will run interpreted" in build.stderr
    assert name.endswith("-py3-none-any.whl")
    check = python(tmp_path, installed, "-m", "solonqt", "--self-check")
    assert check.returncode == 0, check.stdout + check.stderr
    assert "Solver: interpreted" in check.stdout


def test_a_release_build_fails_without_the_kernels(source, tmp_path, no_compiler):
    build = build_wheel(source, tmp_path, SOLONQT_KERNELS="fast", **no_compiler)

    assert "No C compiler is installed." in build.stderr
    assert build.returncode
    assert not list(tmp_path.glob("*.whl"))
