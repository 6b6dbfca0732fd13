"""The wheel and the source package."""

import tempfile
import venv
from pathlib import Path

from first_run import PYTHON, ROOT, VENV

from .project import DIST, VERSION, report, run, self_check


def make_distributions() -> None:
    run(PYTHON, "-m", "build", "--outdir", DIST, ROOT)
    packages = [DIST / f"solonqt-{VERSION}{end}" for end in ("-py3-none-any.whl", ".tar.gz")]
    sources = [str(package) for package in packages]
    if (ROOT / ".git").exists():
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
