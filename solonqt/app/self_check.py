"""`solonqt --self-check`: shows that an installed copy is whole, without touching a profile."""

import os
import sys
from collections.abc import Callable
from importlib import import_module
from importlib.machinery import ExtensionFileLoader
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

from PySide6.QtCore import QEventLoop
from PySide6.QtGui import QIcon, QImageReader
from PySide6.QtWidgets import QApplication, QDialog

from solonqt import kernels
from solonqt.api import Game, advise, read_record
from solonqt.app.application import create_application
from solonqt.app.game_window import GameWindow
from solonqt.app.instance import Instance, OpenRequest
from solonqt.app.launch import open_window
from solonqt.challenges.deal_lists import Grade, graded_deals
from solonqt.engine.toolkit.solution import Solution, Verdict
from solonqt.games import GAMES
from solonqt.paths import RESOURCES
from solonqt.session.session import Session
from solonqt.storage.profile import Profile
from solonqt.table.decks.finding import PICTURE_ENDINGS
from solonqt.table.decks.kept import PICTURE, Kind, kept
from solonqt.table.decks.loader import Loader
from solonqt.table.scene.art import drawing
from solonqt.window.help.browser import HelpWindow
from solonqt.window.help.manual import Manual, check_pages
from solonqt.window.help.search import search
from solonqt.window.widgets.language import SYSTEM, languages, use_language

_PATIENCE_SECONDS = 120
_BRIEF_SECONDS = 0.3


class _Failure(Exception):
    pass


def run_self_check() -> int:
    """Prints a line for each part. The exit status is 1 if any fails."""
    application = create_application()
    faults: list[BaseException] = []
    sys.excepthook = lambda kind, error, trace: faults.append(error)  # Raised in a slot.
    failed = False
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ["SOLONQT_HOME"] = home
        session = Session(Profile(Path(home)))
        session.profile.preferences.welcomed = True
        window = open_window(session, OpenRequest())
        for part, check in _CHECKS.items():
            try:
                check(window)
                application.processEvents()
            except Exception as error:
                faults.append(error)
            print(f"{part}: " + ("; ".join(f"FAILED, {fault!r}" for fault in faults) or "ok"))
            failed = failed or bool(faults)
            faults.clear()
        window.close()
    print(kernels.description())
    print("The self-check failed." if failed else "The self-check passed.")
    return int(failed)


def _wait_for(condition: Callable[[], object], what: str) -> None:
    deadline = monotonic() + _PATIENCE_SECONDS
    while not condition():
        if monotonic() > deadline:
            raise _Failure(f"{what} did not come")
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.AllEvents, 50)


def _window(window: GameWindow) -> None:
    _wait_for(lambda: window.windowHandle().isExposed(), "the window")
    if QIcon(str(RESOURCES / "icons" / "envelope.svg")).pixmap(16).isNull():
        raise _Failure("Qt cannot load SVG icons")


def _games(window: GameWindow) -> None:
    for game in GAMES.values():
        window.session.deal(game(), 1)
        window.grab()
        for card in window.table.view.cards.items:
            for face in ("standard", "large-print", "modern-standard", "modern-large-print"):
                if not drawing(f"{face}/{card}").isValid():
                    raise _Failure(f"the {face} card {card} cannot be drawn")


def _forms(window: GameWindow) -> None:
    commands = window.commands
    window.parts.make_dead_end_bar()
    for action in (
        *(commands.new_game, commands.select_deal, commands.today, commands.mystery),
        *(commands.statistics, commands.report_card, commands.hall_of_fame, commands.review),
        *(commands.options, commands.mouse_or_keys, commands.deck, commands.awards, commands.about),
        commands.end_game,
    ):
        action.trigger()
        dialog = QApplication.activeModalWidget()
        if not isinstance(dialog, QDialog):
            raise _Failure(f"{action.objectName()} opened no dialog")
        dialog.grab()
        dialog.reject()
    window.session.give_up()
    if not isinstance(summary := QApplication.activeModalWidget(), QDialog):
        raise _Failure("a game ended with no summary")
    summary.reject()


def _help(window: GameWindow) -> None:
    if problems := check_pages():
        raise _Failure("; ".join(problems))
    window.commands.help_game.trigger()
    if not any(isinstance(each, HelpWindow) for each in QApplication.topLevelWidgets()):
        raise _Failure("the help did not open")
    if not search(Manual("en").readable_pages(), "undo"):
        raise _Failure("the help's search finds nothing")


