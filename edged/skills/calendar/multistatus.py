"""Reads the XML in which a CalDAV server lists things."""

import io
from collections.abc import Iterator
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from edged.feeds.errors import ServiceError
from edged.language import say

SPACES = {"d": "DAV:", "c": "urn:ietf:params:xml:ns:caldav", "s": "http://calendarserver.org/ns/"}
_CONTROLS = bytes(set(range(32)) - set(b"\t\n\r"))


def responses(body: bytes) -> Iterator[tuple[str, Element]]:
    """Each thing's address, and what is said of it."""
    # Servers pass on control characters from an event's text, though XML allows none.
    parser = ElementTree.iterparse(io.BytesIO(body.translate(None, _CONTROLS).lstrip()))
    try:
        for _, element in parser:
            if element.tag == "{DAV:}response":
                found = Element(element.tag)
                found.extend(element)
                element.clear()  # Or the whole reply would pile up.
                yield found.findtext("d:href", "", SPACES).strip(), found
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise ServiceError(say.services.UNREADABLE) from error
    if element.tag != "{DAV:}multistatus":
        raise ServiceError(say.services.UNREADABLE)


def text(element: Element, path: str) -> str:
    return element.findtext(f".//{path}", "", SPACES).strip()
