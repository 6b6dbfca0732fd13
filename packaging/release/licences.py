"""Finds the licence of every binary in a bundle, beyond those in resources/licences."""

import json
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from .project import PACKAGING
from .trimming import VISUAL_C_RUNTIME, Entry, is_qt

_KEPT_HERE = PACKAGING / "licences"
_WHEELS = ("cffi", "charset-normalizer")  # Those whose own files give their licences.
_PYTHON_HOME = Path(sys.base_prefix)


def licences_of(entries: Iterable[Entry]) -> dict[str, str]:
    """Texts by title. Stops the build at a binary whose licence cannot be found."""
    texts = {
        "Python": _python_licence(),
        "PyInstaller bootloader": _wheel_licence("pyinstaller"),
        **{wheel: _wheel_licence(wheel) for wheel in _WHEELS},
        "Qt and PySide6 (source code)": qt_source_notice(),
        "Code within Python": _read(_KEPT_HERE / "Code within Python.txt"),
        "Code within Qt": _read(_KEPT_HERE / "Code within Qt.txt"),
    }
    for entry in entries:
        if entry[2] in ("BINARY", "EXTENSION"):
            texts.update(licence_of(entry))
    return texts


def qt_source_notice() -> str:
    """The LGPL asks for the source of the very version that is carried."""
    from PySide6 import __version__ as pyside
    from PySide6.QtCore import qVersion

    qt, releases = qVersion(), "https://download.qt.io/official_releases"
    return (
        f"This copy of SolonQt holds Qt {qt}, and PySide6 and Shiboken6 {pyside}.\n"
        "Their source code is at:\n\n"
        f"{releases}/qt/{qt.rpartition('.')[0]}/{qt}/single/\n"
        f"{releases}/QtForPython/pyside6/PySide6-{pyside}-src/\n"
    )


def licence_of(entry: Entry) -> dict[str, str]:
    source = Path(entry[1])
    if source.name.startswith("libicu"):
        return {"ICU": _read(_KEPT_HERE / "ICU.txt")}
    if source.name.lower() == "sqlite3.dll":  # Its conda package has no licence file.
        return {"SQLite": _read(_KEPT_HERE / "SQLite.txt")}
    if is_qt(entry) or source.name.startswith("_miniaudio"):
        return {}
    if any(source.name == file.name for wheel in _WHEELS for file in metadata.files(wheel) or ()):
        return {}
    if "site-packages" not in source.parts:
        if source.name.lower().startswith(("libpython", "python")) or entry[2] == "EXTENSION":
            return {}
        if found := _conda_licence(source) or _debian_licence(source):
            return found
        # The licence of python.org's builds covers what they ship with, and Microsoft's runtime.
        if source.is_relative_to(_PYTHON_HOME) or source.name.lower().startswith(VISUAL_C_RUNTIME):
            return {}
    sys.exit(_unknown(source))


def _unknown(binary: Path) -> str:
    return f"No licence is known for {binary}. Exclude it, or name it in {__file__}."


def _python_licence() -> str:
    places = (
        Path(sysconfig.get_path("stdlib")) / "LICENSE.txt",
        _PYTHON_HOME / "LICENSE.txt",
        _PYTHON_HOME / "LICENSE_PYTHON.txt",
    )
    for place in places:
        if place.exists():
            return _read(place)
    sys.exit(f"Python's licence is not in {_PYTHON_HOME}.")


def _wheel_licence(name: str) -> str:
    files = metadata.files(name) or ()
    return "\n\n".join(file.read_text("utf-8") for file in files if "licenses" in file.parts)


def _conda_licence(library: Path) -> dict[str, str]:
    for record in _PYTHON_HOME.glob("conda-meta/*.json"):
        package = json.loads(_read(record))
        if any(_PYTHON_HOME / file == library for file in package["files"]):
            files = sorted(Path(package["extracted_package_dir"]).glob("info/licenses/*"))
            plain = [file for file in files if file.suffix.lower() not in (".rtf", ".docx")]
            if not plain:
                sys.exit(_unknown(library))
            return {package["name"]: "\n\n".join(map(_read, plain))}
    return {}


def _debian_licence(library: Path) -> dict[str, str]:
    if not shutil.which("dpkg-query"):
        return {}
    # By pattern, since dpkg may know the file under /lib or under /usr/lib.
    pattern = f"*/{library.parent.name}/{library.name}"
    owner = subprocess.run(["dpkg-query", "--search", pattern], capture_output=True, text=True)
    package = owner.stdout.partition(":")[0]
    return {package: _read(Path("/usr/share/doc", package, "copyright"))} if package else {}


def _read(file: Path) -> str:
    return file.read_text("utf-8", errors="replace")
