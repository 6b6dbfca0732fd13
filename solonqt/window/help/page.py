"""One page of the manual, taken apart for the contents, the search and the link check."""

import re
from dataclasses import dataclass
from html.parser import HTMLParser

_INLINE_TAGS = {"a", "b", "i", "kbd", "code", "span", "var"}


@dataclass
class Section:
    anchor: str  # Empty for the opening of a page.
    title: str = ""
    text: str = ""


class Page(HTMLParser):
    """The `h1` is the page's title, and each `h2` starts a section."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.html = html
        self.sections = [Section("")]
        self.anchors: set[str] = set()
        self.links: list[str] = []
        self.pictures: list[str] = []
        self._in_heading = False
        self.feed(html)
        for section in self.sections:
            section.title = " ".join(section.title.split())
            section.text = " ".join(section.text.split())

    @property
    def title(self) -> str:
        return self.sections[0].title

    def with_pictures_described(self) -> str:
        """Qt tells a screen reader nothing of a picture, so its words go under it as text."""
        return re.sub(r'(?s)<img [^>]*alt="([^"]*)"[^>]*>', r"\g<0><br><i>\1</i>", self.html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = {name: value for name, value in attrs if value}
        if "id" in values:
            self.anchors.add(values["id"])
        if "href" in values:
            self.links.append(values["href"])
        if "src" in values:
            self.pictures.append(values["src"])
        if tag == "h2":
            self.sections.append(Section(values.get("id", "")))
        if tag in ("h1", "h2"):
            self._in_heading = True
        elif tag not in _INLINE_TAGS:
            self.handle_data(" ")

    def handle_endtag(self, tag: str) -> None:
        if tag in ("h1", "h2"):
            self._in_heading = False

    def handle_data(self, data: str) -> None:
        if self._in_heading:
            self.sections[-1].title += data
        else:
            self.sections[-1].text += data
