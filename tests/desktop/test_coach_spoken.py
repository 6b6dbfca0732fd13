"""What the real Orca says of the Coach pane and of a review."""

from tests.app.processes import Puppet
from tests.window.test_review import GAME


def test_the_pane_and_a_review_are_spoken(desktop, orca, tmp_path):
    record = tmp_path / "lost.solon"
    record.write_text(f"solonqt 1\ngame: freecell\ndeal: 3\nmoves: {GAME}\n")
    with Puppet(record):
        orca.until("F1 opens the help")
        desktop.press("F8")
        assert "Undecided" not in " ".join(orca.until("Blunders: 1"))
        desktop.press("alt+n")
        assert "Better move: " in " ".join(orca.until("21. Seven of clubs to cell 4. Blunder"))
        desktop.press("Escape")
        orca.until("Card table")
        desktop.press("u", "u", "ctrl+k")
        orca.until("Tab leads to its moves")
        desktop.press("Tab")
        said = " ".join(orca.until("The chance of winning is then 100%"))
        assert said.count("With the best play") == 1
        desktop.press("Return")
        orca.until("Five of spades to the foundation.")
