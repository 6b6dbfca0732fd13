"""Undoes what editors, mail, forums and word processors do to text.

Every pattern here is bounded or runs once over a line, so that time stays in proportion.
"""

import codecs
import re
from contextlib import suppress

from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase
from solonqt.records.errors import RecordError

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DOCUMENT_SIGNATURES = (b"PK\x03\x04", b"{\\rtf", b"\xd0\xcf\x11\xe0", b"%PDF")
_LOOKALIKES = {"\N{MINUS SIGN}": "-", "\N{RIGHTWARDS ARROW}": "-", "\N{MULTIPLICATION SIGN}": "x"}
_END_OF_FILE_MARKS = "\x1a\x00"
_LINE_END = r"\r{0,2}\n|[\r\x0b\x0c\x85\u2028\u2029]"
_HTML_BREAK = r"(?i)<(?:br ?/?|/p|/div|/li)>\n?"
_MARKUP = (
    r"(?i)\x1b\[[0-9;]{0,20}m"  # A terminal's colours.
    r"|</?(?:p|div|span|pre|code|tt|b|i|u|em|strong|blockquote|font|li|ul|html|body)"
    r"(?: [^<>\n]{0,200})?>"
    r"|\[/?(?:code|quote|b|i|u|pre|spoiler|font|size|color)(?:[= ][^\[\]\n]{0,80})?\]"
)
# Quoted-printable mail breaks only full lines, and the "=20" of "deal=2024" is no escape.
_SOFT_BREAK = r"=(?<=.{60}[^=]=)\n"
_ESCAPES = r"(?:=3D|(?i:(?<!deal)(?<!time)(?<!pack))=[0-9A-F]{2})+"
_QUOTED_PRINTABLE = (
    rf"{_SOFT_BREAK}|=(?:20|09|0D|C2=A0|E2=[89][0-9]=[0-9A-F]{{2}})|(?i:(?<!pack))=3D"
)
# "deal: #24" and "deal: Golf #906" are how the title bar writes a number, not comments.
_NUMBER_SIGN = r"(?i)\b(deal ?(?:[:=] ?\"?[a-z -]{0,30})?)#(?=(?:ms)?[0-9])"
_LINE_PREFIX = "> |\N{BULLET}"


def decode(data: bytes) -> str:
    if data.startswith(_DOCUMENT_SIGNATURES):
        raise RecordError(
            Phrase(
                QT_TRANSLATE_NOOP(
                    "Record errors", "this is a formatted document; save it as plain text"
                )
            )
        )
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    # UTF-16 with no mark: every other byte of Latin text is zero.
    even, odd = data[0:64:2].count(0), data[1:64:2].count(0)
    if max(even, odd) > 8 and min(even, odd) < 4:
        return data.decode("utf-16-be" if even > odd else "utf-16-le", "replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def clean_lines(text: str) -> list[str]:
    """The lines of `text`, each with single spaces and without quoting, markup or comment."""
    text = plain_characters(without_markup(without_mail_encoding(text)))
    return [line and _clean_line(line) for line in text.split("\n")]


def without_double_encoding(text: str) -> str:
    """For UTF-8 that some program took for Windows text."""
    if not text.isascii():
        with suppress(UnicodeError):
            return text.encode("cp1252").decode("utf-8")
    return text


def without_mail_encoding(text: str) -> str:
    """With plain line ends, too."""
    text = re.sub(_LINE_END, "\n", without_double_encoding(text)).rstrip(_END_OF_FILE_MARKS)
    if not ("=" in text and re.search(_QUOTED_PRINTABLE, text)):
        return text
    return re.sub(
        _ESCAPES,
        lambda run: bytes.fromhex(run[0].replace("=", "")).decode("utf-8", "replace"),
        re.sub(_SOFT_BREAK, "", text),
    )


def without_markup(text: str) -> str:
    if "<" in text or "[" in text:
        text = re.sub(_MARKUP, "", re.sub(_HTML_BREAK, "\n", text))
    if "&" in text:
        import html  # Rarely needed, and slow to import.

        text = re.sub(r"&#?\w{1,8};", lambda entity: html.unescape(entity[0]), text)
    return text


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
