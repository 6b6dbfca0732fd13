"""Loads the Qt Designer forms in ui/."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from PySide6.QtCore import QCoreApplication, QObject, Qt
from PySide6.QtGui import QFont
from PySide6.QtUiTools import QUiLoader
from PySide6.QtWidgets import QLayout, QMenu, QMenuBar, QTabWidget, QWidget

from solonqt.paths import FORMS

FINGER = 44  # The least size of a button that is touched, in points.
# To wrap a widget that Qt has made, PySide first loads every widget class. Start-up needs these.
_MADE_HERE = {kind.__name__: kind for kind in (QWidget, QMenuBar, QMenu)}


class _Loader(QUiLoader):
    root: QWidget | None = None

    def createWidget(self, kind: str, parent: QWidget | None = None, name: str = "") -> QWidget:
        root, self.root = self.root, None
        if root:
            return root
        if parent is None or kind not in _MADE_HERE:
            return super().createWidget(kind, parent, name)
        widget = _MADE_HERE[kind](parent)
        widget.setObjectName(name)
        return widget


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
    into.setAttribute(Qt.WidgetAttribute.WA_Moved, False)  # The form gives a size, not a place.
    owner = parts or into
    for attribute in type(owner).__annotations__:
        if (child := into.findChild(QObject, attribute)) is not None:
            setattr(owner, attribute, child)


def heading_font(widget: QWidget, scale: float) -> QFont:
    """In proportion to the system's font, which a size in a form would not be."""
    font = QFont(widget.font())
    font.setPointSizeF(widget.fontInfo().pointSizeF() * scale)
    font.setBold(True)
    return font


def tab_through(dialog: QWidget) -> None:
    """Make Tab follow the layout. Left alone, widgets added to a form would come last."""
    stops = list(_tab_stops(dialog.layout()))
    for before, after in pairwise(stops):
        QWidget.setTabOrder(before, after)
    stops[0].setFocus()


def _tab_stops(layout: QLayout | None) -> Iterator[QWidget]:
    items = [layout.itemAt(index) for index in range(layout.count())] if layout else []
    for item in filter(None, items):
        widget = item.widget()
        if widget and (widget.focusPolicy() & Qt.FocusPolicy.TabFocus or widget.focusProxy()):
            yield widget
            if isinstance(widget, QTabWidget):
                for page in filter(None, map(widget.widget, range(widget.count()))):
                    yield from _tab_stops(page.layout())
        else:
            yield from _tab_stops(widget.layout() if widget else item.layout())
