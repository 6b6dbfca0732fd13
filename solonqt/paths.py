"""Internal: where the shipped files are."""

import sys
from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel or bundle holds the folders inside the package; a checkout has them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent

RESOURCES = _ROOT / "resources"
FORMS = _ROOT / "ui"


def qt_folder(pyside_file: str, name: str) -> Path:
    """Qt's `plugins` or `translations`, from `PySide6.__file__`.

    Qt's own idea of the place is cut at a comma, as in "OneDrive - Smith, Jones".
    """
    return Path(pyside_file).parent / ("" if sys.platform == "win32" else "Qt") / name
