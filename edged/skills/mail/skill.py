"""A call about mail in; what the mail says, a saved draft, or a message that awaits a yes, out."""

import logging
from dataclasses import dataclass
from datetime import datetime, timedelta

from edged.config import Config
from edged.config.settings import MailConfig
from edged.feeds.errors import Deed, ServiceError
from edged.grounding.results import Answer, Done, Outcome, Question, Refusal
from edged.grounding.situation import Situation
from edged.household.hints import Hints
from edged.language import counted, excerpt, gist, listing, period_of, sentence
from edged.language.calls import Awaiting, Call
from edged.skills.mail.contacts import Contacts, is_called
from edged.skills.mail.letters import Letter, Outgoing, Person, compose, dictated, outgoing
from edged.skills.mail.servers import Servers

log = logging.getLogger(__name__)

MAX_READ = 3
MAX_USERS = 50
FRESH = timedelta(minutes=10)
"""For this long, "that" is the message last read out and "it" the last draft."""
_ANY_MAIL = gist("mail email message new unread latest last recent inbox")


@dataclass(frozen=True)
class _Lately:
    at: datetime
    letter: Letter | None = None
    draft: tuple[Person, str] | None = None


class Mail:
    def __init__(self, config: Config, hints: Hints) -> None:
        is_set_up = config.mail.address and config.mail.imap_host
        self._account = _Account(config.mail, hints) if is_set_up else None
        self._may_send = config.guard.mail
        self._config = config.mail

    async def handle(self, call: Call, situation: Situation) -> Outcome | Deed:
        if self._account is None:
            return Refusal("Mail isn't set up.")
        if call.what == "read":
            return await self._account.read(call, situation)
        if call.what == "address":
            return await self._account.address(call, situation)
        if call.what != "draft" and not self._may_send:
            return Refusal("Sending mail by voice is turned off. It can be enabled in my settings.")
        if call.what != "draft" and not self._config.smtp_host:
            return Refusal("No server for sending mail is set up.")
        if call.what == "forward":
            return await self._account.forward(call, situation)
        if call.what == "reply":
            return await self._account.reply(call, situation)
        return await self._account.write(call, situation)


