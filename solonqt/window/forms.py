"""Loads the Qt Designer forms in ui/."""

from functools import cache

from PySide6.QtCore import QCoreApplication, QObject
from PySide6.QtUiTools import QUiLoader
from PySide6.QtWidgets import QWidget

from solonqt.paths import FORMS


class _Loader(QUiLoader):
    root: QWidget | None = None

    def createWidget(self, kind: str, parent: QWidget | None = None, name: str = "") -> QWidget:
        root, self.root = self.root, None
        return root or super().createWidget(kind, parent, name)


@cache
def _loader() -> _Loader:
    # A new loader opens every Designer plug-in that it can find. The forms need none.
    paths = QCoreApplication.libraryPaths()
    QCoreApplication.setLibraryPaths([])
    loader = _Loader()
    QCoreApplication.setLibraryPaths(paths)
    return loader


def load_form(name: str, into: QWidget, parts: object = None) -> None:
    """Build ui/`name`.ui on `into`, and set each attribute that its class declares by a type.

    Widgets, layouts and actions are matched to those attributes by object name. With `parts`,
    the attributes are that object's.
    """
    loader = _loader()
    loader.root = into
    loader.load(str(FORMS / f"{name}.ui"))
    owner = parts or into
    for attribute in type(owner).__annotations__:
        if (child := into.findChild(QObject, attribute)) is not None:
            setattr(owner, attribute, child)
