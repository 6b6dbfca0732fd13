"""Gets the plain text out of a file's bytes, a saved mail or a web page.

The libraries for this are slow to import and rarely needed, so each is imported where it is used.
"""

import re
from contextlib import suppress

from solonqt.core.phrase import QT_TRANSLATE_NOOP, Phrase
from solonqt.records.errors import TOO_MUCH_TEXT, RecordError

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "latin_1"]
_DOCUMENT_SIGNATURES = (b"PK\x03\x04", b"{\\rtf", b"\xd0\xcf\x11\xe0", b"%PDF")
_END_OF_FILE_MARKS = "\x1a\x00"
_LINE_END = r"\r{1,2}\n|[\r\x0b\x0c\x85\u2028\u2029]"
_MIME_HEADER = r"(?im)^content-(?:transfer-encoding|type):"
_MOST_MIME_HEADERS = 60
_MOST_MAIL_LINES = 150_000  # A Report Card of 8 MB fits, in base64.
# Mail breaks only full lines. The "=20" of "deal=2024" and the "=3D" of "pack=3D" are no escapes.
_QUOTED_PRINTABLE = (
    r"=(?:(?<=.{60}[^=]=)\n|[C-E][0-9A-F]=[89AB][0-9A-F]|(?i:(?<!pack=))3D"
    r"|(?i:(?<!deal=)(?<!time=)(?<!count=)(?<!moves=)(?<!undone=)(?<!attempt=))(?:20|09|0D))"
)


def decode(data: bytes) -> str:
    """Raises RecordError for a word processor's own format."""
    from charset_normalizer import from_bytes

    if data.startswith(_DOCUMENT_SIGNATURES):
        cause = QT_TRANSLATE_NOOP(
            "Record errors", "this is a formatted document; save it as plain text"
        )
        raise RecordError(Phrase(cause))
    # The library judges by what prose looks like. Cards and moves are no prose, but nearly ASCII.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=100)
    return max(map(str, readings), key=_share_of_ascii, default="")


def without_double_encoding(text: str) -> str:
    """For UTF-8 that some program took for Windows text."""
    if not text.isascii():
        with suppress(UnicodeError):
            return text.encode("cp1252").decode("utf-8")
    return text


def without_mail_encoding(text: str) -> str:
    """With plain line ends, too. Raises RecordError."""
    text = _with_plain_line_ends(text)
    if "-" in text and re.search(_MIME_HEADER, text):
        text = _with_plain_line_ends(_part_of_mail(text))
    if "=" in text and re.search(_QUOTED_PRINTABLE, text):  # Copied from a mail's source.
        import quopri

        text = _with_plain_line_ends(decode(quopri.decodestring(text.encode(errors="replace"))))
    return text


def _share_of_ascii(text: str) -> float:
    start = text[:4096]
    return sum(" " <= char <= "~" for char in start) / (len(start) or 1)


def _with_plain_line_ends(text: str) -> str:
    return re.sub(_LINE_END, "\n", without_double_encoding(text)).rstrip(_END_OF_FILE_MARKS)


def _part_of_mail(text: str) -> str:
    """The attachment that SolonQt wrote, or else the mail's first text."""
    from email import message_from_bytes

    headers = len(re.findall(_MIME_HEADER, text))
    if headers > _MOST_MIME_HEADERS or text.count("\n") > _MOST_MAIL_LINES:
        raise RecordError(TOO_MUCH_TEXT)
    mail = message_from_bytes(text.encode(errors="replace"))
    if not (mail.is_multipart() or "content-transfer-encoding" in mail):
        return text  # Left whole, so that a message gives the right line.
    parts = [part for part in mail.walk() if not part.is_multipart()]
    ours = (part for part in parts if ".solon" in (part.get_filename() or "").lower())
    texts = (part for part in parts if part.get_content_maintype() == "text")
    part = next(ours, None) or next(texts, None)
    body = part and part.get_payload(decode=True)
    return decode(body) if isinstance(body, bytes) else text
