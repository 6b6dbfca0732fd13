import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QHelpEvent, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolTip

from solonqt.core.cards import Card
from solonqt.core.moves import DRAW, Refusal
from solonqt.core.state import Pile
from solonqt.games import GAMES
from solonqt.games.rules.columns import too_long
from solonqt.games.rules.discards import NOT_THIRTEEN
from solonqt.storage.preferences import GameOptions
from solonqt.table.layout.plan import Spot
from solonqt.table.scene.art import Tint
from solonqt.table.scene.highlights import Highlight
from tests.core.tables import position
from tests.window.player import LEFT, RIGHT, known_win

KLONDIKE = GAMES["klondike"]


def test_legal_targets_light_up_during_a_drag(player):
    player.lift(player.spot("6"), QPoint(300, 500))
    assert player.view.highlights.spots[Highlight.TARGET] == [player.spot("5")]
    player.let_go(QPoint(300, 500))
    assert player.view.highlights.spots[Highlight.TARGET] == []


def test_a_drop_that_only_nears_a_legal_target_goes_there(player):
    beside = QPoint(round(-1.1 * player.view.plan.card.width()), 0)
    player.drag(player.spot("6"), player.point(player.spot("5")) + beside)
    assert player.made == "6-5"


def test_a_card_dropped_on_any_foundation_finds_its_own(player):
    player.drag(player.spot("3"), player.point(player.spot("FS")))
    assert player.made == "3-F"


def test_a_refused_drop_says_why_and_goes_home(player):
    player.drag(player.spot("6"), player.point(player.spot("1")))
    assert (player.made, player.message) == ("", Refusal.SAME_COLOUR.value)
    player.assert_table_matches_model()


def test_escape_and_undo_cancel_a_drag(player):
    target = player.point(player.spot("5"))
    player.press("d")
    for key in ("Escape", "Ctrl+Z"):
        player.lift(player.spot("6"), target)
        player.press(key)
        player.let_go(target)
        player.assert_table_matches_model()
    assert (player.made, player.dialog) == ("", None)


def test_a_double_click_sends_a_card_up(player):
    player.double_click(player.spot("3"))
    assert player.made == "3-F"


def test_a_double_click_on_the_stock_draws_twice(player):
    player.double_click(player.spots(DRAW)[0])
    assert player.made == "S-S S-S"


def test_a_right_click_sends_up_all_that_can_go_as_one_turn(player):
    player.lay(position(KLONDIKE(), "2H", "AH", "3H", "9S"))
    player.click(player.spot("7"), RIGHT)
    assert player.made == "2-F 1-F 3-F"
    player.press("u")
    assert player.made == ""


def test_one_click_play_is_an_option(player):
    player.click(player.spot("6"))
    assert player.made == ""
    player.press("Escape")
    player.commands.one_click.trigger()
    player.click(player.spot("6"))
    player.double_click(player.spot("3"))
    assert player.made == "6-5 3-F"


def test_a_click_during_an_animation_hits_the_card_where_it_will_land(launch):
    player = launch(speed="slow")
    player.view.cards.now = lambda: 0.0
    player.deal()
    assert player.view.cards.moving
    player.click(player.spot("6"))
    player.click(player.spot("5"))
    assert player.made == "6-5"


def test_hidden_faces_are_drawn_while_the_table_rests(player):
    hidden = player.session.state.piles[player.session.rules.stock].cards
    player.wait_for(lambda: all(map(player.view.cards.art.has_face, hidden)))
    player.assert_table_matches_model()


@pytest.mark.parametrize("slide", [QPoint(5, 5), QPoint(-9, 3), QPoint(0, 14)])
def test_a_click_that_slides_still_puts_the_held_card_down(player, slide):
    player.click(player.spot("6"))
    player.drag(player.spot("5"), player.point(player.spot("5")) + slide)
    assert player.made == "6-5"
    player.assert_table_matches_model()


