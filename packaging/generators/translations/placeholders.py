"""What the usual placeholders stand for. The catalogues say so in the note of each string."""

import re

_MEANINGS = {
    "card": 'such as "five of clubs"',
    "other": "a second card",
    "cards": "a list of cards",
    "pile": 'such as "column 3"',
    "source": "the pile that the card leaves",
    "rank": 'such as "queen"',
    "suit": 'such as "hearts"',
    "game": 'such as "Klondike"',
    "move": "a move",
    "deal": "a number if it follows #, and otherwise a title",
    "month": "a month and its year",
    "date": "a date",
    "time": 'such as "3:05"',
    "name": "a player's name",
    "word": "a secret word, in English",
    "file": "a file's name",
    "copy": "a file's name",
    "folder": "a folder's name",
    "reason": "a cause, in a clause or a sentence",
    "cause": "a clause",
    "text": "text that is quoted or shown as it is",
    "key": 'a key of a record, such as "draw"',
    "keys": "keys to press",
    "suffix": "a file's ending",
}


def explained(source: str, note: str) -> str:
    """`note`, and the meaning of each placeholder that it does not mention."""
    names = dict.fromkeys(re.findall(r"\{(\w+)\}", source))
    open_names = [name for name in names if name in _MEANINGS and f"{{{name}" not in note]
    return " ".join([note, *(f"{{{name}}} is {_MEANINGS[name]}." for name in open_names)]).strip()
