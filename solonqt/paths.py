"""Internal: where the shipped files are, and how to start the program again."""

import sys
from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel or bundle holds the folders inside the package; a checkout has them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent

RESOURCES = _ROOT / "resources"
FORMS = _ROOT / "ui"
_START = "import sys; sys.path.insert(0, sys.argv.pop(1)); import solonqt.__main__ as m; m.main()"


def qt_folder(pyside_file: str, name: str) -> Path:
    """Qt's `plugins` or `translations`, from `PySide6.__file__`.

    Qt's own idea of the place is cut at a comma, as in "OneDrive - Smith, Jones".
    """
    return Path(pyside_file).parent / ("" if sys.platform == "win32" else "Qt") / name


def own_command(flag: str) -> tuple[str, list[str]]:
    """The program and the arguments for a child process of this very copy of SolonQt."""
    if getattr(sys, "frozen", False):
        return sys.executable, [flag]
    # -P keeps the folder that the game was started in off the import path.
    return sys.executable, ["-P", "-c", _START, str(_PACKAGE.parent), flag]
