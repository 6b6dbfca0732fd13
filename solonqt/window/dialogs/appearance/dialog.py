"""Cards and Table: faces, backs, tables, the celebration and the volume, with a live preview."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QLabel,
    QListWidget,
    QProgressBar,
    QPushButton,
    QSlider,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from solonqt.storage.preferences import Preferences
from solonqt.table.accessibility import announce
from solonqt.table.celebrations.celebration import CELEBRATIONS
from solonqt.table.decks.finding import find_decks, plain_name
from solonqt.table.decks.kept import Kind, kept
from solonqt.table.decks.loader import deck_filter, picture_filter
from solonqt.table.layout.look import BACKS, DECKS_OWN_BACK, FELTS, SPEEDS, Look, is_path
from solonqt.table.scene.art import FACES
from solonqt.text.translation import translated
from solonqt.window.dialogs.appearance import thumbnails
from solonqt.window.dialogs.appearance.gallery import Gallery
from solonqt.window.dialogs.appearance.preview import Preview
from solonqt.window.dialogs.appearance.sampler import Sampler
from solonqt.window.widgets import plaques
from solonqt.window.widgets.dialog_fitting import name_tabs, suit_font_and_screen
from solonqt.window.widgets.forms import load_form
from solonqt.window.widgets.messages import choose_files

_LEAST_PREVIEW = QSize(240, 180)


class AppearanceDialog(QDialog):
    """Nothing is stored until OK, and then all but the look and the Sound switch."""

    look_changed = Signal()
    volume_tried = Signal(int)

    tabs: QTabWidget
    faces: QListWidget
    backs: QListWidget
    felts: QListWidget
    celebrations: QListWidget
    large_print: QCheckBox
    four_colour: QCheckBox
    add_deck: QPushButton
    remove_deck: QPushButton
    add_back: QPushButton
    add_felt: QPushButton
    no_animation: QLabel
    preview_place: QVBoxLayout
    sound: QCheckBox
    volume: QSlider
    status: QLabel
    progress: QProgressBar

    def __init__(self, look: Look, preferences: Preferences, parent: QWidget) -> None:
        super().__init__(parent)
        load_form("appearance", self)
        self.look = self._first_look = look
        self._preferences, self._ratio = preferences, parent.devicePixelRatioF()
        self._found = {deck.path: deck.name for deck in find_decks()}
        self._added = [p for p in preferences.added_decks if isinstance(p, str) and is_path(p)]
        self._pictures = {"back": preferences.back_picture, "felt": preferences.table_picture}
        stored = preferences.celebration
        self._celebration = stored if stored in CELEBRATIONS else next(iter(CELEBRATIONS))
        self._accepts_when_drawn = False
        self._refusal = ""  # Until it is shown.
        self.preview = Preview(look, self)
        self.preview.setMinimumSize(_LEAST_PREVIEW)
        self.preview_place.addWidget(self.preview)
        self._make_galleries()
        self._set_up_controls()
        name_tabs(self.tabs)
        self._refresh()
        self.faces.setFocus()
        suit_font_and_screen(self)

    def accept(self) -> None:
        """It waits for a deck or a picture that is still being drawn."""
        self._accepts_when_drawn = any(each.is_drawing for each in self.galleries.values())
        if self._accepts_when_drawn:
            return
        preferences = self._preferences
        preferences.added_decks = self._added
        preferences.back_picture = self._pictures["back"]
        preferences.table_picture = self._pictures["felt"]
        preferences.celebration, preferences.volume = self._celebration, self.volume.value()
        super().accept()

    def done(self, result: int) -> None:
        self._accepts_when_drawn = False
        self.preview.play("")
        for gallery in self.galleries.values():
            gallery.cancel()
        self._sampler.stop()
        super().done(result)

    def _make_galleries(self) -> None:
        """By the field of the look that each sets."""
        ratio = self._ratio
        self.galleries = {
            "face": Gallery(self.faces, partial(thumbnails.face_picture, ratio=ratio), Kind.DECK),
            "back": Gallery(
                self.backs,
                lambda back: thumbnails.back_picture(self.look._replace(back=back), ratio),
            ),
            "felt": Gallery(self.felts, partial(thumbnails.table_picture, ratio=ratio)),
        }
        for field, gallery in self.galleries.items():
            gallery.chosen.connect(partial(self._choose, field))
            gallery.added.connect(partial(self._remember, field))
            gallery.refused.connect(partial(self._report, field))
            gallery.busy_changed.connect(self._follow_drawing)
        self.galleries["face"].loader.progressed.connect(self.progress.setValue)
        self._sampler = Sampler(self.galleries["face"])
        self._shows = Gallery(
            self.celebrations, lambda name: thumbnails.show_picture(name, self.preview.stage)
        )
        self._shows.chosen.connect(self._choose_celebration)

    def _set_up_controls(self) -> None:
        for field, box in (("large_print", self.large_print), ("four_colour", self.four_colour)):
            box.setChecked(getattr(self.look, field))
            box.toggled.connect(partial(self._choose, field))
        self.add_deck.clicked.connect(lambda: self._browse("face"))
        self.add_back.clicked.connect(lambda: self._browse("back"))
        self.add_felt.clicked.connect(lambda: self._browse("felt"))
        self.remove_deck.clicked.connect(self._remove_deck)
        self.faces.currentRowChanged.connect(self._enable_removal)
        self.progress.hide()
        self.no_animation.setVisible(not SPEEDS[self.look.speed])
        self.sound.setChecked(self._preferences.sound)
        self.volume.setValue(self._preferences.volume)
        self.volume.valueChanged.connect(self._try_volume)
        self.tabs.currentChanged.connect(self._refresh)

    def _refresh(self) -> None:
        """Only the list that shows is drawn."""
        look, page = self.look, self.tabs.currentWidget()
        for field, labels in (
            ("face", self._face_labels),
            ("back", self._back_labels),
            ("felt", self._felt_labels),
        ):
            if page.isAncestorOf(self.galleries[field].view):
                self.galleries[field].offer(labels(), getattr(look, field))
        celebrates = page.isAncestorOf(self.celebrations)
        if celebrates:
            names = {name: translated(label) for name, label in CELEBRATIONS.items()}
            self._shows.offer(names, self._celebration)
        self.preview.play(self._celebration if celebrates and SPEEDS[look.speed] else "")
        self.four_colour.setEnabled(not is_path(look.face))
        self._enable_removal()

    def _face_labels(self) -> dict[str, str]:
        labels = {name: translated(label) for name, label in FACES.items()}
        for path in (*self._added, *filter(is_path, [self.look.face])):
            if path not in self._found:
                deck = kept(Kind.DECK, path)
                labels[path] = deck.name if deck else plain_name(Path(path).name)
        return labels | self._found

    def _back_labels(self) -> dict[str, str]:
        labels = {name: translated(label) for name, label in BACKS.items()}
        if _has_own_back(self.look.face):
            #: The back that came with the chosen deck.
            labels[DECKS_OWN_BACK] = self.tr("The deck's own")
        return labels | self._own_picture("back")

    def _felt_labels(self) -> dict[str, str]:
        labels = {name: translated(felt.label) for name, felt in FELTS.items()}
        return labels | self._own_picture("felt")

    def _own_picture(self, field: str) -> dict[str, str]:
        path = self._pictures[field]
        return {path: self.tr("Your picture")} if kept(Kind.PICTURE, path) else {}

    def _choose(self, field: str, choice: object) -> None:
        look = self.look._replace(**{field: choice})  # type: ignore[arg-type]
        if look.face != self.look.face and look.back in (DECKS_OWN_BACK, Look().back):
            look = look._replace(back=DECKS_OWN_BACK if _has_own_back(look.face) else Look().back)
        self.look = look
        for gallery in self.galleries.values():
            gallery.loader.in_use = tuple(
                filter(is_path, (*_files_of(look), *_files_of(self._first_look)))
            )
        self.preview.set_look(look)
        if field == "face" or is_path(str(choice)):  # It may have been drawn just now.
            self._refresh()
        self.look_changed.emit()

    def _choose_celebration(self, name: str) -> None:
        self._celebration = name
        self.preview.play(name if SPEEDS[self.look.speed] else "")

    def _browse(self, field: str) -> None:
        if field == "face":
            title, kinds = self.tr("Choose Any File of the Deck"), deck_filter()
        else:
            title, kinds = self.tr("Choose a Picture"), picture_filter()
        gallery = self.galleries[field]

        def load(paths: list[Path]) -> None:
            gallery.cancel()
            gallery.load(str(paths[0]))

        choose_files(self, title, [kinds], load)

    def _remember(self, field: str, path: str) -> None:
        if field == "face":
            self._added.append(path)
        else:
            self._pictures[field] = path

    def _current_deck(self) -> str:
        return self.galleries["face"].names[self.faces.currentRow()]

    def _enable_removal(self) -> None:
        self.remove_deck.setEnabled(self._current_deck() in self._added)

    def _remove_deck(self) -> None:
        """From the list only: the player's files are never touched."""
        path = self._current_deck()
        self.galleries["face"].cancel()
        self._added.remove(path)
        self.faces.setFocus()
        self._choose("face", Look().face if self.look.face == path else self.look.face)

    def _report(self, field: str, path: str, cause: str) -> None:
        self._accepts_when_drawn = False
        if getattr(self.look, field) == path:  # What was kept of it had been shown meanwhile.
            first = getattr(self._first_look, field)
            self._choose(field, getattr(Look(), field) if first == path else first)
        self._refusal = cause

    def _follow_drawing(self) -> None:
        refusal, self._refusal = self._refusal, ""
        plaques.dress_warning(self.status, bool(refusal))
        self.progress.setVisible(self.galleries["face"].is_drawing)
        if not self.galleries["face"].awaited:
            self.progress.setValue(0)
        if self.galleries["face"].is_drawing:
            self._say(refusal or self.tr("Drawing the cards..."))
        elif any(each.is_drawing for each in self.galleries.values()):
            self._say(refusal or self.tr("Reading the picture..."))
        else:
            self._say(refusal)
            if self._accepts_when_drawn:
                self.accept()

    def _say(self, text: str) -> None:
        if text and text != self.status.text():
            announce(self.focusWidget() or self, text)
        self.status.setText(text)

    def _try_volume(self, volume: int) -> None:
        self.sound.setChecked(True)
        self.volume_tried.emit(volume)


def _has_own_back(face: str) -> bool:
    deck = kept(Kind.DECK, face)
    return deck is not None and deck.has_back


def _files_of(look: Look) -> tuple[str, ...]:
    return look.face, look.back, look.felt