class _Account:
    def __init__(self, config: MailConfig, hints: Hints) -> None:
        self._address = config.address
        self._servers = Servers(config)
        self._contacts = Contacts(config.contacts, self._servers, hints)
        self._lately: dict[str, _Lately] = {}

    async def read(self, call: Call, situation: Situation) -> Outcome:
        """What is unread, unless a sender, a subject or a day is named."""
        period = period_of(call, situation.now)
        if isinstance(period, Question):
            return period
        is_search = bool(gist(f"{call.who} {call.text}") - _ANY_MAIL)
        unread = not (is_search or period)
        count, letters = await self._servers.headers(unread=unread, period=period)
        if is_search:
            letters = await self._narrowed(letters, call.who, call.text, situation.user)
            count = len(letters)
        kind = "unread message" if unread else "matching message" if is_search else "message"
        if not letters:
            return Answer(f"You have no {kind}s.")
        self._note(situation.user, _Lately(situation.now, letter=letters[0]))
        told = [
            sentence(f"From {each.sender}: {each.subject or 'no subject'}")
            + (f" It begins: {sentence(each.opening)}" if each.opening else "")
            for each in await self._servers.opened(letters[:MAX_READ])
        ]
        newest = [f"Here are the newest {MAX_READ}."] if count > MAX_READ else []
        return Answer(" ".join([f"You have {counted(count, kind)}.", *newest, *told]))

    async def address(self, call: Call, situation: Situation) -> Outcome:
        person = await self._person(call, situation, "Whose address?")
        if not isinstance(person, Person):
            return person
        return Answer(f"The address of {person.name or call.who} is {person.address}.")

    async def write(self, call: Call, situation: Situation) -> Outcome | Deed:
        """A draft, or a message to send. A bare "send it" means the last draft."""
        draft = self._recent(situation).draft
        if draft and call.what == "send" and not call.text and not call.who:
            to, text = draft
        else:
            person = await self._person(call, situation, "To whom?")
            if not isinstance(person, Person):
                return person
            if not call.text:
                return Question("What should it say?", call, Awaiting.VALUE, "text")
            to, text = person, dictated(call.text)
        subject = excerpt(text, 60).rstrip(".")
        message = outgoing(compose(self._address, to, subject, text, situation.now))
        if call.what == "send":
            return self._sending(call, message, f'send "{text}" to {_in_full(to)}', situation)
        await self._servers.file("Drafts", message)
        self._note(situation.user, _Lately(situation.now, draft=(to, text)))
        return Done(f"Saved a draft to {to}: {text}")

    async def reply(self, call: Call, situation: Situation) -> Outcome | Deed:
        letter = await self._letter(call.who, "", situation)
        if letter is None or not letter.sender.address:
            return Refusal("I can't find a message to reply to.")
        if not call.text:
            return Question("What should it say?", call, Awaiting.VALUE, "text")
        text, subject = dictated(call.text), f"Re: {letter.subject.removeprefix('Re: ')}"
        message = compose(self._address, letter.sender, subject, text, situation.now)
        if letter.message_id and "=?" not in letter.message_id:
            message["In-Reply-To"] = message["References"] = letter.message_id
        return self._sending(
            call, outgoing(message), f'reply "{text}" to {_in_full(letter.sender)}', situation
        )

    async def forward(self, call: Call, situation: Situation) -> Outcome | Deed:
        letter = await self._letter("", call.text, situation)
        if letter is None:
            return Refusal("I can't find that message.")
        to = await self._person(call, situation, "To whom?")
        if not isinstance(to, Person):
            return to
        note = f"Forwarded: a message from {letter.sender}."
        message = compose(self._address, to, f"Fwd: {letter.subject}", note, situation.now)
        whole = outgoing(message, await self._servers.whole(letter))
        intent = f'forward "{letter.subject}", from {letter.sender}, to {_in_full(to)}'
        return self._sending(call, whole, intent, situation)

    def _sending(self, call: Call, message: Outgoing, intent: str, situation: Situation) -> Deed:
        async def send() -> Outcome:
            await self._servers.send(message)
            self._lately.pop(situation.user, None)
            try:
                await self._servers.file("Sent", message)
            except ServiceError as error:
                log.warning("A sent message was not filed: the mail server %s.", error)
                return Done("Sent, but I couldn't keep a copy.")
            return Done("Sent.")

        return Deed(call, f"{intent} now" if call.day else intent, send, guarded=True)

    async def _person(self, call: Call, situation: Situation, asking: str) -> Person | Outcome:
        if not call.who:
            return Question(asking, call, Awaiting.VALUE, "who")
        found = await self._contacts.find(call.who, situation.user)
        if not found:
            return Refusal(f"I have no address for {call.who}.")
        if len(found) > 1:
            return Question(
                f"{listing(map(_in_full, found[:3]), 'or')}?", call, Awaiting.VALUE, "who"
            )
        return found[0]

    async def _letter(self, who: str, about: str, situation: Situation) -> Letter | None:
        """The newest that fits, or with nothing to go by, the one that was just read out."""
        if not gist(f"{who} {about}") - _ANY_MAIL and (last := self._recent(situation).letter):
            return last
        _, letters = await self._servers.headers()
        return next(iter(await self._narrowed(letters, who, about, situation.user)), None)

    async def _narrowed(
        self, letters: list[Letter], who: str, about: str, user: str
    ) -> list[Letter]:
        if gist(who) - _ANY_MAIL:
            known = {person.address.lower() for person in await self._contacts.known(who, user)}
            letters = [
                each
                for each in letters
                if each.sender.address.lower() in known or is_called(each.sender, who)
            ]
        wanted = gist(about) - _ANY_MAIL
        return [e for e in letters if wanted <= gist(f"{e.subject} {_in_full(e.sender)}")]

    def _recent(self, situation: Situation) -> _Lately:
        lately = self._lately.get(situation.user)
        return lately if lately and situation.now - lately.at < FRESH else _Lately(situation.now)

    def _note(self, user: str, lately: _Lately) -> None:
        self._lately[user] = lately
        if len(self._lately) > MAX_USERS:
            del self._lately[next(iter(self._lately))]


def _in_full(person: Person) -> str:
    """Anyone can sign with any name, so the address is always said."""
    return f"{person.name} at {person.address}" if person.name else person.address