@pytest.mark.parametrize(
    ("game", "columns", "made"),
    [("golf", ["9C 3H 2H"], "1-F"), ("tripeaks", ["3S", "", "", "2H"], "4-F")],
)
def test_a_double_click_plays_one_card(player, game, columns, made):
    player.lay(position(GAMES[game](), *columns, up="AH"))
    player.double_click(player.spot(made[0]))
    assert player.made == made


def test_a_double_click_deals_one_row_in_spider(player):
    player.deal("spider", 1)
    player.double_click(player.spots(DRAW)[0])
    assert player.made == "S-S"


def test_in_freecell_the_best_place_is_a_foundation_then_a_card_then_a_cell(player):
    player.lay(position(GAMES["freecell"](), "9S 3H", "9C 8C", "4S", "7S 8H", up="2H", cells="KC"))
    for column in "214":
        player.double_click(player.spot(column))
    assert player.made == "2-C2 1-F 4-1"


@pytest.mark.parametrize("one_click", [False, True])
@pytest.mark.parametrize(
    "games", [["klondike", "pyramid", "aces-up"], pytest.param(GAMES, marks=pytest.mark.long)]
)
def test_a_double_click_makes_one_move_and_to_a_foundation_if_it_can(launch, games, one_click):
    player = launch(one_click=one_click)
    for game in games:
        win = known_win(game)
        rules = win.rules
        player.preferences.set_options(GameOptions(rules))
        for goes_up in (True, False):
            for number, (step, *_) in enumerate(win.entries[:-1]):
                if step.move == DRAW or step.source in rules.foundations:
                    continue
                steps = rules.steps_from(win.state_at(number), step.source, len(step.cards))
                if any(each.move.target == "F" for each in steps) == goes_up:
                    player.session.practise(win.up_to(number), exercise=True)
                    player.double_click(Spot(step.source, len(step.cards)))
                    (made,) = player.session.history.moves[number:]
                    assert made in [each.move for each in steps], game
                    assert (made.target == "F") == goes_up, game
                    break


def test_a_double_click_moves_a_run_and_leaves_a_lone_king_where_it_is(player):
    player.lay(position(KLONDIKE(), "KS", "9H 8S", "TC"))
    player.double_click(player.spot("1"))
    assert (player.made, player.message) == ("", Refusal.NOWHERE_TO_GO.value)
    player.double_click(player.spot("2", 2))
    assert player.made == "2-3"


def test_with_one_click_play_a_card_that_cannot_move_does_not_spoil_the_next_click(launch):
    player = launch(one_click=True)
    player.deal()
    player.click(player.spot("1"))
    assert player.message == Refusal.NOWHERE_TO_GO.value
    player.click(player.spot("3"))
    assert player.made == "3-F"


def test_in_pyramid_a_double_click_takes_the_partner_in_the_pyramid(player):
    player.deal("pyramid", 1)
    rules, state = player.session.rules, player.session.state
    piles = {"22": "6H", "23": "7H", "S": "7C", "T": "7D"}
    laid = {rules.sources[key]: Pile((Card.parse(card),)) for key, card in piles.items()}
    state = state.with_piles(laid)
    assert str(rules.likely_steps(state, rules.sources["22"], 1)[0].move) == "22-23"


def test_plus_minus_and_the_wheel_with_ctrl_ask_for_another_card_size(player):
    asked = []
    player.commands.larger_cards.triggered.connect(lambda: asked.append("+"))
    player.commands.smaller_cards.triggered.connect(lambda: asked.append("-"))
    player.press("+", "-", "6", "-", "5")
    assert (asked, player.made) == (["+", "-"], "6-5")

    keys = Qt.KeyboardModifier
    for held, turn in [(keys.NoModifier, 120), *[(keys.ControlModifier, -40)] * 4]:
        at, buttons = QPointF(9, 9), Qt.MouseButton.NoButton
        phase = Qt.ScrollPhase.NoScrollPhase
        event = QWheelEvent(at, at, QPoint(), QPoint(0, turn), buttons, held, phase, False)
        QApplication.sendEvent(player.view.viewport(), event)
    assert asked == ["+", "-", "-"]


