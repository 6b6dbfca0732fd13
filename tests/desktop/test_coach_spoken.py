"""What the real Orca says of the Coach pane, a review, the tutor and the seen stock."""

from solonqt.storage.profile import Profile
from tests.app.processes import Puppet
from tests.window.test_review import BEFORE, GAME


def test_the_pane_and_a_review_are_spoken(desktop, orca, tmp_path):
    record = tmp_path / "lost.solon"
    record.write_text(f"solonqt 1\ngame: freecell\ndeal: 3\nmoves: {GAME}\n")
    with Puppet(record):
        orca.until("F1 opens the help")
        desktop.press("F8")
        assert "Undecided" not in " ".join(orca.until("Blunders: 1"))
        desktop.press("alt+n")
        assert "Better move" not in " ".join(orca.until("21. Seven of clubs to cell 4. Blunder"))
        desktop.press("alt+b")
        orca.until("Better Line: ")
        desktop.press("Right")
        orca.until(" of 1: ")
        desktop.press("Escape")
        desktop.press("Escape")
        orca.until("Card table")
        desktop.press("u", "u", "ctrl+k")
        orca.until("Tab leads to its moves")
        desktop.press("Tab")
        said = " ".join(orca.until("The chance of winning is then 100%"))
        assert said.count("With the best play") == 1
        desktop.press("Return")
        orca.until("Five of spades to the foundation.")


def test_the_tutor_and_the_seen_stock_are_spoken(desktop, orca, tmp_path):
    profile = Profile()
    profile.preferences.tutor = profile.preferences.seen_stock = profile.preferences.welcomed = True
    profile.settings.save()
    record = tmp_path / "game.solon"
    record.write_text(f"solonqt 1\ngame: freecell\ndeal: 3\nmoves: {BEFORE}\n")
    with Puppet(record):
        orca.until("F1 opens the help")
        desktop.press("7", "c", "4")
        said = orca.until("Take It Back")
        assert " ".join(said).count("Blunder: Seven of clubs to cell 4") == 1
        desktop.press("Return")
        orca.until("Your move has been taken back.")
    record.write_text("solonqt 1\ngame: klondike\ndeal: 24\nmoves: S-S\n")
    with Puppet(record):
        orca.until("F1 opens the help")
        desktop.press("Tab")
        orca.until("In the waste")
        desktop.press("Right", "Right")
        orca.until("On top now. Up next pass")
