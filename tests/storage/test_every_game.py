"""The books serve every game alike."""

from datetime import date

import pytest

from solonqt.core.options import AutoPlace
from solonqt.games import GAMES
from solonqt.results.fame.admission import replay_claim
from solonqt.results.fame.card_file import read_report
from solonqt.results.statistics_text import figures
from solonqt.storage.past_games import PastGames
from solonqt.storage.slices import finish
from tests.games.wins import stored_win
from tests.storage.players import Player


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_resumed_won_counted_and_admitted_to_a_hall_of_fame(home, tmp_path, game):
    win, player = stored_win(game), Player(home)
    player.set_options(player.options_of(game)._replace(auto_place=AutoPlace.OFF))
    player.deal(win.rules, win.deal)
    player.history.entries, player.history.move_count = win.entries[:-1], win.move_count - 1
    player.save()

    player = Player(home)
    assert player.state == win.state_at(win.move_count - 1)
    assert player.play(win.moves[-1]) and player.notices() == []
    totals = dict(figures(player.profile.ledger.statistics.games[game]))
    assert (totals["Played"], totals["Won without help"]) == ("1", "1")

    past, path = PastGames(player.profile), tmp_path / "North.soloncard"
    card = finish(past.report_card(date.today()))
    card.name = "North"
    path.write_bytes(finish(past.card_to_send(card)).data)
    admitted = replay_claim("North", *read_report(path).claims)
    assert (admitted.rules, admitted.deal, admitted.score) == (win.rules, win.deal, player.score)