def test_a_run_that_is_too_long_says_how_many_cards_may_move(player):
    others = ["KC", "KD", "KH", "KS", "QC", "QD"]
    player.lay(position(GAMES["freecell"](), "5H 4S 3H", "6S", *others, cells="9C 9D 9H"))
    player.drag(player.spot("1", 3), player.point(player.spot("2")))
    assert (player.made, player.message) == ("", too_long(2).value)


def test_in_spider_the_cards_that_can_move_together_stand_out(player):
    player.lay(position(GAMES["spider"]({"suits": "2"}), "9S 8H 7S 6S"))
    tints = [item.tint for item in player.view.items_of(player.spot("1", 4))]
    assert tints == [Tint.STUCK, Tint.STUCK, Tint.NONE, Tint.NONE]


def test_in_pyramid_a_pair_is_clicked_or_dragged_and_a_king_goes_with_one_click(player):
    player.lay(position(GAMES["pyramid"](), *[""] * 21, "KS", "6H", "7H", "5C", "8C", "2D", "3D"))
    player.click(player.spot("22"))
    player.drag(player.spot("24"), player.point(player.spot("23")))
    player.click(player.spot("27"))
    player.click(player.spot("26"))
    assert player.message == NOT_THIRTEEN.value
    player.click(player.spot("25"))
    assert player.made == "22-F 23-24 25-26"


@pytest.mark.parametrize(("game", "first"), [("pyramid", 22), ("tripeaks", 19)])
def test_only_the_places_in_play_show_their_numbers(player, game, first):
    player.deal(game, 1)
    shown = [text for name, text in player.view.markings.texts().items() if name.startswith("key")]
    assert sorted(int(text) for text in shown if text.isdigit()) == list(range(first, 29))


def test_a_card_that_was_just_put_down_can_be_dragged_on_at_once(player):
    player.lay(position(KLONDIKE(), "5H", "6S", "6C"))
    player.click(player.spot("1"))
    here = player.point(player.spot("2")) + QPoint(0, 60)
    QTest.mouseClick(player.view.viewport(), LEFT, pos=here)
    QTest.mouseDClick(player.view.viewport(), LEFT, pos=here)
    player.let_go(player.point(player.spot("3")) + QPoint(0, 60))
    assert player.made == "1-2 2-3"


def gaps(*cards):
    """Montana, with kings in all the other places."""
    return position(GAMES["montana"](), *cards, *["KS"] * (52 - len(cards)))


def test_in_montana_a_click_on_a_card_or_on_its_gap_moves_it(player):
    player.lay(gaps("5H", "", "", "7H", "6H"))
    player.click(player.spot("5"))
    player.click(player.spot("3"))
    assert player.made == "5-2 4-3"
    assert player.message == "No card can move. Click the stock or press D to redeal."


def test_settled_cards_and_the_covered_cards_of_a_pyramid_are_tinted(player):
    def tints(*keys):
        return [player.view.items_of(player.spot(key))[0].tint for key in keys]

    player.lay(gaps("2H", "3H", "5H"))
    assert tints("1", "2", "3") == [Tint.SETTLED, Tint.SETTLED, Tint.NONE]
    player.deal("pyramid", 1)
    assert tints("21", "22") == [Tint.STUCK, Tint.NONE]


def test_a_pile_that_is_too_crowded_to_read_lists_its_cards_under_the_pointer(player):
    player.lay(position(GAMES["la-belle-lucie"](), "2H 9D " + "QS JS TS 9S 8S 7S 6S 5S 4S", "AC"))

    def tip(key):
        point, viewport = player.point(player.spot(key)), player.view.viewport()
        event = QHelpEvent(QEvent.Type.ToolTip, point, viewport.mapToGlobal(point))
        QApplication.sendEvent(viewport, event)
        return QToolTip.text()

    assert tip("2") == ""
    assert "J\N{BLACK SPADE SUIT} 10\N{BLACK SPADE SUIT} 9" in tip("1")
