from PySide6.QtWidgets import QApplication

from solonqt.window.coach.colours import LEAST_TEXT_CONTRAST, contrast
from solonqt.window.help.browser import HelpWindow
from solonqt.window.widgets.style import apply_style


def test_an_open_page_follows_the_scheme_and_keeps_its_place(player):
    player.press("F1")
    page = player.window.findChild(HelpWindow).page
    page.verticalScrollBar().setValue(200)
    for scheme in ("dark", "system"):
        apply_style("", scheme)
        QApplication.processEvents()
        for words in ("The object", "Try It"):  # A heading and a link.
            ink = page.document().find(words).charFormat().foreground().color()
            assert contrast(ink, page.palette().base().color()) >= LEAST_TEXT_CONTRAST
        assert page.verticalScrollBar().value() == 200
