"""What the three PyInstaller specs share."""

import os
import sys
from typing import Any

from PyInstaller.building.build_main import Analysis
from PyInstaller.depend.bindepend import get_imports

from first_run import ROOT

from .licences import licences_of
from .project import BUILD, KERNELS, emptied
from .trimming import EXCLUDED_MODULES, Entry, without_unused_libraries, without_unused_qt_parts


def analyse() -> Any:
    """The application with its data and licences, less all that it never loads."""
    # PyInstaller imports our packages, and the checkout's kernels may be for another system.
    os.environ["SOLONQT_KERNELS"] = "interpreted"
    analysis = Analysis(
        [str(ROOT / "solonqt" / "__main__.py")],
        pathex=[str(ROOT)],
        datas=[(str(ROOT / folder), f"solonqt/{folder}") for folder in ("resources", "ui")],
        # Solvers and players are imported by name, and miniaudio's C code imports cffi's.
        hiddenimports=[*_own_modules(), "_cffi_backend"],
        excludes=list(EXCLUDED_MODULES),
    )
    entries = without_unused_qt_parts(analysis.binaries + analysis.datas)
    if sys.platform != "darwin":  # There a library is a framework, with links and data of its own.
        entries = without_unused_libraries(entries, _imports)
    entries += _licences(entries) + _kernels()
    analysis.binaries = [entry for entry in entries if entry[2] != "DATA"]
    analysis.datas = [entry for entry in entries if entry[2] == "DATA"]
    return analysis


def _own_modules() -> list[str]:
    files = (file.relative_to(ROOT) for file in (ROOT / "solonqt").rglob("*.py"))
    names = (".".join(file.with_suffix("").parts) for file in files if file.stem != "__main__")
    return [name.removesuffix(".__init__") for name in names]


def _kernels() -> list[Entry]:
    """Their sources go in too, which shows PyInstaller what they import."""
    return [
        (
            f"solonqt/__kernels__/fast/{file.name}",
            str(file),
            "DATA" if file.suffix == ".txt" else "BINARY",
        )
        for file in KERNELS.iterdir()
    ]


def _imports(binary: str) -> list[str]:
    return [name for name, _ in get_imports(binary)]


def _licences(entries: list[Entry]) -> list[Entry]:
    folder = emptied(BUILD / "licences" / sys.platform)
    for title, text in licences_of(entries).items():
        (folder / f"{title}.txt").write_text(text, "utf-8")
    return [
        (f"solonqt/resources/licences/{file.name}", str(file), "DATA") for file in folder.iterdir()
    ]
