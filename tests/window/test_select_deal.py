import pytest
from PySide6.QtWidgets import QWidget

from solonqt.window.dialogs.select_deal import SelectDealDialog


@pytest.mark.parametrize(
    ("game", "program"), [("freecell", "Microsoft"), ("klondike", "PySolFC"), ("golf", "PySolFC")]
)
def test_it_names_the_one_program_whose_numbers_the_game_has(qtbot, game, program):
    qtbot.addWidget(parent := QWidget())

    advice = SelectDealDialog(game, 1, parent).advice.text()

    assert [name for name in ("Microsoft", "PySolFC") if name in advice] == [program]
