import pytest

from solonqt.core.moves import Refusal
from solonqt.games import GAMES
from solonqt.table.scene.highlights import Highlight
from tests.core.tables import position

KLONDIKE = GAMES["klondike"]


def prompt(player):
    return " ".join(player.status.prompt.text().split())


def test_the_prompt_follows_a_typed_move(player):
    assert prompt(player) == "Move from: _"
    player.press("3")
    assert prompt(player) == "Move from: 3 Move to: _"
    player.press("F")
    assert (player.made, prompt(player)) == ("3-F", "Move from: _")


def test_d_is_the_same_as_s_s_and_enter_does_no_harm(player):
    player.press("Return", "d", "Return", "S", "Return", "s", "Return")
    assert player.made == "S-S S-S"


def test_a_refused_move_keeps_its_from_entry(player):
    player.press("3", "4")
    assert (player.made, player.message) == ("", Refusal.SAME_COLOUR.value)
    player.press("f")
    assert player.made == "3-F"


@pytest.mark.parametrize("key", ["Backspace", "Escape", *"dupah"])
def test_a_key_clears_the_from_entry(player, key):
    player.press("3", key)
    assert prompt(player) == "Move from: _"
    assert not player.dialog


def test_an_empty_source_is_refused_at_once(player):
    player.lay(position(KLONDIKE(), "", "KS"))
    player.press("1")
    assert (player.message, prompt(player)) == (Refusal.EMPTY_COLUMN.value, "Move from: _")
    player.press("s")
    assert player.message == Refusal.EMPTY_STOCK.value


@pytest.mark.parametrize(("take_back", "made"), [("yes", "FH-1"), ("no", "")])
def test_f_as_from_takes_a_suit(player, take_back, made):
    player.lay(position(KLONDIKE({"take-back": take_back}), "3S", "KD", up="2H"))
    player.press("f", "h")
    assert player.message == ("" if made else Refusal.STAYS_UNLESS_ALLOWED.value)
    player.press("1")
    assert player.made == made


def test_a_number_waits_only_while_it_could_grow(player):
    player.deal("la-belle-lucie", 2)
    player.press("1")
    assert prompt(player) == "Move from: 1_"
    player.press("5")
    assert prompt(player) == "Move from: 15 Move to: _"
    player.press("f", "1", "f")
    assert prompt(player) == "Move from: 1 Move to: _"
    assert player.made == "15-F"


def test_undo_and_redo(player):
    player.press("3", "f", "d", "u", "Ctrl+Z")
    assert player.made == ""
    player.press("u")
    assert player.message == "There is no move to undo."
    player.press("Ctrl+Y", "Ctrl+Y")
    assert player.made == "3-F S-S"


def test_a_peek_shows_the_next_card_and_is_no_move(player):
    player.deal(draw=1)
    item = player.view.cards.items[player.session.state.piles[player.session.rules.stock].top]
    player.press("p")
    assert item.shows_face
    player.press("Escape")
    assert not item.shows_face
    assert (player.made, player.session.attempt.aids, player.dialog) == ("", set(), None)


def test_draw_3_has_no_peek(player):
    player.press("p")
    assert not player.view.peeking
    assert "Draw 1" in player.message


def test_escape_asks_before_it_ends_the_game_and_no_is_the_default(player):
    player.press("d", "Escape")
    assert player.question.startswith("End this game?")
    player.press("Return")
    assert player.record() == (0, 0)

    player.press("Escape", "y")
    assert player.question.startswith("Game over")
    player.press("n")
    assert (player.made, player.record()) == ("S-S", (1, 0))

    player.press("F2")
    assert (player.made, player.record()) == ("", (1, 0))


def test_a_deal_with_no_move_is_not_a_loss(player):
    player.press("F2")
    assert player.session.history.deal != 24
    player.press("Escape", "Y", "Y")
    assert player.record() == (0, 0)


def test_escape_leaves_full_screen_first(player):
    player.press("F11")
    player.wait_for(player.window.isFullScreen)
    player.press("Escape")
    assert not player.window.isFullScreen()
    assert not player.dialog


def test_the_cursor_is_marked_and_can_choose_part_of_a_run(player):
    player.lay(position(GAMES["canfield"]({"partial-runs": "yes"}), "9S 8H 7C", "", "2C", "2S"))
    player.walk_to(player.spot("1", 2))
    assert player.view.highlights.spots[Highlight.CURSOR] == [player.spot("1", 2)]
    player.press("Space", "Right", "Space")
    assert player.made == "1-2x2"


def test_a_redeal_asks_while_a_card_can_go_up(player):
    player.deal("la-belle-lucie", 2)
    player.press("d")
    assert "Redeal anyway?" in player.question
    player.press("n")
    assert player.made == ""
    player.press("d", "y")
    assert player.view.markings.texts()["caption 0"] == "Redeals left: 1"


def test_a_cell_is_typed_with_its_number_or_as_the_leftmost_empty_one(player):
    player.lay(position(GAMES["freecell"](), "9S 8S 5H", "6S"))
    player.press("1", "c", "3", "1", "c")
    assert prompt(player) == "Move from: 1 Move to: C_"
    player.press("Return", "c", "3", "2")
    assert player.made == "1-C3 1-C1 C3-2"


def test_a_pair_is_typed_in_either_order(player):
    player.deal("pyramid", 1)
    player.press(*"2823dddd27t")
    assert player.made == "23-28 S-S S-S S-S S-S T-27"


def test_where_the_foundations_lie_beside_the_columns_up_and_down_stay_in_the_column(player):
    player.deal("yukon", 1)
    player.press("Right", "Right", "Down")
    assert player.table.arrows.spot == player.spot("2")
    player.press(*["Up"] * 9)
    assert player.table.arrows.spot == player.spot("2", 5)
