"""The words that a person would see in some HTML."""

import html
import re
from html.parser import HTMLParser

_TAG = re.compile(
    r"</?(?:a|b|i|u|p|br|hr|em|ul|ol|li|h\d|div|img|span|font|html|html-blob|body|strong|table)"
    r"(?:\s[^<>]*)?/?>",
    re.IGNORECASE,
)
_ENTITY = re.compile(r"&#?\w+;")
_RULED_LINE = re.compile(r"[-_=~*:]{4,}")
_MAX_CHARACTERS = 65_536


def visible(markup: str) -> str:
    parser = _Visible()
    parser.feed(re.sub(r"<!\[", "<!", markup) + "<br>")  # It raises on an unknown marked section.
    return "".join(parser.pieces)


def without_markup(text: str) -> str:
    """For a field that is meant to be plain text, but in which some programs put HTML."""
    text = text[:_MAX_CHARACTERS]
    if _TAG.search(text):
        return _RULED_LINE.sub(" ", visible(text))
    return _RULED_LINE.sub(" ", _ENTITY.sub(lambda found: html.unescape(found[0]), text))


class _Visible(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []

    def handle_starttag(self, tag: str, attrs: object) -> None:
        if tag in ("br", "hr", "li", "p", "div", "tr"):
            self.pieces.append("\n")

    def handle_endtag(self, tag: str) -> None:
        self.lasttag = ""
        if tag in ("p", "div", "td", "ul", "ol", "h1", "h2", "h3"):
            self.pieces.append("\n\n")

    def handle_data(self, data: str) -> None:
        if self.lasttag not in ("style", "script", "title"):
            self.pieces.append(data)
