"""In the real window: whatever appears, no card moves and nothing lies over anything else."""

from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, QRect, QRectF
from PySide6.QtWidgets import QApplication, QPushButton

from solonqt.games import GAMES
from solonqt.play.dead_end import DeadEnd
from solonqt.records import read_file
from solonqt.table.scene.view import Motion
from tests.core.tables import DATA
from tests.games.wins import stored_win

SIZES = [(640, 440), (900, 500), (1366, 700), (800, 1200), (1920, 1080)]
HINT = "Move the seven of diamonds to column 4. It turns up a card in the column that hides most."


def settle(player, size=None):
    if size:
        player.window.resize(*size)
    for _ in range(3):
        QApplication.processEvents()


def places(player):
    """In the window, so that a status bar or a toolbar that grew would count."""
    return player.table.geometry(), player.view.plan.slots


def overlaps(player):
    plan, strip = player.view.plan, player.table.strip
    piles = {f"pile {pile}": plan.whole(pile) for pile in plan.slots if not plan.is_bare(pile)}
    words = {
        name: rect.adjusted(1, 2, -1, -2)  # Lettering has air above and below.
        for name, rect in player.view.markings.rects().items()
        if not name.startswith(("slot", "count", "middle"))
    }
    if strip.isVisible():
        words["strip"] = QRectF(strip.geometry())
    table = QRectF(player.table.rect())
    pairs = [
        *combinations(words.items(), 2),
        *((w, p) for w in words.items() for p in piles.items()),
    ]
    return [
        *(name for name, rect in (piles | words).items() if not table.contains(rect)),
        *((one[0], other[0]) for one, other in pairs if one[1].intersects(other[1])),
    ]


def assert_all_of_the_strip_shows(player):
    strip = player.table.strip
    parts = [strip.scroller, *(b for b in strip.findChildren(QPushButton) if b.isVisible())]
    rects = [QRect(part.mapTo(strip, QPoint()), part.size()) for part in parts]
    assert all(map(strip.rect().contains, rects))
    assert not any(one.intersects(other) for one, other in combinations(rects, 2))
    assert all(button.width() >= button.sizeHint().width() for button in parts[1:])
    assert strip.words.height() >= strip.words.heightForWidth(strip.words.width())


def sweep(player, game, sizes):
    win = stored_win(game)
    player.start_known_win(game)
    player.parts.make_dead_end_bar()
    for size in sizes:
        settle(player, size)
        before = places(player)
        for number in range(0, win.move_count, win.move_count // 3 + 1):
            player.view.show_position(win.rules, win.state_at(number), Motion.NONE)
            assert not overlaps(player), (game, size, number)
        for show in (
            lambda: player.parts.dead_end_bar.offer(DeadEnd.ONLY_SHUFFLES),
            lambda: player.parts.announcer.advise(HINT),
            lambda: player.parts.announcer.advise(HINT * 3, [player.commands.finish]),
            lambda: player.parts.announcer.announce(HINT * 9),
        ):
            show()
            settle(player)
            assert not overlaps(player), (game, size)
            assert_all_of_the_strip_shows(player)
            assert places(player) == before
        player.parts.dead_end_bar.withdraw()
        player.parts.announcer.clear()
        player.table.hide_message()


def test_nothing_is_covered_in_a_small_window(player):
    for game in {game.shape: name for name, game in GAMES.items()}.values():
        sweep(player, game, SIZES[1:2])


@pytest.mark.long
@pytest.mark.parametrize(
    ("language", "left_handed", "sizes"), [("en", False, SIZES[1:4]), ("de", True, SIZES[::4])]
)
def test_nothing_is_covered_in_any_game_at_any_size(launch, speak, language, left_handed, sizes):
    speak(language)
    player = launch(left_handed=left_handed)
    for game in GAMES:
        sweep(player, game, sizes)


@pytest.mark.parametrize(
    ("record", "size"), [("table-jumps", (1920, 1080)), ("bar-hides-card", (1366, 700))]
)
def test_undo_and_redo_around_a_long_column_move_no_pile(player, record, size):
    settle(player, size)
    player.session.open(read_file(DATA / f"{record}.solon").attempt)
    settle(player)
    before = places(player)
    for key in ["Ctrl+Z"] * 6 + ["Ctrl+Y"] * 6:
        player.press(key)
        settle(player)
        assert places(player) == before
        assert not overlaps(player)


def test_no_pane_of_the_status_bar_moves_the_cards(player):
    for width in range(640, 1400, 120):
        settle(player, (width, 600))
        before = places(player)
        for text in ("Winnable: don't know", "\N{HIRAGANA LETTER A}", ""):
            player.status.lamp.light(text, "red")
            settle(player)
            assert places(player) == before, width


def test_a_hint_leaves_the_dead_ends_buttons_and_gives_its_words_back(player):
    player.parts.make_dead_end_bar()
    bar, strip = player.parts.dead_end_bar, player.table.strip
    bar.offer(DeadEnd.NO_MOVES)
    settle(player)
    place = bar.undo.mapTo(player.window, QPoint())
    player.parts.announcer.advise(HINT)
    settle(player)
    assert (strip.words.text(), bar.undo.isVisible()) == (HINT, True)
    assert bar.undo.mapTo(player.window, QPoint()) == place
    player.press("Escape")
    assert (strip.headline.text(), bar.undo.isVisible()) == ("No moves are left.", True)


def test_a_long_list_of_moves_is_paged_through_by_key(player):
    player.deal("eight-off", 1)
    settle(player, SIZES[0])
    player.table.show_message(HINT * 9)
    settle(player)
    bar = player.table.strip.scroller.verticalScrollBar()
    player.press(*["PgDown"] * 9)
    assert bar.value() == bar.maximum() > 0
