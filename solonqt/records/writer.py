"""Writes a game as text."""

from solonqt.play.attempt import Attempt
from solonqt.play.history import History

FORMAT = 1
_ITEMS_PER_LINE = 14  # Keeps lines short enough that mail leaves them alone.


def write_record(attempt: Attempt) -> str:
    history = attempt.history
    entries = history.entries
    moves = [str(entry.step.move) for entry in entries]
    extras = {
        "attempt": attempt.id,
        "challenge": attempt.challenge,
        "time": str(attempt.seconds or ""),
        "timed": "yes" if attempt.timed else "",
        "cumulative": "yes" if attempt.cumulative else "",
        "practice": "yes" if attempt.practice else "",
        "played": "yes" if attempt.played else "",
        "exercise": "yes" if attempt.exercise else "",
        "repeat": "yes" if attempt.repeat else "",
        "grade": attempt.grade,
        "aids": " ".join(sorted(attempt.aids)),
        "joined": _wrapped([str(n) for n, entry in enumerate(entries, 1) if entry.joined]),
        "undone": _wrapped(moves[history.move_count :]),
    }
    fields = {
        # First, so that a cut at any later line end is noticed.
        **({"move-count": str(history.move_count)} if attempt.id else {}),
        "game": history.rules.name,
        **_cards(history),
        **history.rules.values,
        **attempt.unknown_keys,
        **{key: value for key, value in extras.items() if value},
        "moves": _wrapped(moves[: history.move_count]),
    }
    lines = (f"{key}: {value}".rstrip() for key, value in fields.items())
    return "\n".join([f"solonqt {FORMAT}", *lines, ""])


def _cards(history: History) -> dict[str, str]:
    if history.start:
        from solonqt.records.position_line import write_position  # Not needed at start-up.

        return {"position": write_position(history.rules, history.start)}
    if history.pack:
        return {"pack": " ".join(map(str, history.pack))}
    return {"deal": str(history.deal)}


def _wrapped(items: list[str]) -> str:
    starts = range(0, len(items), _ITEMS_PER_LINE)
    return "\n".join(" ".join(items[start : start + _ITEMS_PER_LINE]) for start in starts)
