"""Undoes what editors, mail, forums and word processors do to text.

Every pattern here is bounded or runs once over a line, so that time stays in proportion.
"""

import re

from solonqt.records.decoding import without_mail_encoding
from solonqt.records.errors import TOO_MUCH_TEXT, RecordError

MOST_LINES = 60_000  # Blank ones aside. A record of 50,000 moves, one to a line, fits.
_LOOKALIKES = {"\N{MINUS SIGN}": "-", "\N{RIGHTWARDS ARROW}": "-", "\N{MULTIPLICATION SIGN}": "x"}
_HTML_TAG = r"(?i)<(?:br ?/?|/?(?:p|div|span|pre|code|tt|b|i|u|em|strong|font|li|td|html))>"
_FORUM_MARKUP = (
    r"(?i)\x1b\[[0-9;]{0,20}m"  # A terminal's colours.
    r"|\[/?(?:code|quote|b|i|u|pre|spoiler|font|size|color)(?:[= ][^\[\]\n]{0,80})?\]"
)
# "deal: #24" and "deal: Golf #906" are how the title bar writes a number, not comments.
_NUMBER_SIGN = r"(?i)\b(deal ?(?:[:=] ?\"?[a-z3 '\"-]{0,30})?)#(?=(?:ms)?[0-9])"
_LINE_PREFIX = "> |\N{BULLET}"


def plain_text(text: str) -> str:
    """Without mail's encodings, markup or look-alike characters. Raises RecordError."""
    return plain_characters(without_markup(without_mail_encoding(text)))


def clean_lines(plain: str, *, limited: bool = False) -> list[str]:
    """The lines of a plain text, each with single spaces and without quoting or comment."""
    lines = plain.split("\n")
    if limited and len(lines) - lines.count("") > MOST_LINES:
        raise RecordError(TOO_MUCH_TEXT)
    return [line and _clean_line(line) for line in lines]


def without_markup(text: str) -> str:
    if "<" in text and re.search(_HTML_TAG, text):
        from solonqt.records.web_page import text_of_page  # Slow to import.

        text = text_of_page(text)
    elif "&" in text:
        from html import unescape

        text = re.sub(r"&#?\w{1,8};", lambda entity: unescape(entity[0]), text)
    return re.sub(_FORUM_MARKUP, "", text) if "[" in text else text


def plain_characters(text: str) -> str:
    """With ASCII in place of whatever only looks like it."""
    if text.isascii():
        return text
    return text.translate({ord(char): _plain(char) for char in set(text) if not char.isascii()})


def plain_punctuation(text: str) -> str:
    """Like `plain_characters`, but the letters of a name stay as they are."""
    marks = (char for char in set(text) if not (char.isascii() or char.isalnum()))
    return text.translate({ord(char): _plain(char) for char in marks})


def _plain(char: str) -> str:
    import unicodedata  # Rarely needed.

    category = unicodedata.category(char)
    if category == "Cf":  # Zero-width characters, soft hyphens and byte order marks.
        return ""
    if category == "Pd":
        return "-"
    if category in ("Pi", "Pf") or char == "\N{DOUBLE LOW-9 QUOTATION MARK}":
        return '"'
    if category == "No":  # A footnote mark must not become a digit of the deal.
        return char
    return _LOOKALIKES.get(char) or unicodedata.normalize("NFKC", char)[:3]


def _clean_line(line: str) -> str:
    line = " ".join(line.replace("*", " ").split()).lstrip(_LINE_PREFIX)
    if line.startswith(("//", "; ")) or (line.startswith(("```", "~~~")) and " " not in line):
        return ""
    if "#" in line:
        line = re.sub(_NUMBER_SIGN, r"\1 ", line).partition("#")[0]
        line = " ".join(line.split())
    line = line.replace("`", "").replace('"', "").replace("\\-", "-").removeprefix("- ")
    return line.rstrip("\\").strip()
