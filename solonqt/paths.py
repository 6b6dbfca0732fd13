"""Internal: where the shipped files are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel or bundle holds the folders inside the package; a checkout has them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent

RESOURCES = _ROOT / "resources"
FORMS = _ROOT / "ui"
