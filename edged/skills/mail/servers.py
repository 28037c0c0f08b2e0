"""The IMAP and SMTP servers, behind calls that have a deadline and never mark mail as read.

imap-tools does not suit: it fetches whole messages however large, has no deadline for a session,
and raises on a subject that is badly encoded.
"""

import imaplib
import re
import smtplib
import ssl
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from typing import Any, TypeVar

from edged.config.settings import MailConfig
from edged.feeds.errors import ServiceError
from edged.language import MONTH_NAMES, Period, say
from edged.runtime.errors import EdgedError
from edged.runtime.files import read_secret
from edged.scheduling.schedule import DAY
from edged.skills.mail.deadline import Deadline
from edged.skills.mail.letters import Letter, Outgoing, read_letter

T = TypeVar("T")

TLS_PORTS = (993, 465)
"""On these, TLS comes first. On any other it is begun with STARTTLS."""
MAX_SEARCHED = 200
OPENING_BYTES = 65_536
MAX_FORWARDED_BYTES = 20_000_000
SLOWEST_BYTES_A_SECOND = 50_000
MAX_SESSIONS = 4

_LISTED = re.compile(rb'\((?P<flags>[^)]*)\) (?:"[^"]*"|NIL) (?P<name>.+)')


class Servers:
    def __init__(self, config: MailConfig) -> None:
        self._config = config
        self._user = config.username or config.address
        self._password = read_secret("EDGED_MAIL_PASSWORD", config.password_file)
        # Not the loop's own threads, which a server that hangs could use up.
        self._threads = ThreadPoolExecutor(MAX_SESSIONS, "mail")
        try:
            self._tls = ssl.create_default_context(cafile=config.ca_file)
        except OSError as error:
            raise EdgedError(
                f"mail.ca_file, {config.ca_file}, is not a certificate file."
            ) from error

    async def headers(
        self, folder: str = "", unread: bool = False, period: Period | None = None
    ) -> tuple[int, list[Letter]]:
        """How many there are, and the newest without their text. The inbox, unless "Sent"."""
        criteria = ["UNSEEN" if unread else "ALL", "UNDELETED"]
        if period:
            for word, day in (("SINCE", period.dates[0]), ("BEFORE", period.dates[-1] + DAY)):
                criteria += [word, f"{day.day}-{MONTH_NAMES[day.month - 1][:3]}-{day.year}"]

        def work(imap: imaplib.IMAP4) -> tuple[int, list[Letter]]:
            if imap.select(_folder(imap, folder), readonly=True)[0] != "OK":
                return 0, []
            uids = (_checked(imap.uid("SEARCH", *criteria))[0] or b"").decode().split()
            part = "BODY.PEEK[HEADER.FIELDS (FROM TO SUBJECT MESSAGE-ID)]"
            found = _fetch(imap, uids[-MAX_SEARCHED:], part)
            return len(uids), [read_letter(*pair) for pair in found]

        return await self._with_imap(work)

    async def opened(self, letters: list[Letter]) -> list[Letter]:
        """The same letters of the inbox, with their first sentences."""
        found = await self._bodies([letter.uid for letter in letters], OPENING_BYTES)
        return [read_letter(*pair) for pair in found]

    async def whole(self, letter: Letter) -> bytes:
        found = await self._bodies([letter.uid], MAX_FORWARDED_BYTES)
        if not found or len(found[0][1]) >= MAX_FORWARDED_BYTES:
            raise ServiceError(say.mail.GONE)
        return found[0][1]

    async def file(self, folder: str, message: Outgoing) -> None:
        """In "Drafts" or "Sent"."""

        def work(imap: imaplib.IMAP4) -> None:
            name = _folder(imap, folder)
            if imap.select(name, readonly=True)[0] != "OK":
                imap.create(name)
            # Gmail files sent mail itself.
            elif _checked(imap.uid("SEARCH", "HEADER", "Message-ID", f'"{message.id}"'))[0]:
                return
            flags = r"(\Seen \Draft)" if folder == "Drafts" else r"(\Seen)"
            _checked(imap.append(name, flags, "", message.data))

        await self._with_imap(work, len(message.data))

    async def send(self, message: Outgoing) -> None:
        """It has the timeout once to log in and once to send, and longer if it is large."""
        config = self._config
        host, port, seconds = config.smtp_host, config.smtp_port, config.timeout_seconds
        deadline = Deadline(2 * seconds + len(message.data) / SLOWEST_BYTES_A_SECOND)
        is_handed_over = False

        def work() -> None:
            nonlocal is_handed_over
            smtp: smtplib.SMTP
            if config.tls and port in TLS_PORTS:
                smtp = deadline.open(
                    smtplib.SMTP_SSL, host, port, "edged", timeout=seconds, context=self._tls
                )
            else:
                smtp = deadline.open(smtplib.SMTP, host, port, "edged", seconds)
            with closing(smtp):
                if config.tls and port not in TLS_PORTS:
                    smtp.starttls(context=self._tls)
                smtp.ehlo_or_helo_if_needed()
                if self._password and smtp.has_extn("auth"):
                    smtp.login(self._user, self._password)
                is_handed_over = True
                deadline.check()
                smtp.sendmail(config.address, [message.to], message.data)
                with suppress(OSError):
                    smtp.putcmd("quit")  # It is sent, so the reply is not worth a wait.

        with _translated():
            try:
                await deadline.run(work, self._threads)
            except (TimeoutError, smtplib.SMTPServerDisconnected) as error:
                if is_handed_over:
                    raise ServiceError(say.mail.MAY_BE_SENT) from error
                if isinstance(error.__context__, TimeoutError):
                    raise TimeoutError from error
                raise

    async def _bodies(self, uids: list[str], most: int) -> list[tuple[str, bytes]]:
        def work(imap: imaplib.IMAP4) -> list[tuple[str, bytes]]:
            _checked(imap.select("INBOX", readonly=True))
            return _fetch(imap, uids, f"BODY.PEEK[]<0.{most}>")

        return await self._with_imap(work)

    async def _with_imap(self, work: Callable[[imaplib.IMAP4], T], size: int = 0) -> T:
        config = self._config
        host, port, seconds = config.imap_host, config.imap_port, config.timeout_seconds
        deadline = Deadline(seconds + size / SLOWEST_BYTES_A_SECOND)

        def session() -> T:
            imap: imaplib.IMAP4
            if config.tls and port in TLS_PORTS:
                imap = deadline.open(
                    imaplib.IMAP4_SSL, host, port, ssl_context=self._tls, timeout=seconds
                )
            else:
                imap = deadline.open(imaplib.IMAP4, host, port, seconds)
            try:
                if config.tls and port not in TLS_PORTS:
                    imap.starttls(self._tls)
                self._log_in(imap)
                return work(imap)
            finally:
                with suppress(OSError):
                    imap.shutdown()

        with _translated():
            return await deadline.run(session, self._threads)

    def _log_in(self, imap: imaplib.IMAP4) -> None:
        try:
            if "AUTH=PLAIN" in imap.capabilities:  # Unlike LOGIN, it takes any character.
                imap.authenticate("PLAIN", lambda _: f"\0{self._user}\0{self._password}".encode())
            else:
                imap.login(self._user, self._password)
        except imaplib.IMAP4.abort:
            raise
        except imaplib.IMAP4.error:
            raise ServiceError(say.services.REFUSED_LOGIN) from None


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except TimeoutError:
        raise ServiceError(say.services.TOO_SLOW) from None
    except ssl.SSLCertVerificationError:
        raise ServiceError(say.services.UNTRUSTED) from None
    except (smtplib.SMTPAuthenticationError, UnicodeEncodeError):
        raise ServiceError(say.services.REFUSED_LOGIN) from None
    except (smtplib.SMTPRecipientsRefused, smtplib.SMTPSenderRefused, smtplib.SMTPDataError):
        raise ServiceError(say.mail.REFUSED_MESSAGE) from None
    except (OSError, imaplib.IMAP4.error):
        raise ServiceError(say.services.UNREACHABLE) from None


def _checked(reply: tuple[str, list[Any]]) -> list[Any]:
    if reply[0] != "OK":
        raise ServiceError(say.mail.REFUSED_REQUEST)
    return reply[1]


def _folder(imap: imaplib.IMAP4, use: str) -> str:
    """By its flag, as its name depends on the account's language."""
    for line in _checked(imap.list()) if use else ():
        found = _LISTED.fullmatch(line) if isinstance(line, bytes) else None
        if found and f"\\{use}".encode() in found["flags"].split():
            return found["name"].decode()
    return use or "INBOX"


def _fetch(imap: imaplib.IMAP4, uids: list[str], part: str) -> list[tuple[str, bytes]]:
    """The newest first."""
    lines = _checked(imap.uid("FETCH", ",".join(uids), f"(UID {part})")) if uids else []
    found = []
    for line, following in zip(lines, [*lines[1:], b""], strict=False):
        # A server may give the UID before the message or after it.
        if isinstance(line, tuple) and (uid := re.search(rb"UID (\d+)", line[0] + following)):
            found.append((uid[1].decode(), line[1]))
    return sorted(found, key=lambda pair: -int(pair[0]))
