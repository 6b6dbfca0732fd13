import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hatchling.builders.sdist import SdistBuilder
from hatchling.builders.wheel import WheelBuilder

from first_run import ROOT


def built(builder, source, folder):
    """Builds one kind of package and unpacks it."""
    package = next(builder(str(source)).build(directory=str(folder), versions=["standard"]))
    shutil.unpack_archive(package, folder / "unpacked", "zip" if builder is WheelBuilder else None)
    return folder / "unpacked"


@pytest.mark.filterwarnings("ignore:Python 3.14 will:DeprecationWarning")
def test_a_wheel_from_the_source_package_passes_the_self_check_outside_the_checkout(tmp_path):
    (source,) = built(SdistBuilder, ROOT, tmp_path / "sdist").iterdir()
    installed = built(WheelBuilder, source, tmp_path / "wheel")

    def python(*arguments):
        environment = {**os.environ, "PYTHONPATH": str(installed)}
        command = [sys.executable, *arguments]
        return subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True
        )

    resources = python("-c", "from solonqt.paths import RESOURCES; print(RESOURCES)").stdout
    assert Path(resources.strip()) == installed / "solonqt" / "resources"
    check = python("-m", "solonqt", "--self-check")
    assert check.returncode == 0, check.stdout + check.stderr
