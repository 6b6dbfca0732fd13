"""The text of a web page, of a mail in HTML, or of a piece of either."""

from html import unescape
from html.parser import HTMLParser

from solonqt.records.errors import TOO_MUCH_TEXT, RecordError

_MOST_TAGS = 30_000
_LINE_ENDERS = {"p", "div", "li", "tr", "pre", "blockquote", "h1", "h2", "h3", "h4"}
_UNSHOWN = {"style", "script", "title"}


class _TextReader(HTMLParser):
    """Line ends in the source are kept, since a forum's `pre` and a pasted piece rely on them."""

    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._shown = True
        self._after_tag = ""  # The tag that came last, unless text has followed it.

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._shown = tag not in _UNSHOWN
        is_mid_line = bool(self.pieces) and not self.pieces[-1].endswith("\n")
        if tag == "br" or (tag in _LINE_ENDERS and is_mid_line):
            self.pieces.append("\n")
        self._after_tag = tag

    def handle_endtag(self, tag: str) -> None:
        self._shown = True
        if tag in _LINE_ENDERS:
            self.pieces.append("\n")
        elif tag == "td":
            self.pieces.append("\t")
        self._after_tag = tag

    def handle_data(self, data: str) -> None:
        if self._after_tag in ("br", *_LINE_ENDERS):
            data = data.removeprefix("\n")
        if self._after_tag in ("td", "tr") and data.isspace():
            return
        if self._shown and data:
            self.pieces.append(data)
        self._after_tag = ""


def text_of_page(page: str) -> str:
    """Raises RecordError."""
    if page.count("<") > _MOST_TAGS:
        raise RecordError(TOO_MUCH_TEXT)
    reader = _TextReader()
    # "<![" makes the parser fail. `close` would take minutes over tags that are never closed.
    reader.feed(page.replace("<![", "<!"))
    return "".join(reader.pieces) + unescape(reader.rawdata)
