"""Reads who sent a message and how it begins, and builds new messages safely."""

import email
import re
from dataclasses import dataclass
from datetime import datetime
from email import policy
from email.errors import HeaderParseError
from email.header import decode_header, make_header
from email.message import EmailMessage, Message
from email.utils import format_datetime, getaddresses, make_msgid

from edged.feeds.markup import visible
from edged.language import excerpt, say
from edged.storage.store import new_id

ADDRESS = re.compile(r"[\w.+'=-]+@[\w-]+(?:\.[\w-]+)+", re.ASCII)
_GREETING = re.compile(r"\A\s*(hi|hello|hey|dear)\b[^\n.?]{0,40}\n", re.IGNORECASE)
_SENTENCE_END = re.compile(r"(?<!\b[MD]r\.)(?<!\bMrs\.)(?<!\b[MS][st]\.)(?<=[.!?])\s|\n\s*\n")


@dataclass(frozen=True)
class Person:
    name: str
    address: str

    def __str__(self) -> str:
        return self.name or self.address


@dataclass(frozen=True)
class Letter:
    uid: str
    sender: Person
    recipients: tuple[Person, ...]
    subject: str
    opening: str
    """Its first sentence."""
    message_id: str


@dataclass(frozen=True)
class Outgoing:
    to: str
    id: str
    data: bytes


def read_letter(uid: str, raw: bytes) -> Letter:
    """`raw` may be cut short. The old, lenient parser is used since no header makes it raise."""
    message = email.message_from_bytes(raw)
    senders = _people(message, "From") or (Person(str(say.mail.UNKNOWN_SENDER), ""),)
    text = _GREETING.sub("", _body(message)).strip()
    message_id = re.search(r"<[!-;=?-~]{1,200}>", _header(message, "Message-ID"))
    return Letter(
        uid,
        senders[0],
        _people(message, "To"),
        excerpt(_decoded(_header(message, "Subject")), 100),
        excerpt(_SENTENCE_END.split(text[:2000], maxsplit=1)[0]),
        message_id[0] if message_id else "",
    )


def _header(message: Message, name: str) -> str:
    """Some senders put bare UTF-8 in headers."""
    raw = next((value for key, value in message.raw_items() if key.lower() == name.lower()), "")
    return str(raw)[:2000].encode("utf-8", "surrogateescape").decode("utf-8", "replace")


def _decoded(text: str) -> str:
    try:
        return str(make_header(decode_header(text))) if "=?" in text else text
    except (HeaderParseError, LookupError, ValueError):
        return text


def _people(message: Message, header: str) -> tuple[Person, ...]:
    return tuple(
        Person(excerpt(_decoded(name), 60), address)
        for name, address in getaddresses([_header(message, header)])
        if ADDRESS.fullmatch(address)
    )


def _body(message: Message) -> str:
    for kind in ("text/plain", "text/html"):
        for part in message.walk():
            data = part.get_payload(decode=True)
            if (
                part.get_content_type() != kind
                or part.get_filename()
                or not isinstance(data, bytes)
            ):
                continue
            try:
                text = data.decode(part.get_content_charset() or "utf-8", "replace")
            except (LookupError, ValueError):
                text = data.decode("utf-8", "replace")
            return text if kind == "text/plain" else visible(text)
    return ""


def compose(sender: str, to: Person, subject: str, text: str, now: datetime) -> EmailMessage:
    """Only the bare address goes in the header: a name from someone's mail could hold anything."""
    message = EmailMessage(policy.SMTP)
    message["From"], message["To"] = sender, to.address
    # An encoded word would be decoded again here, and could bring a line break with it.
    message["Subject"] = excerpt(subject, 110).replace("=?", "= ?")
    message["Date"] = format_datetime(now)
    message["Message-ID"] = make_msgid(domain=sender.rpartition("@")[2])
    message.set_content(text, cte="quoted-printable")
    return message


def outgoing(message: EmailMessage, enclosed: bytes = b"") -> Outgoing:
    """An enclosed message goes whole and unparsed: parsing 20 MB would hold the GIL for seconds."""
    marker = new_id().encode()
    if enclosed:
        message.add_attachment(email.message_from_bytes(b"X-Marker: %s\n\n" % marker))
    data = message.as_bytes().replace(b"X-Marker: %s\r\n\r\n" % marker, enclosed)
    return Outgoing(str(message["To"]), str(message["Message-ID"]).strip(), data)
