"""Finds a JSON object again after mail, a forum or an editor has had it."""

import json
import re
from collections.abc import Iterator

from solonqt.records.cleaning import plain_punctuation, without_markup
from solonqt.records.decoding import without_mail_encoding
from solonqt.records.errors import TOO_MUCH_TEXT, RecordError

_QUOTING = r"(?m)^(?:[ \t]*[>|])+ ?"
_MOST_LINES = 200_000  # Or entities. Repairing more would take seconds.
_END_OF_ITEM = ("[", "}", "},")


def find_objects(text: str, first_key: str) -> list[object]:
    """Every object that starts with `first_key`. Raises ValueError if one is damaged."""
    if max(map(text.count, "\n\r&")) > _MOST_LINES:
        raise RecordError(TOO_MUCH_TEXT)
    damage = None
    for version in _versions(text):
        starts = [found.start() for found in re.finditer(rf'\{{\s*"{first_key}"', version)]
        try:
            if starts:
                decoder = json.JSONDecoder(strict=False)
                return [decoder.raw_decode(version, start)[0] for start in starts[:2]]
        except (ValueError, RecursionError) as error:
            damage = error
    if damage or first_key in text:
        raise ValueError("damaged JSON") from damage
    return []


def _versions(text: str) -> Iterator[str]:
    """The gentler repair comes first, since the other could change a player's name."""
    text = without_mail_encoding(text)
    yield _on_one_line(text)
    yield re.sub(r",\s*\]", "]", _on_one_line(plain_punctuation(without_markup(text))))


def _on_one_line(text: str) -> str:
    lines = re.sub(_QUOTING, "", text).replace("\N{NO-BREAK SPACE}", " ").split("\n")
    if _cut_at_a_width(lines):
        return "".join(lines)
    # Wrapping takes the place of a space, or follows a hyphen.
    stripped = (line.strip() for line in lines)
    return "".join(line if line.endswith("-") else line + " " for line in stripped if line)


def _cut_at_a_width(lines: list[str]) -> bool:
    """Mail servers break long lines anywhere, even inside a word."""
    inside = [line for line in lines if "\\" in line or '"' in line]
    widths = {len(line) for line in inside if not line.rstrip().endswith(_END_OF_ITEM)}
    return len(widths) == 1
