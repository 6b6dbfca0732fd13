"""A first launch, All Options, Today and Cards and Table, as the real Orca tells them."""

from solonqt.storage.profile import Profile
from tests.app.processes import Puppet


def press(desktop, keys):
    """Alt is held as a hand holds it. Orca passes it on late, which would close its menu again."""
    if keys.startswith("alt+"):
        desktop.run("xdotool", "keydown", "alt", "sleep", "0.5", "key", keys[4:], "keyup", "alt")
    else:
        desktop.press(keys)


def test_both_questions_and_the_new_players_dialogs_are_said(desktop, orca):
    with Puppet():
        said = " ".join(orca.until("As in Windows, with the mouse"))
        assert "How do you like to play?" in said
        for keys, words in (
            ("Right", "As in 1992, with the keys"),
            ("Return", "Which game shall we deal?"),
            ("Tab", "Draw 1"),
            ("Return", "Column 7"),
            ("ctrl+comma", "All Options"),
            ("ctrl+Tab", "One click plays a card"),
            ("Escape", "Card table"),
            ("ctrl+t", "Daily Deal, Klondike"),
            ("alt+c", "Finish any one to win the day."),
            ("Up", "Finish any one to win the day."),
            ("Escape", "Card table"),
            ("alt+v", "Cards and Table"),
            ("Return", "Cards and Table."),
            ("Down", "Modern"),
        ):
            press(desktop, keys)
            orca.until(words)


def test_the_refusal_of_a_deck_or_a_picture_is_said(desktop, orca, tmp_path):
    (torn := tmp_path / "torn.png").write_bytes(b"No picture")
    profile = Profile()
    profile.preferences.welcomed, profile.preferences.added_decks = True, [str(tmp_path / "Lost")]
    profile.settings.save()
    with Puppet():
        orca.until("Column 7")
        for keys, words in (
            ("alt+v", "Cards and Table"),
            ("Return", "Card faces"),
            ("Down", "Modern"),
            ("Down", "Lost is no longer there."),
            ("ctrl+Tab", "Card back"),
            ("Tab", "Choose a Picture"),
            ("space", "File name"),
        ):
            press(desktop, keys)
            orca.until(words)
        desktop.run("xdotool", "type", str(torn))
        orca.wait_until_idle()
        desktop.press("Return")
        orca.until("torn.png is damaged, or is not a picture.")
