"""What Qt's own styles need on a dark window: they draw some icons and outlines in black."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QIcon, QPainter, QPalette
from PySide6.QtWidgets import QApplication, QProxyStyle, QStyle, QStyleOption, QWidget

_Icon = QStyle.StandardPixmap
_BLACK_ICONS = (
    *(_Icon.SP_ArrowBack, _Icon.SP_ArrowForward, _Icon.SP_ArrowLeft, _Icon.SP_ArrowRight),
    *(_Icon.SP_ArrowUp, _Icon.SP_ArrowDown, _Icon.SP_FileDialogBack, _Icon.SP_FileDialogToParent),
    *(_Icon.SP_TitleBarCloseButton, _Icon.SP_DockWidgetCloseButton),
)
_INK, _OUTLINE = "#ececec", "#9a9fa8"


class DarkStyle(QProxyStyle):
    def standardIcon(
        self,
        kind: QStyle.StandardPixmap,
        /,
        option: QStyleOption | None = None,
        widget: QWidget | None = None,
    ) -> QIcon:
        icon = super().standardIcon(kind, option, widget)
        if kind not in _BLACK_ICONS:
            return icon
        light = QIcon()
        for size in icon.availableSizes() or [QSize(32, 32)]:
            if not (pixmap := icon.pixmap(size, 1)).isNull():
                with QPainter(pixmap) as painter:
                    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
                    painter.fillRect(pixmap.rect(), QColor(_INK))
                light.addPixmap(pixmap)
        return light


def outline_switches(style: str) -> None:
    """Or an empty box could hardly be seen. It lasts until the application's palette is set."""
    palette, roles = QApplication.palette(), QPalette.ColorRole
    # Fusion's outline is a shade of the window's colour, which a switch does not otherwise use.
    colours = (
        {roles.Window: _INK}
        if style == "fusion"
        else dict.fromkeys((roles.Dark, roles.Light), _OUTLINE)
    )
    for group in (QPalette.ColorGroup.Active, QPalette.ColorGroup.Inactive):
        for role, colour in colours.items():
            palette.setColor(group, role, QColor(colour))
    for kind in ("QCheckBox", "QRadioButton", "QSlider"):
        QApplication.setPalette(palette, kind)  # type: ignore[arg-type]  # The stub says bytes.