def _reading(window: GameWindow) -> None:
    """Through each library that is loaded only for an unusual file."""
    mail = "Content-Transfer-Encoding: quoted-printable\n\n<p>Golf=20#906</p>"
    if read_record(mail.encode("utf-16")).deal != 906:
        raise _Failure("a mailed game was misread")


def _decks(window: GameWindow) -> None:
    """Our own cards pass as a folder of pictures, through the child process."""
    formats = {bytes(each.data()).decode() for each in QImageReader.supportedImageFormats()}
    if missing := [ending for ending in PICTURE_ENDINGS if ending[1:] not in formats]:
        raise _Failure(f"Qt cannot read {', '.join(missing)} pictures")
    loader, answers = Loader(), list[str]()
    loader.loaded.connect(lambda path: answers.append(""))
    loader.refused.connect(lambda path, cause: answers.append(cause))
    for kind, source, image in (
        (Kind.DECK, str(RESOURCES / "cards" / "large-print"), "AS"),
        (Kind.PICTURE, str(RESOURCES / "icons" / "solonqt-64.png"), PICTURE),
    ):
        loader.load(kind, source)
        _wait_for(lambda: answers, f"the drawn {kind}")
        cause, drawn = answers.pop(), kept(kind, source)
        if not drawn or drawn.image(image, 1).isNull():
            raise _Failure(f"a {kind} cannot be drawn: {cause}")


def _second_launch(window: GameWindow) -> None:
    instance = Instance(window.session.profile.folder.path)
    instance.claim()
    instance.listen()
    instance.release()


def _languages(window: GameWindow) -> None:
    """Each has the game's own catalogue, and Qt's for its buttons."""
    for language in languages():
        use_language(language)
        for context, text in (("MainWindow", "&Help"), ("QPlatformTheme", "Cancel")):
            if (QApplication.translate(context, text) == text) != (language == "en"):
                raise _Failure(f"the catalogue of {context} is missing for {language}")
    use_language(SYSTEM)


def _kernels(window: GameWindow) -> None:
    demanded = os.environ.get(kernels.SWITCH)
    if demanded and demanded != kernels.running():
        raise _Failure(f"{kernels.SWITCH} asks for the {demanded} kernels, which are missing")
    for name in kernels.compiled_modules():
        if not isinstance(import_module(name).__loader__, ExtensionFileLoader):
            raise _Failure(f"{name} is not the compiled one")


def _solver(window: GameWindow) -> None:
    process = window.parts.coach.process
    crashes: list[str] = []
    process.crashed.connect(crashes.append)
    for game in GAMES.values():
        rules = game()
        easy = graded_deals(rules, Grade.EASY)
        # With no list of deals, or no compiled code, "don't know" is an honest answer.
        must_win = bool(easy) and kernels.are_compiled()
        seconds = _PATIENCE_SECONDS / 2 if must_win else _BRIEF_SECONDS
        answers: list[Solution | None] = []
        question = (rules, rules.deal(easy[0] if easy else 1), seconds)
        process.submit("solve", question, answers.append)
        _wait_for(lambda: not process.busy, "the solver's answer")
        if crashes or answers[0] is None:
            raise _Failure(f"the solver process failed on {rules.name}: {''.join(crashes)}")
        verdict = answers[0].verdict
        if (must_win and verdict is Verdict.UNKNOWN) or (easy and verdict is Verdict.UNWINNABLE):
            raise _Failure(f"the solver process did not win a winnable deal of {rules.name}")


def _fair_coach(window: GameWindow) -> None:
    for name in GAMES:
        game = Game(name, 1)
        if move := advise(game, "quick").move:
            game.play(move)


def _sound(window: GameWindow) -> None:
    import miniaudio

    for path in (RESOURCES / "sounds").iterdir():
        miniaudio.decode(path.read_bytes())


_CHECKS: dict[str, Callable[[GameWindow], None]] = {
    "window": _window,
    "games": _games,
    "forms": _forms,
    "help": _help,
    "reading": _reading,
    "decks": _decks,
    "second launch": _second_launch,
    "languages": _languages,
    "kernels": _kernels,
    "solver": _solver,
    "fair coach": _fair_coach,
    "sound": _sound,
}
