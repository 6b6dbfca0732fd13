"""A first launch, All Options, Today and Cards and Table, as the real Orca tells them."""

from tests.app.processes import Puppet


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
            ("Escape", "Card table"),
            ("alt+v", "Cards and Table"),
            ("Return", "Card faces"),
            ("Down", "Modern"),
        ):
            desktop.press(keys)
            orca.until(words)
