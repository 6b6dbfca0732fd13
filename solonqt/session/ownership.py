"""Tells the player's own unfinished game from a record of anyone else's."""

from solonqt.play.attempt import Aid, Attempt


def is_record_of(record: Attempt, own: Attempt) -> bool:
    """Whether a record is this unfinished game, perhaps at an earlier move."""
    theirs, ours = record.history, own.history
    if (theirs.rules, theirs.deal, theirs.pack) != (ours.rules, ours.deal, ours.pack):
        return False
    if record.id == own.id:
        # Moves that were not made here could be anyone's, and a won record never counts.
        return not theirs.won
    return bool(theirs.moves) and theirs.moves == ours.moves


def go_to_record(own: Attempt, record: Attempt) -> None:
    """Bring a game to the position of a record of it, which is a way to undo."""
    history = record.history
    if history.moves != own.history.moves:
        own.aids.add(Aid.UNDO)
        known = [entry.step.move for entry in own.history.entries]
        if history.moves == known[: history.move_count]:
            own.history.move_count = history.move_count
        else:
            own.history = history
