"""The wheel and the source package."""

import shutil
import tempfile
import venv
from pathlib import Path

from first_run import PYTHON, ROOT, VENV

from .project import DIST, report, run, self_check

TOOLS = ["git"] if (ROOT / ".git").exists() else []


def make_distributions() -> None:
    with tempfile.TemporaryDirectory() as folder:  # The wheel's name depends on the system.
        run(PYTHON, "-m", "build", "--outdir", folder, ROOT)
        packages = [Path(shutil.copy(file, DIST)) for file in sorted(Path(folder).iterdir())]
    sources = [str(package) for package in packages]
    if "git" in TOOLS:
        sources.append(f"git+{ROOT.as_uri()}")
    _check_installs(sources)
    for package in packages:
        report(package)


def _check_installs(sources: list[str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        venv.create(folder, with_pip=True)
        programs = Path(folder, PYTHON.parent.relative_to(VENV))
        pip = (programs / PYTHON.name, "-m", "pip", "--quiet")
        for source in sources:
            print(f"Installing from {source}", flush=True)
            run(*pip, "install", source)
            self_check(programs / f"solonqt{PYTHON.suffix}")
            run(*pip, "uninstall", "--yes", "solonqt")
